// The address belongs to the reader: no late write may undo where they went.

import { button, drawn, expect, part, stepOf, test } from "./fixtures.js";

const hashIn = (page) => page.evaluate(() => location.hash);

/** Holds `hashchange` back until `window.release()`, as a busy browser does for a moment. */
function holdHashChange() {
  addEventListener("hashchange", (event) => event.isTrusted && event.stopImmediatePropagation());
  window.release = () => dispatchEvent(new HashChangeEvent("hashchange"));
}

for (const [hash, answer] of [
  ["#/perfect-memory?rows=2&cols=2", "2.6666666667"],
  ["#/approximate-division?a=7&b=8&terms=5", "0.875"],
]) {
  for (const when of ["before", "after"]) {
    test(`a step just ${when} going to ${hash} does not undo the going`, async ({ page, visit }) => {
      await page.clock.install();
      await page.addInitScript(holdHashChange);
      const widget = await drawn(await visit("approximate-division"));
      await button(widget, "Next step").evaluate(
        (next, [hash, when]) => {
          // The first step is written at once, and the second waits its turn.
          if (when === "before") for (const _ of [1, 2]) next.click();
          location.hash = hash;
          if (when === "after") next.click();
        },
        [hash, when],
      );
      await page.clock.runFor(1000);
      await page.evaluate(() => window.release());
      expect(await hashIn(page)).toBe(hash);
      await expect(part(page, "answer")).toHaveText(answer);

      await button(await drawn(widget), "Next step").click();
      await expect.poll(() => hashIn(page)).toMatch(/step=1$/);
    });
  }
}

test("Back from a field that is still being typed in stays back", async ({ page, visit }) => {
  await page.clock.install();
  await drawn(await visit("guitar-chords"));
  const memory = await drawn(await visit("perfect-memory"));
  // Leaving this field spreads its text over both, which is one more change.
  const rows = memory.getByRole("textbox", { name: "Rows", exact: true });
  await rows.fill("4x6");
  await expect.poll(() => hashIn(page)).toContain("4x6");
  await page.evaluate(() => history.go(-2));
  await expect(page).toHaveTitle("GuitarChords · Upsolve");
  await page.clock.runFor(1000);
  expect(await hashIn(page)).toBe("#/guitar-chords");
});

test("a slow reload keeps the steps that the address had not caught up with", async ({ page, host, visit }) => {
  const widget = await drawn(await visit("perfect-memory"));
  // Longer than the address may lag.
  const slowly = (reply) => new Promise((resolve) => setTimeout(resolve, 700, reply));
  host.alter = (reply, path) => (path.endsWith("index.html") ? slowly(reply) : reply);
  await part(widget, "next").evaluate((next) => {
    for (let press = 0; press < 3; press += 1) next.click();
  });
  await page.reload();
  expect(await stepOf(await drawn(widget))).toBe(3);
});
