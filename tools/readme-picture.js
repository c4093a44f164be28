// Remakes docs/walkthrough.gif as a blogger would, with Share's GIF button. It uses the dist/ that was last built.

import { statSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { root } from "./lib/run.js";
import { fileIn, serve } from "./lib/serve.js";
import { installChromium } from "./lib/setup.js";

const ROUTE = "perfect-memory?rows=2&cols=3&steps=9-14&speed=2&lang=en&theme=light";
const file = join(root, "docs/walkthrough.gif");

await installChromium();
const { address, close } = await serve((path) => fileIn(join(root, "dist"), path));
const browser = await chromium.launch({ executablePath: process.env.UPSOLVE_CHROMIUM });
try {
  const page = await browser.newPage();
  await page.goto(`${address}#/${ROUTE}`);
  // Share takes its range from the steps, so they must be there first.
  await page.locator(".stage[aria-busy=false] .picture").waitFor();
  const saved = page.waitForEvent("download", { timeout: 120_000 });
  for (const name of ["Share", "Picture", "The steps as GIF"]) {
    await page.getByRole("button", { name, exact: true }).click();
  }
  await (await saved).saveAs(file);
  console.log(`docs/walkthrough.gif: ${Math.round(statSync(file).size / 1000)} KB`);
} finally {
  await browser.close();
  close();
}
