// The main path of every page, in Firefox.

import puppeteer from "puppeteer-core";
import { find } from "../../tools/lib/run.js";
import { mainPath } from "../support/main-path.js";
import { expect, test } from "./fixtures.js";

const firefox = find("firefox-esr") ?? find("firefox");

test("Firefox answers, steps, plays and exports", async ({ host }) => {
  test.skip(!firefox && !process.env.CI, "Firefox is not installed");
  test.slow();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: firefox });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    await mainPath(
      host.site,
      (address) => page.goto(address),
      (script) => page.evaluate(script),
    );
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
