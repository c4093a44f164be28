// The neck and its shapes are one instrument, and the contest's verdict is never given for a real guitar.

import { expectSounding, fretOn, neckIn } from "../support/neck.js";
import { PHONE, useWideFont } from "../support/reader.js";
import { button, drawn, expect, part, pointIn, test } from "./fixtures.js";

const choose = (widget, name, option) => widget.getByRole("combobox", { name }).selectOption(option);
const shape = (widget, index) => widget.locator(".real .diagrams button").nth(index);

/** Runs in the page. Keeps the last sound that was started. */
function recordSound() {
  AudioBufferSourceNode.prototype.start = function () {
    window.sound = this.buffer;
  };
}

/** Runs in the page. Those of `keys`, as MIDI numbers, that stand out from both their neighbours in the last sound. */
function heard(keys) {
  const samples = window.sound.getChannelData(0).subarray(0, window.sound.sampleRate);
  const strength = (key) => {
    const turn = (2 * Math.PI * 440 * 2 ** ((key - 69) / 12)) / window.sound.sampleRate;
    const sum = (wave) => samples.reduce((total, sample, at) => total + sample * wave(turn * at), 0);
    return Math.hypot(sum(Math.sin), sum(Math.cos));
  };
  return keys.filter((key) => strength(key) > 3 * Math.max(strength(key - 1), strength(key + 1)));
}

for (const how of ["clicking the shape", "pressing its frets"]) {
  test(`with a capo, ${how} holds and sounds the chord`, async ({ page, visit }) => {
    await page.addInitScript(recordSound);
    const widget = await visit("guitar-chords?view=play&chord=F%23m7");
    await choose(widget, "Capo", "Capo 2");
    await expect(shape(widget, 0)).toHaveAccessibleName(/Frets 0 2 0 0 0 0/);
    await (how === "clicking the shape" ? shape(widget, 0) : fretOn(widget, 5, 2)).click();
    await expect(shape(widget, 0)).toHaveAttribute("aria-pressed", "true");
    await expect(widget.locator(".scene")).toContainText("Capo 2");
    await expectSounding(widget, "F♯ C♯ E A C♯ F♯");
    await expect(widget.locator(".say")).toHaveText(/✓ That is the chord, and a hand can hold it/);
    await expect(widget.locator(".scene")).not.toContainText("stretch");
    await page.reload();
    await button(widget, "Strum").click();
    expect(await page.evaluate(heard, [40, 42, 47, 49, 50, 52, 55, 57])).toEqual([42, 49, 52, 57]);
  });
}

test("strings can be muted, which the contest does not allow", async ({ visit }) => {
  const widget = await visit("guitar-chords?view=play&chord=D");
  for (const [string, fret] of [
    [3, 2],
    [2, 3],
    [1, 2],
  ]) {
    await fretOn(widget, string, fret).click();
  }
  await expect(widget.locator(".say")).toContainText("Not in the chord: E.");
  for (const name of ["Mute: String 6, E", "Mute: String 5, A"]) await button(widget, name).click();
  await expect(button(widget, "Real guitar")).toHaveAttribute("aria-pressed", "true");
  await expectSounding(widget, "× × D A D F♯");
  await expect(widget.locator(".say")).toContainText("✓ That is the chord");
  await fretOn(widget, 1, 10).click();
  await fretOn(widget, 4, 4).click();
  await expect(widget.locator(".say")).toContainText("four fingers cannot hold it");

  await button(widget, "Contest rules").click();
  await expectSounding(widget, "E A F♯ A D D");
  await expect(widget.locator(".scene")).toContainText("stretch 9");
});

test("an old link with a capo and moves opens on the same frets, until a shape is chosen", async ({ visit }) => {
  const widget = await visit("guitar-chords?view=play&chord=E&moves=0.2.2.1.0.0&capo=2");
  await expectSounding(widget, "E B E G♯ B E");
  await expect(button(widget, "Contest rules")).toHaveAttribute("aria-pressed", "true");
  await button(widget, "Clear").click();
  await expectSounding(widget, "E A D G B E");
  await widget.getByRole("button", { name: /Frets × × 0 2 3 2/ }).click();
  await expectSounding(widget, "× × E B E G♯");
});

