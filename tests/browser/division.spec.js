// ApproximateDivision's Play, and the wrong solutions under it.

import { field, PHONE } from "../support/reader.js";
import { button, expect, pointIn, test } from "./fixtures.js";

const verdictIn = (widget) => widget.locator(".challenge").last().getByRole("status");

test("undoing the input offers back the answers that go with it", async ({ visit }) => {
  const widget = await visit("approximate-division?view=play&seed=3");
  await field(widget, "b").fill("17");
  const guess = widget.locator(".challenge").last().getByRole("textbox");
  await guess.fill("65");
  await guess.press("Enter");
  await expect(verdictIn(widget)).toContainText("✓ Right");
  await button(widget, "Undo the last change to the input").click();
  await expect(field(widget, "b")).toHaveValue("5");
  await button(widget, "Bring it back").click();
  await expect(verdictIn(widget)).toContainText("✓ Right");
  await expect(field(widget, "b")).toHaveValue("17");
});

test("the sliders and the plot change the input, keep the answers, and stay where they are", async ({
  page,
  visit,
}) => {
  const widget = await visit("approximate-division?view=play&b=7&seed=3&moves=0.65");
  const slider = widget.getByRole("slider", { name: "b", exact: true });
  const before = await slider.boundingBox();
  await slider.press("ArrowRight");
  await expect(widget.locator(".say")).toContainText("b is a power of two");
  expect(await slider.boundingBox()).toEqual(before);
  const { x, y } = await pointIn(widget.locator(".scene"), 0.99, 0.5);
  await page.mouse.click(x, y);
  await expect(widget).toHaveAttribute("terms", "20");
  await expect(verdictIn(widget)).toContainText("✓ Right");
});

test("a typed guess waits for Undo to bring its challenges back", async ({ visit }) => {
  const widget = await visit("approximate-division?view=play&seed=3");
  const guess = widget.locator(".challenge").first().getByRole("textbox");
  await guess.fill("12");
  await button(widget, "New challenges").click();
  await expect(guess).toHaveValue("");
  await button(widget.locator(".game"), "Undo").click();
  await expect(guess).toHaveValue("12");
});

test("a wrong solution that passes with another number is said to be within the tolerance", async ({ page, visit }) => {
  await visit("approximate-division?a=1&b=10000&terms=20");
  const card = page.locator(".pitfalls .card", { hasText: "largest power of two" });
  await expect(card).toContainText(/Close enough to pass.*differ by ≈ 6\.\d×10⁻¹³.*up to 10⁻⁹/s);
  await visit("approximate-division?a=7&b=8&terms=5");
  await expect(card).toContainText("Happens to be right");
  await expect(card).not.toContainText("differ by");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap on “Load a counterexample” stays with its result", async ({ page, visit }) => {
    await visit("approximate-division?a=7&b=8&terms=5");
    const card = page.locator(".pitfalls .card").first();
    const load = card.getByRole("button");
    await expect(card).toContainText("Happens to be right");
    await load.scrollIntoViewIfNeeded();
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    const { x, y } = await pointIn(load);
    await page.touchscreen.tap(x, y);
    await page.clock.runFor(450);
    await expect(card).toContainText("Wrong here");
    await page.touchscreen.tap(x, y);
    await page.clock.runFor(1000);
    await expect(load).toHaveText("See the right solution’s steps");
    await expect(card.getByText("Wrong here")).toBeInViewport();
  });
});
