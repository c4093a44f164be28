// A teacher at a projector, with a keyboard or a remote.

import { IDS } from "../support/data.js";
import { expectAllInSight, field, useTool, useWideFont } from "../support/reader.js";
import { button, drawn, expect, part, stepOf, test } from "./fixtures.js";

const WINDOWS = [
  [1920, 1080],
  [1024, 768],
  [800, 600],
  [700, 750],
  [660, 750],
  [768, 1024],
  [1400, 500],
  [844, 390],
  [390, 720],
  [320, 568],
];
const holdBox = (page) => page.getByRole("checkbox", { name: "Hide the answer until the last step" });

async function present(page, widget, name = "Present") {
  await drawn(widget);
  await useTool(page, name);
  await expect(widget).toHaveAttribute("presenting");
  return widget;
}

for (const [index, id] of IDS.entries()) {
  test(`${id} is whole in any window, even where the whole screen is refused`, async ({ page, visit }) => {
    await useWideFont(page);
    await page.addInitScript(() => {
      Element.prototype.requestFullscreen = () => Promise.reject(new TypeError("Refused"));
    });
    const [lang, name] = index % 2 ? ["ko", "발표 모드"] : ["en", "Present"];
    const widget = await present(page, await visit(`${id}?step=6&lang=${lang}`), name);
    for (const [width, height] of WINDOWS) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      await expectAllInSight(widget, `${width} × ${height}`);
      for (const control of await page.locator(".presenter :is(label, button)").all())
        await expect(control).toBeInViewport({ ratio: 0.99 });
    }
  });
}

test("the answer can be held back until the last step, on a new input too", async ({ page, visit }) => {
  const widget = await present(page, await visit("perfect-memory?rows=2&cols=2"));
  const answer = part(widget, "answer");
  await holdBox(page).check();
  await expect(answer).toHaveText("?");
  await expect(widget.locator(".head")).not.toContainText(/2\.66|8\/3/);
  for (const [key, shown] of [
    ["End", "2.6666666667"],
    ["ArrowLeft", "?"],
    ["PageDown", "2.6666666667"],
  ]) {
    await page.keyboard.press(key);
    await expect(answer, key).toHaveText(shown);
    // The step before the last works the answer out, in its picture and in its formula.
    for (const name of ["stage", "narration"]) {
      expect(/2\.6[67]/.test(await part(widget, name).textContent()), `${name} after ${key}`).toBe(shown !== "?");
    }
  }
  // Present has no fields, but a post that sets `suspense` has.
  await widget.evaluate((element) => element.removeAttribute("presenting"));
  await field(widget, "Columns").fill("4");
  await widget.evaluate((element) => element.setAttribute("presenting", ""));
  await expect(widget.locator(".counter")).toHaveText("1/21");
  await expect(answer).toHaveText("?");

  // Space plays, so Enter is the key that ticks the box.
  await holdBox(page).press("Enter");
  await expect(answer).toHaveText("5.9238095238");
  await holdBox(page).press("Enter");
  await expect(answer).toHaveText("?");
  await page.keyboard.press("Escape");
  await expect(answer).toHaveText("5.9238095238");
});

test("the keys work wherever the focus is, and change nothing else", async ({ page, visit }) => {
  await page.clock.install();
  const widget = await drawn(await visit("perfect-memory"));
  for (const [name, place] of Object.entries({
    Leave: button(page, "Leave (Esc)"),
    method: button(widget, "Fast"),
    chapters: widget.getByRole("combobox", { name: "Chapter" }),
    slider: widget.getByRole("slider", { name: "Step" }),
    box: holdBox(page),
  })) {
    await present(page, widget);
    await place.focus();
    for (const [key, step] of [
      ["Home", 0],
      ["ArrowRight", 1],
      ["PageDown", 2],
      ["PageDown", 3],
      ["ArrowLeft", 2],
      ["PageUp", 1],
      ["Space", 2],
    ]) {
      await page.keyboard.press(key);
      expect(await stepOf(widget), `${key} on ${name}`).toBe(step);
    }
    await expect(part(widget, "play")).toHaveAccessibleName("Pause");
    await page.keyboard.press("Space");
    await expect(part(widget, "play")).toHaveAccessibleName("Play the steps");
    await expect(place).toBeFocused();
    await expect(holdBox(page)).not.toBeChecked();
    expect(await widget.evaluate((element) => element.getAttributeNames().sort()), name).toEqual([
      "class",
      "expanded",
      "presenting",
      "step",
    ]);
    await page.keyboard.press("Escape");
    await expect(widget).not.toHaveAttribute("presenting");
    await expect(part(widget, "stage")).toBeFocused();
    await expect.poll(() => page.evaluate(() => document.fullscreenElement === null)).toBe(true);
  }
});

test("the input is read out but has no controls, and the code fits beside the picture", async ({ page, visit }) => {
  const widget = await present(page, await visit("guitar-chords?chord=C%20E%20G"));
  await expect(field(widget, "Chord")).toHaveCount(0);
  await expect(page.locator("[slot=question]")).toBeHidden();
  await button(widget, "Code").click();
  await page.keyboard.press("PageDown");
  await expect(widget.locator("pre .current").first()).toBeInViewport();
  await expectAllInSight(widget, "with the code");
});

test("a game has the focus, and keeps the keys that it needs", async ({ page, visit }) => {
  const widget = await present(page, await visit("little-squares?view=play&board=..../...."));
  for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
  await expect(widget).toHaveAttribute("moves", /./);
  await button(widget, "Explain").press("Space");
  await expect(await drawn(widget)).toHaveAttribute("presenting");
  await button(widget, "Play").click();
  await expect(widget.locator(".target:focus")).toHaveCount(1);
});