for (const chord of ["A9", "C13", "Cm11"]) {
  test(`ukulele ${chord} has shapes and can be shared, though the contest has no answer`, async ({ page, visit }) => {
    const widget = await visit(`guitar-chords?view=play&strings=ukulele&chord=${chord}`);
    await shape(widget, 0).click();
    await expect(widget.locator(".say")).toHaveText(/✓.*It leaves out/);
    await expect(widget.getByRole("alert")).toHaveCount(0);
    await expect(widget.locator(".game")).toContainText("the contest has no answer");
    const [, notes] = /sounding (.*)\./.exec(await neckIn(widget).getAttribute("aria-label"));
    await button(widget, "Share").click();
    const link = await widget.locator("dialog textarea[readonly]").inputValue();
    await page.goto("about:blank");
    await page.goto(link);
    await expectSounding(widget, notes);
    await button(widget, "Explain").click();
    await expect(widget.getByRole("alert")).toHaveText(/different notes need \d strings[^{]*$/);
  });
}

for (const width of [1280, 360]) {
  for (const hand of ["", "&left-handed"]) {
    test(`each arrow key moves the way it points, at ${width} px${hand}`, async ({ page, visit }) => {
      await page.setViewportSize({ width, height: 800 });
      const widget = await visit(`guitar-chords?view=play&moves=5.5.5.5.5.5${hand}`);
      await fretOn(widget, 3, 5).focus();
      const place = () =>
        widget.locator(".scene :focus").evaluate((fret) => {
          const { x, y } = fret.getBoundingClientRect();
          return [x, y + scrollY];
        });
      for (const [key, direction] of [
        ["ArrowRight", [1, 0]],
        ["ArrowLeft", [-1, 0]],
        ["ArrowDown", [0, 1]],
        ["ArrowUp", [0, -1]],
      ]) {
        const before = await place();
        await page.keyboard.press(key);
        expect(
          (await place()).map((now, axis) => Math.sign(Math.round(now - before[axis])) + 0),
          key,
        ).toEqual(direction);
      }
      await expect(fretOn(widget, 3, 5)).toBeFocused();
      await expect(fretOn(widget, 3, 5)).toHaveAttribute("aria-pressed", "true");
    });
  }
}

test("Explain is mirrored for a left hand, and draws the reader's fingering beside the best", async ({ visit }) => {
  const widget = await visit("guitar-chords?view=play&chord=E&moves=0.2.2.1.0.4");
  const order = async () => {
    const [open, twelfth] = ["0", "12"].map((fret) =>
      widget.locator(".scene text", { hasText: new RegExp(`^${fret}$`) }).first(),
    );
    return Math.sign((await twelfth.boundingBox()).x - (await open.boundingBox()).x);
  };
  await button(widget, "Explain").click();
  await drawn(widget);
  await expect(widget.locator(".position").getByRole("img")).toHaveCount(2);
  await expect(widget.getByRole("img", { name: "Yours: 0 2 2 1 0 4" })).toBeVisible();
  await expect(widget.getByRole("img", { name: "A best one: 0 2 2 1 0 0" })).toBeVisible();
  await expect(widget.locator(".position")).toContainText("a stretch of 4. The least is 2");
  expect(await order()).toBe(1);
  await button(widget, "Play").click();
  await widget.getByRole("checkbox", { name: "Left-handed" }).check();
  await button(widget, "Explain").click();
  await drawn(widget);
  expect(await order()).toBe(-1);
  await expect(part(widget, "answer")).toHaveText("2");
});

test("settings that leave no shape, or mean nothing, are named", async ({ visit }) => {
  const widget = await visit("guitar-chords?view=play&chord=C");
  await choose(widget, "Capo", "Capo 7");
  await choose(widget, "Last fret", "Up to fret 3");
  await expect(widget.locator(".real")).toContainText("Choose a higher “Up to fret”, or a lower capo");
  await visit("guitar-chords?view=play&chord=C&last-fret=1e999");
  await expect(widget.getByRole("alert")).toHaveText(/Last fret: .*over the limit of 36/);
  await expect(widget.getByRole("combobox", { name: "Last fret" })).toHaveValue("Up to fret 15");
  await expect(shape(widget, 0)).toBeVisible();
});

test("a mute, a capo and a change of rules are each undone, and redone", async ({ visit }) => {
  const widget = await visit("guitar-chords?view=play&chord=E&moves=0.2.2.1.0.0");
  const tool = (name) => button(widget.locator(".game"), name);
  const mute = button(widget, "Mute: String 6, E");
  const sounds = ["E B E G♯ B E", "× B E G♯ B E", "× C♯ F♯ A♯ C♯ F♯", "E C♯ F♯ A♯ C♯ F♯"];
  await mute.click();
  await expect(mute).toHaveAttribute("aria-pressed", "true");
  await choose(widget, "Capo", "Capo 2");
  await button(widget, "Contest rules").click();
  await expectSounding(widget, sounds[3]);
  for (const [name, order] of [
    ["Undo", [2, 1, 0]],
    ["Redo", [1, 2, 3]],
  ]) {
    for (const index of order) {
      await tool(name).click();
      await expectSounding(widget, sounds[index]);
    }
  }
});

test("strings are numbered from 1 at the top, in Play and in the walk-through", async ({ visit }) => {
  for (const view of ["play", "explain"]) {
    const widget = await visit(`guitar-chords?view=${view}&strings=D A F%23&chord=D`);
    await expect(widget.locator(".scene")).toContainText(view === "play" ? "mute" : "Notes to play");
    const names = await widget.locator(".scene text").evaluateAll((all) => {
      const boxes = all.map((text) => [text.textContent, text.getBoundingClientRect()]);
      const edge = all[0].ownerSVGElement.getBoundingClientRect().left + 32;
      const middle = ({ top, bottom }) => Math.round((top + bottom) / 2);
      const beside = boxes.filter(([text, box]) => box.right <= edge && text !== "mute");
      return beside.sort(([, a], [, b]) => (Math.abs(middle(a) - middle(b)) > 4 ? a.top - b.top : a.left - b.left));
    });
    expect(names.map(([text]) => text).join(" "), view).toBe("1 F♯ 2 A 3 D");
  }
});

for (const device of [
  { ...PHONE, viewport: { width: 360, height: 640 } },
  { viewport: { width: 1280, height: 720 } },
]) {
  test.describe(`at ${device.viewport.width} × ${device.viewport.height}`, () => {
    test.use(device);

    test("the neck, its verdict and the shapes share the first screen, and stay put", async ({ page, visit }) => {
      await useWideFont(page);
      for (const lang of ["en", "ko"]) {
        const widget = await visit(`guitar-chords?view=play&lang=${lang}`);
        await expect(widget.locator(".frame")).toHaveAttribute("lang", lang);
        for (const part of [widget.locator(".scene"), widget.locator(".say"), shape(widget, 0)])
          await expect(part).toBeInViewport({ ratio: 1 });
        const before = await shape(widget, 1).boundingBox();
        await shape(widget, 1).click();
        await expect(shape(widget, 1)).toHaveAttribute("aria-pressed", "true");
        expect(await shape(widget, 1).boundingBox()).toEqual(before);
      }
    });

    test("every place suits a fingertip, and takes a press at its corner", async ({ page, visit }) => {
      for (const input of ["strings=E F&chord=F%23 D%23", "chord=E"]) {
        const widget = await visit(`guitar-chords?view=play&${input}`);
        await expect(fretOn(widget, 2, 4)).toHaveAttribute("aria-pressed", "false");
        const sides = await widget
          .locator(".scene button")
          .evaluateAll((all) => all.flatMap(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]));
        expect(Math.min(...sides)).toBeGreaterThanOrEqual(24);
        const { x, y } = await pointIn(fretOn(widget, 2, 4), 0.9, 0.1);
        await (device.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
        await expect(fretOn(widget, 2, 4)).toHaveAttribute("aria-pressed", "true");
      }
    });
  });
}
