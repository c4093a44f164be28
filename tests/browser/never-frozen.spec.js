// Huge pastes and crowds of widgets. What they cost in time is for tools/bench/blocking.js.

import { drop, fiftyWidgets, paste } from "../support/transfer.js";
import { button, drawn, expect, MEMORY, part, test, widgetsIn } from "./fixtures.js";

const transfer = async (how, field, text) => (await how(field, text))();

test("a huge board is read with progress, pasted or dropped, and its rows are never made", async ({ page, visit }) => {
  const widget = await drawn(await visit("little-squares"));
  await button(widget, "Edit as text").click();
  await widget.evaluate((element) => {
    const note = () => {
      window.progress ??= element.shadowRoot.querySelector(".notice .working")?.textContent;
    };
    new MutationObserver(note).observe(element.shadowRoot, { childList: true, subtree: true });
    element.addEventListener("upsolve-result", ({ detail: { input } }) => {
      const { get } = Object.getOwnPropertyDescriptor(input, "board");
      const noted = () => {
        window.wereRowsMade = true;
        return get();
      };
      if (get) Object.defineProperty(input, "board", { get: noted });
    });
  });
  const field = widget.locator("textarea");
  await transfer(paste, field, `{${'".",\r\n'.repeat(100_001)}}\r\nReturns: "second"`);
  await expect(widget.locator(".understood")).toContainText("100,001");
  await expect(widget.locator(".claim")).toHaveClass(/bad/);
  expect(await page.evaluate(() => window.progress)).toBe("Reading the input…");
  await button(widget, "Draw").click();
  await expect(widget.locator(".game .notice")).toBeVisible();
  await button(widget, "Play").click();
  await expect(widget.locator(".game [role=alert]")).toBeVisible();
  expect(await page.evaluate(() => window.wereRowsMade)).toBeUndefined();

  await button(widget, "Clear").click();
  await expect(field).toBeFocused();
  // It is short, but the browser would take seconds over its lines.
  await transfer(drop, field, "..\n".repeat(20_000));
  await expect(widget.locator(".understood")).toContainText("20,000");
  await field.press("End");
  await field.press("#");
  await expect(widget.locator(".understood")).toContainText("20,000");
  await field.press("ControlOrMeta+a");
  await field.pressSequentially(".#");
  await expect(field).toHaveValue(".#");
  await transfer(paste, field, `${"..\n".repeat(50_000)}.?`);
  await expect(widget.locator("#status [role=alert]")).toContainText("row 50001");
});

test("a long example fills every field, and one Undo takes it back", async ({ post }) => {
  const widget = await drawn(await post(MEMORY));
  const [rows, cols] = ["rows", "cols"].map((name) => widget.locator(`[name=${name}]`));
  await transfer(drop, cols, `2\n${"// a comment\n".repeat(20_000)}3\nReturns: 5`);
  await expect(rows).toHaveValue("2");
  await expect(cols).toHaveValue("3");
  await expect(widget.locator(".claim")).toContainText(/5.*both/is);
  await widget.getByRole("button", { name: /^Undo/ }).click();
  await expect(cols).toHaveValue("4");
  await transfer(paste, cols, `1${"\n".repeat(200_000)}`);
  await expect(part(widget, "answer")).toContainText("2.66");
});

test("the Solve page's own input takes a huge paste", async ({ page, host }) => {
  await page.goto(`${host.site}index.html#/little-squares/solve`);
  await page.getByRole("checkbox", { name: /own input/i }).check();
  const field = page.locator(".own textarea");
  await transfer(paste, field, `..${"\n".repeat(200_000)}.#`);
  await expect(page.locator("#reading pre")).toContainText(".#");
  await transfer(paste, field, "..\n".repeat(100_000));
  await expect(page.locator("#reading [role=alert]")).toBeVisible();
  await button(page.locator(".own"), "Clear").click();
  await expect(field).toHaveValue("");
});

test("of fifty widgets, those in sight work first, and the rest keep their place, answer and print", async ({
  page,
  post,
}) => {
  await drawn(await post(MEMORY));
  const seen = await page.evaluate(async (html) => {
    window.results = new Set();
    addEventListener("upsolve-result", ({ target }) => window.results.add(target));
    document.body.innerHTML = html;
    const widgets = [...document.body.children];
    const isDrawn = (widget) => widget.shadowRoot.querySelector(".widget") !== null;
    for (let turn = 0; turn < 2; turn += 1) await undefined;
    const first = widgets.map(isDrawn);
    const places = widgets.map(({ offsetTop }) => offsetTop);
    const { result, stepCount } = widgets[32];
    return { first, places, cols: result.input.cols, stepCount };
  }, fiftyWidgets());
  expect(seen.first[0]).toBe(true);
  expect(seen.first.slice(4)).not.toContain(true);
  expect([seen.cols, seen.stepCount > 0]).toEqual([33, true]);
  await expect.poll(() => page.evaluate(() => window.results.size), { timeout: 30_000 }).toBe(50);
  const places = await widgetsIn(page).evaluateAll((widgets) => widgets.map(({ offsetTop }) => offsetTop));
  expect(Math.max(...places.map((top, index) => Math.abs(top - seen.places[index]) / (index + 1)))).toBeLessThan(1);

  const themes = await page.evaluate(async () => {
    const themes = () => [...document.body.children].map(({ shadowRoot }) => shadowRoot.firstChild.dataset.theme);
    document.body.style.color = "white";
    for (let turn = 0; turn < 3; turn += 1) await undefined;
    const atOnce = themes();
    dispatchEvent(new Event("beforeprint"));
    return [atOnce[0], atOnce[49], ...new Set(themes())];
  });
  expect(themes).toEqual(["dark", "light", "dark"]);
});

test("on a phone, the note about a long text shows only beside that text", async ({ page, post }) => {
  await page.setViewportSize({ width: 360, height: 720 });
  const widget = await post(`<upsolve-little-squares board="${"./".repeat(2000)}."></upsolve-little-squares>`);
  await expect(part(widget, "answer")).toHaveText("first");
  await expect(widget.getByText("too long to edit")).toBeHidden();
  await widget.locator(".fold").click();
  await expect(widget.getByText("too long to edit")).toBeVisible();
});
