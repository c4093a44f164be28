import { button, drawn, expect, part, pointIn, swipe, test } from "./fixtures.js";

const TALL = '<div style="height: 3000px"></div>';

const division = (attributes) => `<upsolve-approximate-division ${attributes}></upsolve-approximate-division>`;
const scene = (widget) => widget.locator(".scene svg");
const shape = (widget, text) => scene(widget).getByText(text, { exact: true }).first();
const reading = (widget, name) => widget.locator(".stats > div", { hasText: name }).locator("dd");

test("b follows the mouse over a power of two, on a scale that stays put, and is undone at once", async ({
  page,
  post,
}) => {
  const widget = await drawn(await post(division('figure="powers" a="2" b="5" terms="2"')));
  const longest = scene(widget).locator("rect[stroke-dasharray]").last();
  const { x, y, width } = await longest.boundingBox();
  await page.mouse.move(x + (5 / 16) * width, y - 70);
  await page.mouse.down();
  for (const [b, formula] of [
    [8, "c = 8 − 8 = 0"],
    [9, "c = 16 − 9 = 7"],
    [16, "c = 16 − 16 = 0"],
    [3, "c = 4 − 3 = 1"],
  ]) {
    await page.mouse.move(x + ((b - 0.3) / 16) * width, y + 4, { steps: 3 });
    await expect(widget.locator(".formula")).toHaveText(formula);
  }
  await page.mouse.up();
  await widget.getByRole("button", { name: /Undo/ }).click();
  await expect(widget).toHaveAttribute("b", "5");
  await widget.getByRole("slider", { name: "b" }).press("End");
  await widget.getByRole("slider", { name: "b" }).press("ArrowLeft");
  await expect(shape(widget, "b = 15")).toBeVisible();
});

test("the terms follow a press on the gap, the keys and a drag along the plot, and nothing moves", async ({
  page,
  post,
}) => {
  const widget = await drawn(await post(division('figure="pieces" a="2" b="5" terms="1"')));
  const slider = widget.getByRole("slider", { name: "Terms" });
  const gap = await pointIn(widget.locator("[data-target=gap]"), 0.9, 0.15);
  await page.mouse.click(gap.x, gap.y);
  await expect(widget.locator(".formula")).toHaveText("0.25 + 0.09375 = 0.34375");
  await expect(shape(widget, "gap = 0.05625")).toBeVisible();
  for (const figure of ["pieces", "bits", "error"]) {
    await widget.evaluate((element, figure) => element.setAttribute("figure", figure), figure);
    await slider.press("Home");
    const { y } = await slider.boundingBox();
    await slider.press("End");
    await expect(widget).toHaveAttribute("terms", "20");
    expect((await slider.boundingBox()).y).toBe(y);
  }

  await widget.evaluate((element) => element.setAttribute("hide", "controls"));
  await expect(widget.locator(".target")).toHaveCount(0);
  await widget.evaluate((element) => element.removeAttribute("hide"));
  await widget.evaluate((element) => element.setAttribute("terms", "100"));
  const [from, to] = [await pointIn(shape(widget, "80")), await pointIn(shape(widget, "20"))];
  await page.mouse.move(from.x, from.y - 40);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y - 150, { steps: 12 });
  await page.mouse.up();
  await expect(widget).toHaveAttribute("terms", "20");
});

test("the digits follow a drag, and the slices follow b", async ({ page, post }) => {
  const widget = await drawn(await post(division('figure="shift" a="13" b="1" terms="1"')));
  const [from, to] = [await pointIn(shape(widget, "13 ÷ 1 = 13")), await pointIn(shape(widget, "16"))];
  await page.mouse.move(from.x, from.y - 30);
  await page.mouse.down();
  await page.mouse.move(to.x, from.y - 30, { steps: 4 });
  await page.mouse.up();
  await expect(widget.locator(".formula")).toHaveText("1/2 + 1/4 + 1/16 = 0.8125");
  await widget.evaluate((element) => element.setAttribute("figure", "shares"));
  await widget.getByRole("slider", { name: "b" }).press("ArrowRight");
  await expect(part(widget, "narration")).toContainText("32 slices. 17 people take one each, and 15 are left over.");
});

