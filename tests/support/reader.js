// What a reader does to reach things that the page folds away, and how to tell that they are in sight.

import { expect } from "../browser/fixtures.js";

export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 720 } };

export const field = (widget, name) => widget.getByRole("textbox", { name, exact: true });

/** Opens the input's fields, where a phone or a board has them behind a button. */
export async function unfold(widget) {
  await widget.locator(".widget .inputs").waitFor({ state: "attached" });
  const closed = widget.locator(":is(.fold, .unfold)[aria-expanded=false]");
  if (await closed.isVisible()) await closed.click();
  return widget;
}

/** Presses one of the header's tools, which a small window keeps in a menu. */
export async function useTool(page, name) {
  await page.locator("header").waitFor();
  const menu = page.locator("header .more > button");
  if (await menu.isVisible()) await menu.click();
  await page.locator("header").getByRole("button", { name, exact: true }).click();
}

/** Sets the site, or an embed, in the widest system font in common use. */
export async function useWideFont(page) {
  await page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () =>
      document.documentElement.style.setProperty("--upsolve-font", "DejaVu Sans"),
    ),
  );
}

/** Runs in the page: names each of `selectors` that is missing, partly out of the window, covered or cut short. */
function outOfSight(element, selectors) {
  const root = element.shadowRoot;
  return selectors.flatMap((selector) => {
    const part = [...root.querySelectorAll(selector)].find((one) => one.checkVisibility());
    if (!part) return `${selector} is missing`;
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const beyond = Math.max(-left, -top, right - innerWidth, bottom - innerHeight);
    if (beyond > 0.5) return `${selector} is ${Math.ceil(beyond)} px out of the window`;
    if (document.elementFromPoint((left + right) / 2, bottom - 2) !== element) return `${selector} is covered`;
    const isCut = getComputedStyle(part).overflowY !== "visible" && part.scrollHeight > part.clientHeight + 1;
    return isCut ? `${selector} is cut short` : [];
  });
}

/** The input, the answer, the whole picture, its sentence and the step controls are in the window together. */
export async function expectAllInSight(widget, message, controls = [".controls"]) {
  const parts = [
    ".fold, .inputs, :host([presenting]) .understood",
    "[part=answer]",
    ".scene",
    ".narration",
    ...controls,
  ];
  await expect.poll(() => widget.evaluate(outOfSight, parts), { message, timeout: 3000 }).toEqual([]);
}
