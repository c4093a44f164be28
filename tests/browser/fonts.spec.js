// Many tests measure text, and would say little in a font that is not the one that they mean.

import { FONT } from "../../www/src/draw/theme.ts";
import { expect, test } from "./fixtures.js";

test("text is set in the tests' own fonts, whichever the machine has", async ({ page }) => {
  test.skip(process.platform !== "linux", "Only on Linux can Chromium be told which fonts there are");
  const tools = await page.context().newCDPSession(page);
  for (const [font, text, expected] of [
    [`1em ${FONT}`, "Step", "DejaVuSansCondensed"],
    [`700 1em ${FONT}`, "Step", "DejaVuSansCondensed-Bold"],
    [`1em ${FONT}`, "단계", "NotoSansKR-Regular"],
    ["1em DejaVu Sans", "Step", "DejaVuSans"],
    ["1em DejaVu Sans", "단계", "NotoSansKR-Regular"],
    ["1em monospace", "Step", "DejaVuSansMono"],
  ]) {
    await page.setContent(`<p style='font: ${font}'>${text}</p>`);
    await page.locator("p").boundingBox();
    const { root } = await tools.send("DOM.getDocument");
    await tools.send("CSS.enable");
    const { nodeId } = await tools.send("DOM.querySelector", { nodeId: root.nodeId, selector: "p" });
    const { fonts } = await tools.send("CSS.getPlatformFontsForNode", { nodeId });
    expect
      .soft(
        fonts.map(({ postScriptName }) => postScriptName),
        font,
      )
      .toEqual([expected]);
  }
});
