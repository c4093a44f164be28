// A field takes up to 100,000 characters. An attribute takes all that `solve` does.

import { drop } from "../support/transfer.js";
import { button, drawn, expect, MEMORY, part, paste, test } from "./fixtures.js";

const REFUSAL = /over 100,000 characters/;

test("a field refuses a longer text, whether pasted, dropped or typed, and keeps what it had", async ({ visit }) => {
  const widget = await drawn(await visit("little-squares?board=../.%23"));
  await button(widget, "Edit as text").click();
  const field = widget.locator("textarea");
  for (const transfer of [paste, drop]) {
    await transfer(field, "..\n".repeat(1_000_000));
    await expect(widget.getByRole("alert")).toHaveText(REFUSAL);
    await expect(field).toHaveValue("..\n.#");
  }

  await paste(field, ".".repeat(100_000));
  await expect(widget.locator(".understood")).toContainText("100,000");
  await expect(widget.getByRole("alert")).toHaveCount(0);
  await field.press("#");
  await expect(widget.getByRole("alert")).toHaveText(REFUSAL);
  expect((await field.inputValue()).length).toBe(100_000);
});

test("a long example fills every field, and one Undo takes it back", async ({ post }) => {
  const widget = await drawn(await post(MEMORY));
  const [rows, cols] = ["rows", "cols"].map((name) => widget.locator(`[name=${name}]`));
  await drop(cols, `2\n${"// a comment\n".repeat(7000)}3\nReturns: 5`);
  await expect(rows).toHaveValue("2");
  await expect(cols).toHaveValue("3");
  await expect(widget.locator(".claim")).toContainText(/5.*both/is);
  await widget.getByRole("button", { name: /^Undo/ }).click();
  await expect(cols).toHaveValue("4");
});

test("the Solve page's own input refuses one too", async ({ page, host }) => {
  await page.goto(`${host.site}index.html#/little-squares/solve`);
  await page.getByRole("checkbox", { name: /own input/i }).check();
  const field = page.locator(".own textarea");
  const before = await field.inputValue();
  await paste(field, "..\n".repeat(100_000));
  await expect(page.locator("#reading [role=alert]")).toHaveText(REFUSAL);
  await expect(field).toHaveValue(before);
  await paste(field, "..\n#.");
  await expect(page.locator("#reading [role=alert]")).toHaveCount(0);
});

test("a longer attribute is solved, and typing replaces it until Undo", async ({ post }) => {
  const widget = await post(`<upsolve-little-squares board="${"./".repeat(200_000)}."></upsolve-little-squares>`);
  await expect(part(widget, "answer")).toHaveText("first");
  await button(widget, "Edit as text").click();
  await widget.getByPlaceholder("Too long to show here").pressSequentially("..");
  await expect(part(widget, "answer")).toHaveText("second");
  await widget.getByRole("button", { name: /^Undo/ }).click();
  await expect(widget.locator(".understood")).toContainText("200,001");
});