test("a figure with steps opens on a chapter, and one that has nothing to draw says so", async ({ post }) => {
  const widget = await drawn(await post(division('figure="pieces" steps="terms" a="2" b="5" terms="3"')));
  await button(widget, "Next step").click();
  await expect(part(widget, "narration")).toContainText("After 2 terms the gap is 0.05625.");
  await widget.evaluate((element) => element.setAttribute("a", "0"));
  await expect(widget.getByRole("status")).toHaveText("With a = 0 every term is 0. Try an a of 1 or more.");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 720 } });

  /** Swipes up from `from`, and expects the page to have scrolled. */
  async function expectScroll(page, from) {
    const before = await page.evaluate(() => scrollY);
    await swipe(page, from, { x: from.x + 4, y: from.y - 90 });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before + 30);
  }

  for (const [figure, field, value] of [
    ["powers", "b", "5"],
    ["error", "terms", "6"],
  ]) {
    test(`${figure} follows a sideways drag, and lets a swipe scroll`, async ({ page, post }) => {
      const markup = division(`figure="${figure}" a="2" b="5" terms="6"`) + TALL;
      const widget = await drawn(await post(markup));
      await expectScroll(page, await pointIn(scene(widget), 0.8, 0.8));
      await expect(widget).toHaveAttribute(field, value);
      await drawn(await post(markup));
      await swipe(page, await pointIn(scene(widget), 0.4, 0.2), await pointIn(scene(widget), 0.99, 0.25));
      await expect(widget).toHaveAttribute(field, { b: "16", terms: "20" }[field]);
    });
  }

  for (const name of ["a", "b", "Terms"]) {
    test(`a swipe from the explorer's ${name} slider scrolls, and a drag slides`, async ({ page, post }) => {
      const markup = division('view="play" a="2" b="5" terms="2"') + TALL;
      const widget = await post(markup);
      const slider = widget.getByRole("slider", { name, exact: true });
      await expectScroll(page, await pointIn(slider, 0.7, 0.3));
      await expect(part(widget, "answer")).toHaveText("0.34375");
      await expect(slider).toHaveValue(name === "b" ? "5" : "2");
      await post(markup);
      await swipe(page, await pointIn(slider, 0.05), await pointIn(slider, 0.7));
      await expect(part(widget, "answer")).not.toHaveText("0.34375");
    });
  }
});

for (const [attributes, said, shown] of [
  ['a="2" b="5" terms="2" method="fast" step="4"', "squares the relative error", "relative error ≈ 0.375 → 0.1406"],
  [
    'a="1" b="10000" terms="20" method="fast" step="last"',
    "its absolute error, is",
    /^27 digits settled from the first 1, \d+ shown$/,
  ],
  ['a="7" b="8" terms="5" step="0"', "one shift gives a/b exactly", "no gap is left"],
  ['a="1" b="1025" terms="5" method="fast" step="2"', "below a half", "r = c/t ≈ 0.4995"],
  ['a="3" b="12" terms="4" figure="bits"', "endless 1s", "the same number, as 0.999… is 1:"],
]) {
  test(`${attributes} says “${said}” over “${shown}”`, async ({ post }) => {
    const widget = await drawn(await post(division(attributes)));
    await expect(part(widget, "narration")).toContainText(said);
    await expect(shape(widget, shown)).toBeVisible();
  });
}

test("the explorer names both errors, and hides the parts that it is told to", async ({ post }) => {
  const widget = await post(division('view="play" a="2" b="5" terms="2"'));
  await expect(reading(widget, "Absolute error")).toHaveText("0.05625");
  await expect(reading(widget, "Relative error")).toHaveText("≈ 0.1406");
  await widget.evaluate((element) => element.setAttribute("b", "1025"));
  await expect(reading(widget, "r = c/t")).toHaveText("≈ 0.4995");
  for (const name of ["controls", "narration", "details", "answer"]) {
    const marked = widget.locator(`.game [data-part=${name}]`).first();
    await expect(marked).toBeVisible();
    await widget.evaluate((element, name) => element.setAttribute("hide", name), name);
    await expect(marked).toBeHidden();
  }
});

test("the walk-through draws no term beyond the last", async ({ post }) => {
  for (const [terms, step] of [
    [1, "last"],
    [2, "terms"],
  ]) {
    const widget = await drawn(await post(division(`a="2" b="5" terms="${terms}" step="${step}"`)));
    await expect(scene(widget)).toContainText(`term ${terms}`);
    await expect(scene(widget)).not.toContainText(`term ${terms + 1}`);
  }
});

test("a sum of rounded numbers is not written as equal", async ({ post }) => {
  const widget = await drawn(await post(division('a="2" b="5" terms="6" step="7"')));
  await expect(widget.locator(".formula")).toHaveText("0.25 + 0.09375 = 0.34375");
  await part(widget, "next").click();
  await expect(widget.locator(".formula")).toHaveText("0.34375 + 0.03515625 = 0.37890625");
  await part(widget, "next").click();
  await expect(widget.locator(".formula")).toHaveText(/^0\.378906\d* \+ 0\.01318\d* ≈ 0\.392089\d*$/);
});
