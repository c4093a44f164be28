// PerfectMemory's Play: the cards' figure with its toolbar.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../tools/lib/run.js";
import { button, expect, pointIn, test } from "./fixtures.js";

const cardsIn = (widget) => widget.locator(".play .scene button");

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`a card turns over about its middle, unless motion is unwelcome: ${reducedMotion}`, async ({ page, visit }) => {
    await page.emulateMedia({ reducedMotion });
    const widget = await visit("perfect-memory?view=play&seed=7");
    const { x } = await pointIn(cardsIn(widget).nth(1));
    const picture = widget.locator(".play .picture");
    // Holds the flip at its start, however slow the machine.
    await picture.evaluate((svg) =>
      new MutationObserver(() => {
        for (const animation of svg.getAnimations({ subtree: true })) animation.pause();
      }).observe(svg, { childList: true }),
    );
    await page.waitForTimeout(200);
    await cardsIn(widget).nth(1).click();
    await expect(widget).toHaveAttribute("moves", "1");
    const seenAt = (time) =>
      picture.evaluate((svg, time) => {
        for (const animation of svg.getAnimations({ subtree: true })) animation.currentTime = time;
        const [back, , front] = [...svg.children].slice(3);
        return [back, front].map((side) => side.getBoundingClientRect()).map(({ x, width }) => [x + width / 2, width]);
      }, time);
    const [[backEarly, frontEarly], [backLate, frontLate]] = [await seenAt(100), await seenAt(200)];
    const [, [, whole]] = await seenAt(299);
    const isPart = ([, width]) => width > 1 && width < 0.9 * whole;
    const moves = reducedMotion !== "reduce";
    expect([backEarly, frontEarly, backLate, frontLate].map(isPart)).toEqual([moves, false, false, moves]);
    expect(frontLate[0]).toBeCloseTo(x, 0);
  });
}

test("the game survives undoing the input, and Undo and Redo go flip by flip after a reload", async ({
  page,
  visit,
}) => {
  const widget = await visit("perfect-memory?view=play&seed=7");
  const columns = widget.getByRole("textbox", { name: "Columns" });
  await columns.fill("6");
  await expect(cardsIn(widget)).toHaveCount(12);
  for (const card of [0, 11, 5]) await cardsIn(widget).nth(card).click();
  const inputs = widget.locator(".inputs");
  await inputs.getByRole("button", { name: /^Undo/ }).click();
  await expect(cardsIn(widget)).toHaveCount(8);
  await button(widget, "Bring it back").click();
  await expect(widget).toHaveAttribute("moves", "0.11.5");
  await inputs.getByRole("button", { name: /^Undo/ }).click();
  await inputs.getByRole("button", { name: /^Redo/ }).click();
  await expect(columns).toHaveValue("6");
  await expect(widget).toHaveAttribute("moves", "0.11.5");

  const game = widget.locator(".play");
  await button(game, "Undo").click();
  await page.reload();
  await button(game, "Undo").click();
  await expect(widget).toHaveAttribute("moves", "0");
  for (const _ of [1, 2]) await button(game, "Redo").click();
  await expect(widget).toHaveAttribute("moves", "0.11.5");
  await button(game, "New game").click();
  await button(widget, "Bring it back").click();
  await expect(widget).toHaveAttribute("moves", "0.11.5");
  await expect(widget).toHaveAttribute("seed", "7");
});

test("a flip or an Undo takes over from optimal play, and the coach does not", async ({ page, visit }) => {
  await page.clock.install();
  const widget = await visit("perfect-memory?view=play&rows=4&cols=4&seed=7");
  for (const control of [cardsIn(widget).nth(15), button(widget.locator(".play"), "Undo")]) {
    await button(widget, "Watch optimal play").click();
    await page.clock.runFor(1600);
    await button(widget, "Coach").click();
    await expect(button(widget, "Take over")).toBeVisible();
    await control.click();
    const moves = await widget.getAttribute("moves");
    await page.clock.runFor(3000);
    await expect(widget).toHaveAttribute("moves", moves);
  }
});

test("the lessons' link to the coach deals anew, and a link with no seed keeps the deal of 0", async ({
  page,
  visit,
}) => {
  const seeds = new Set();
  for (const language of ["en", "ko"]) {
    const lesson = readFileSync(join(root, `www/lessons/perfect-memory.${language}.md`), "utf8");
    await page.goto("about:blank");
    const widget = await visit(/#\/(perfect-memory\?view=play.*?coach.*?)\)/.exec(lesson)[1]);
    await cardsIn(widget).first().click();
    const seed = await widget.getAttribute("seed");
    seeds.add(Number(seed));
    await page.reload();
    await expect(widget).toHaveAttribute("seed", seed);
    await expect(widget).toHaveAttribute("moves", "0");
  }
  expect([...seeds].filter((seed) => seed > 0)).toHaveLength(2);

  const deals = [];
  for (const query of ["", "&seed=0"]) {
    await page.goto("about:blank");
    const cards = cardsIn(await visit(`perfect-memory?view=play&rows=4&cols=4&coach=1&moves=0.1.2.3.4.5${query}`));
    await expect(cards).toHaveCount(16);
    deals.push(await cards.evaluateAll((all) => all.map((card) => card.ariaLabel)));
  }
  expect(deals[0]).toEqual(deals[1]);
});

for (const [width, height] of [
  [360, 640],
  [1280, 720],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true });

    test("the game is on the first screen, and a tap in a card's corner flips it", async ({ page, visit }) => {
      for (const rows of [2, 4]) {
        const widget = await visit(`perfect-memory?view=play&rows=${rows}&cols=4&seed=7`);
        await expect(cardsIn(widget)).toHaveCount(4 * rows);
        await expect(widget.locator(".play")).toBeInViewport({ ratio: 1 });
        const place = await cardsIn(widget).nth(5).boundingBox();
        await page.touchscreen.tap(place.x + 3, place.y + 3);
        await page.touchscreen.tap(place.x + 2 * place.width - 3, place.y + place.height - 3);
        await expect(widget).toHaveAttribute("moves", "5.6");
        expect(await cardsIn(widget).nth(5).boundingBox()).toEqual(place);
      }
    });
  });
}
