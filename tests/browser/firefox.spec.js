// The main path of every page, and the judge's languages, in Firefox. It is slow to start, so it starts once.

import puppeteer from "puppeteer-core";
import { find } from "../../tools/lib/run.js";
import { recordIn, submitIn } from "../support/judge.js";
import { mainPath } from "../support/main-path.js";
import { HABITS, WITH_BODY } from "../support/solutions.js";
import { expect, pageOf, SCRIPT, test } from "./fixtures.js";

const executablePath = find("firefox-esr") ?? find("firefox");

/** Nobody watches its window or its requests, and spare processes cost seconds to start. */
const LEAN = {
  networkEnabled: false,
  extraPrefsFirefox: {
    "browser.cache.disk.enable": false,
    "dom.ipc.processPrelaunch.enabled": false,
    "gfx.webrender.software": true,
    "layout.frame_rate": 10,
    "ui.prefersReducedMotion": 1,
  },
};

async function judgeEachLanguage(page, host) {
  const problem = "approximate-division";
  await page.goto(host.publish(pageOf(`${SCRIPT}<upsolve-judge problem="${problem}"></upsolve-judge>`)));
  await page.evaluate(() => customElements.whenDefined("upsolve-judge").then(() => {}));
  const submit = (language, code) => page.evaluate(submitIn, { problem, language, code });
  for (const [language, [code]] of Object.entries(HABITS)) {
    expect(await submit(language, code), language).toMatchObject({ verdict: "accepted" });
    expect(await page.evaluate(recordIn), language).toEqual(["finished", true]);
  }
  const { failure } = await submit("javascript", WITH_BODY.javascript("return a +;"));
  expect(failure.fault).toMatchObject({ kind: "syntax", line: 3 });
}

test("Firefox answers, steps, plays, exports and judges", async ({ host }) => {
  test.skip(!executablePath && !process.env.CI, "Firefox is not installed");
  test.setTimeout(600_000);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, protocolTimeout: 500_000, ...LEAN });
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
    await judgeEachLanguage(page, host);
  } finally {
    await browser.close();
  }
});
