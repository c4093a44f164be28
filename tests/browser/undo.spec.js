// The playground's one history, across pages.

import { button, drawn, expect, test, widgetIn } from "./fixtures.js";

const flip = (widget, card) => widget.getByRole("button", { name: new RegExp(`^Card ${card}\\b`) }).click();

test("Undo still brings a game back after a reload, and after a visit to the home page", async ({ page, visit }) => {
  const widget = await drawn(await visit("perfect-memory?view=play&seed=3"));
  for (const card of [1, 2, 3]) await flip(widget, card);
  await button(widget, "New game").click();
  await expect(page).not.toHaveURL(/moves=/);
  await page.reload();
  await button(await drawn(widget), "Undo").click();
  await expect(widget).toHaveAttribute("moves", "0.1.2");

  await page.getByRole("link", { name: "Upsolve" }).click();
  await page.getByRole("heading", { name: "PerfectMemory" }).getByRole("link").click();
  await expect(widgetIn(page)).toHaveAttribute("moves", "0.1.2");
  await button(widget, "Undo").focus();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(widget).toHaveAttribute("moves", "0.1");
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expect(widget).toHaveAttribute("moves", "0.1.2");
});

test("Draw takes back only what was drawn", async ({ visit }) => {
  const widget = await visit("little-squares?view=draw&moves=30.19");
  await expect(widget.locator(".game").getByRole("button", { name: /^Undo/ })).toHaveAttribute("aria-disabled", "true");
});
