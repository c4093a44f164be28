import AxeBuilder from "@axe-core/playwright";
import { PALETTES, SOFT } from "../../www/src/draw/theme.ts";
import { IDS } from "../support/data.js";
import { button, drawn, expect, test, widgetIn, widgetsIn } from "./fixtures.js";

async function expectClean(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

for (const [colorScheme, width, lang] of [
  ["light", 1280, "en"],
  ["dark", 320, "ko"],
]) {
  test.describe(`${colorScheme}, ${width} px, ${lang}`, () => {
    test.use({ colorScheme, viewport: { width, height: 800 }, locale: lang });

    for (const id of IDS) {
      test(`axe finds nothing on ${id}`, async ({ page, visit }) => {
        const widget = await drawn(await visit(`${id}?step=9`));
        await expect(page.locator(".pitfalls dl").first()).toBeVisible();
        await expectClean(page);
        await visit(`${id}?view=play&coach&marks&moves=${id === "little-squares" ? "0.16" : "2.3"}`);
        await expect(widget.locator(".game .toolbar").first()).toBeVisible();
        await expectClean(page);
      });
    }

    test("axe finds nothing on the home page, the post, the embed or the dialog", async ({ page, host }) => {
      for (const [path, widgets] of [
        ["index.html", 4],
        ["post.html", 5],
        ["embed.html#/guitar-chords", 1],
      ]) {
        await page.goto(host.site + path);
        await expect(widgetsIn(page)).toHaveCount(widgets);
        await drawn(widgetsIn(page).last());
        await expectClean(page);
      }
      await button(widgetIn(page), lang === "en" ? "Share" : "공유").click();
      const kinds = page.locator("dialog .switcher").first().locator("button");
      for (const kind of [1, 3]) {
        await kinds.nth(kind).click();
        await expectClean(page);
        expect(await page.locator("dialog").evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
      }
    });
  });
}

test("every tone meets AA wherever a scene writes in it, which axe cannot see", () => {
  const channels = (hex) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255);
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const light = (colour) => colour.reduce((sum, value, at) => sum + [0.2126, 0.7152, 0.0722][at] * linear(value), 0.05);
  for (const [theme, { paper, panel, line: _line, wood: _wood, wire: _wire, ...tones }] of Object.entries(PALETTES)) {
    for (const [name, hex] of Object.entries(tones)) {
      const tint = channels(paper).map((value, at) => value + SOFT * (channels(hex)[at] - value));
      for (const ground of [channels(paper), channels(panel), tint]) {
        const ratio = light(channels(hex)) / light(ground);
        expect(Math.max(ratio, 1 / ratio), `${name} in ${theme}`).toBeGreaterThanOrEqual(4.5);
      }
    }
  }
});

test("things move between steps, unless the reader asks that they do not", async ({ page, visit }) => {
  const widget = await drawn(await visit("little-squares"));
  const moving = (step) =>
    widget.evaluate(async (element, step) => {
      element.step = step;
      await Promise.resolve();
      return element.shadowRoot.getAnimations().filter((animation) => animation.transitionProperty === "transform")
        .length;
    }, step);
  expect(await moving(1)).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  // Steps that come in a hurry do not move either.
  await page.waitForTimeout(300);
  expect(await moving(0)).toBeGreaterThan(10);
});
