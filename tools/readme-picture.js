// Remakes the README's two pictures from the dist/ that was last built: a Solve page, and a GIF from Share.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { root } from "./lib/run.js";
import { fileIn, serve } from "./lib/serve.js";
import { installChromium } from "./lib/setup.js";

async function press(page, ...names) {
  for (const name of names) await page.getByRole("button", { name, exact: true }).last().click();
}

async function drawWalkthrough(page, address) {
  await page.goto(`${address}#/perfect-memory?rows=2&cols=3&steps=9-14&speed=2&lang=en&theme=light`);
  // Share takes its range from the steps, so they must be there first.
  await page.locator(".stage[aria-busy=false] .picture").waitFor();
  const saved = page.waitForEvent("download");
  await press(page, "Share", "Picture", "The steps as GIF");
  await (await saved).saveAs(join(root, "docs/walkthrough.gif"));
}

async function drawReplay(page, address) {
  const right = readFileSync(join(root, "tools/bench/replay/solutions/perfect-memory/reference.cpp"), "utf8");
  await page.goto(`${address}#/perfect-memory/solve?lang=en&theme=light`);
  await page.locator(".cm-content").fill(right.replace("(2 + go", "(1 + go"));
  await press(page, "Submit");
  await page.locator("[part=verdict][data-tone=bad]").waitFor();
  await press(page, "Watch it run", "Show where it goes wrong");
  await page.locator(".compared .picture").waitFor();
  await page.screenshot({ path: join(root, "docs/replay.png") });
}

await installChromium();
const { address, close } = await serve((path) => fileIn(join(root, "dist"), path));
// The tests' fonts have Korean, which the header shows.
const env = { ...process.env, FONTCONFIG_FILE: join(root, "tests/support/fonts.conf") };
const browser = await chromium.launch({ executablePath: process.env.UPSOLVE_CHROMIUM, env });
try {
  for (const draw of [drawWalkthrough, drawReplay]) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });
    page.setDefaultTimeout(120_000);
    await draw(page, address);
  }
} finally {
  await browser.close();
  close();
}
