import { expect, widgetsIn } from "../browser/fixtures.js";

/** Starts every figure, as asking for its state does, and waits until each has taken over from its still. */
export async function alive(page) {
  await expect(widgetsIn(page).first()).toBeAttached();
  const isAlive = (elements) =>
    elements.filter((element) => !(element.stepCount >= 0 && element.shadowRoot.querySelector(".scene"))).length === 0;
  await expect.poll(() => widgetsIn(page).evaluateAll(isAlive), { timeout: 40_000 }).toBe(true);
}
