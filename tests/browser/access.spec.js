import { expectClean } from "../support/axe.js";
import { IDS, sampled } from "../support/data.js";
import { useTool } from "../support/reader.js";
import { button, drawn, expect, test, widgetIn, widgetsIn } from "./fixtures.js";

for (const [colorScheme, width, lang] of [
  ["light", 1280, "en"],
  ["dark", 320, "ko"],
]) {
  test.describe(`${colorScheme}, ${width} px, ${lang}`, () => {
    test.use({ colorScheme, viewport: { width, height: 800 }, locale: lang });

    for (const id of sampled(IDS, 2, Number(lang === "ko"))) {
      test(`axe finds nothing on ${id}`, async ({ page, visit }) => {
        const widget = await drawn(await visit(`${id}?step=9&listing=python`));
        await expect(widget.locator("code .keyword").first()).toBeVisible();
        await expect(page.locator(".pitfalls dl").first()).toBeVisible();
        await expectClean(page);
        await visit(`${id}?view=play&coach&marks&moves=${id === "little-squares" ? "0.16" : "2.3"}`);
        await expect(widget.locator(".game .toolbar").first()).toBeVisible();
        await expectClean(page);
      });
    }

    test("axe finds nothing in the statement, the menus, Draw or Present", async ({ page, visit }) => {
      const widget = await visit("little-squares?view=draw");
      await expect(widget.locator(".game button").first()).toBeVisible();
      await button(page, width > 1000 ? "LittleSquares" : "메뉴").click();
      await expectClean(page);
      await page.keyboard.press("Escape");
      await button(page, lang === "en" ? "Read the whole problem" : "지문").click();
      await expect(page.getByRole("dialog", { name: "LittleSquares" })).toBeVisible();
      await expectClean(page);
      await page.keyboard.press("Escape");
      await button(widget, lang === "en" ? "Explain" : "풀이").click();
      await useTool(page, lang === "en" ? "Present" : "발표 모드");
      await expect(await drawn(widget)).toHaveAttribute("presenting");
      await expectClean(page);
    });

    test("axe finds nothing on the home page, the post, the embed or the dialog", async ({ page, host }) => {
      for (const [path, fewestFigures] of [
        ["index.html", 5],
        ["post.html", 3],
        ["embed.html#/guitar-chords", 0],
      ]) {
        await page.goto(host.site + path);
        await drawn(widgetIn(page));
        for (const widget of await widgetsIn(page).all()) {
          await widget.scrollIntoViewIfNeeded();
          await expect(widget.locator(".scene .picture, .game button").first()).toBeVisible();
        }
        expect(await page.locator("[data-mode=figure]").count()).toBeGreaterThanOrEqual(fewestFigures);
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
