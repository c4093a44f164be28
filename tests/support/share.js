// Working the Share dialog.

import { readFileSync } from "node:fs";
import { button, expect } from "../browser/fixtures.js";

export async function share(widget, kind) {
  await button(widget, "Share").click();
  const dialog = widget.locator("dialog");
  await button(dialog, kind).click();
  return dialog;
}

export const snippetIn = (dialog) => dialog.locator("textarea[readonly]").inputValue();

/** The snippet, once its still picture has been drawn. */
export async function stillIn(dialog) {
  await expect(dialog.locator("textarea[readonly]")).toHaveValue(/<img /);
  return snippetIn(dialog);
}

export async function download(dialog, name) {
  const [file] = await Promise.all([dialog.page().waitForEvent("download"), button(dialog, name).click()]);
  return readFileSync(await file.path());
}

/** The button for a figure, or for a question, by the name that its attribute takes. */
export const chip = (dialog, name, list = 0) => dialog.locator(".chips").nth(list).getByTitle(name, { exact: true });
