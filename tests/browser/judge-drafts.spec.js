// What a reader has written in the judge is never lost. All of it is in JavaScript.

import { button, drawn, expect, pageOf, SCRIPT, test, widgetIn } from "./fixtures.js";

const MINE = "function quotient() { return 7; }";
const JUDGE = '<upsolve-judge problem="approximate-division" hide="statement hints"></upsolve-judge>';
const SETTER = `<script>document.querySelectorAll("upsolve-judge").forEach((judge, index) =>
  Object.assign(judge, { language: "javascript", code: "// Example " + index }))</script>`;

const editorIn = (within) => within.locator(".cm-content");

async function write(page, host) {
  await page.goto(`${host.site}index.html#/approximate-division/solve`);
  await button(page, "JavaScript").click();
  await editorIn(page).fill(MINE);
}

test("a post that sets the code of two judges leaves the reader's draft within reach", async ({ page, host }) => {
  await write(page, host);
  await page.goto(host.publish(pageOf(SCRIPT + JUDGE + JUDGE + SETTER)));
  await expect(editorIn(page)).toHaveText(["// Example 0", "// Example 1"]);
  const [first, second] = await page.locator("upsolve-judge").all();
  await button(second, "Reset").click();
  await editorIn(first).press("End");
  await page.keyboard.type(" changed");
  await page.reload();
  await expect(editorIn(page)).toHaveText(["// Example 0", "// Example 1"]);

  await page.goto(`${host.site}index.html#/approximate-division/solve`);
  await button(page, "Bring my code back").click();
  await expect(editorIn(page)).toHaveText("// Example 0 changed");
  await button(page, "Switch to my other draft").click();
  await expect(editorIn(page)).toHaveText(MINE);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(editorIn(page)).toHaveText("// Example 0 changed");
  await button(page, "Switch to my other draft").click();
  await expect(editorIn(page)).toHaveText(MINE);
});

test("Reset can be undone after an edit and a visit to Other, and after a reload", async ({ page, host }) => {
  await write(page, host);
  await button(page, "Reset").click();
  await editorIn(page).press("Space");
  await button(page, "Other").click();
  await button(page, "JavaScript").click();
  await page.keyboard.press("ControlOrMeta+z");
  await editorIn(page).press("ControlOrMeta+z");
  await expect(editorIn(page)).toHaveText(MINE);
  await expect(button(page, /draft|back/)).toHaveCount(0);

  await button(page, "Reset").click();
  await editorIn(page).press("Space");
  await page.reload();
  await button(page, "Switch to my other draft").click();
  await expect(editorIn(page)).toHaveText(MINE);
});

async function walkAndReturn(page) {
  await button(page, "Run").click();
  await page.getByRole("link", { name: "See it solved" }).first().click();
  await drawn(widgetIn(page));
  await page.goBack();
  await expect(editorIn(page)).toHaveText(MINE);
  await expect(page.getByText("not keeping your draft")).toBeVisible();
  await expect(page.getByRole("link", { name: "See it solved" }).first()).toBeVisible();
}

test("with local storage full, the draft outlasts Back and a reload", async ({ page, host }) => {
  await page.goto(host.publish(pageOf("")));
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {}
    }
  });
  await write(page, host);
  await walkAndReturn(page);
  await page.reload();
  await expect(editorIn(page)).toHaveText(MINE);

  await page.evaluate(() => localStorage.removeItem("filler"));
  await editorIn(page).fill("// Saved");
  await expect(page.getByText("not keeping your draft")).toHaveCount(0);
  await page.reload();
  await expect(editorIn(page)).toHaveText("// Saved");
});

test("with storage refused, the draft outlasts Back, and leaving the page asks first", async ({ page, host }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Refused", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
  await write(page, host);
  await walkAndReturn(page);
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();
  await expect(editorIn(page)).toHaveText(MINE);
});
