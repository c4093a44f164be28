// GuitarChords' figures: live under a mouse, a finger and the keys.

import { expectSounding } from "../support/neck.js";
import { button, drawn, expect, pointIn, swipe, test } from "./fixtures.js";

const guitar = (attributes) => `<upsolve-guitar-chords ${attributes}></upsolve-guitar-chords>`;
const sentence = (widget) => widget.locator(".narration");
const number = (widget, fret) => widget.locator(".scene text").getByText(String(fret), { exact: true }).first();

async function clickIn(page, locator, across, down) {
  const { x, y } = await pointIn(locator, across, down);
  await page.mouse.click(x, y);
}

test("fretboard opens on a best fingering, and judges each press as Play does", async ({ page, post }) => {
  const widget = await drawn(await post(guitar('figure="fretboard" chord="E"')));
  await expect(sentence(widget)).toContainText("within 2 frets");
  await clickIn(page, button(widget, "String 1, E: Fret 4, G♯"), 0.1, 0.85);
  await expect(widget).toHaveAttribute("moves", "0.2.2.1.0.4");
  await expect(sentence(widget)).toContainText(/with a stretch of 2\?\s*stretch = 4 − 1 \+ 1 = 4/);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(sentence(widget)).toContainText("Not in the chord: A.");
  await page.keyboard.press("Enter");
  await expect(sentence(widget)).toContainText("no fingering has less stretch");
  await button(widget, "Clear").click();
  await expect(sentence(widget)).toContainText("Still missing: G♯.");
  await button(widget, "Show a best fingering").click();
  await widget.evaluate((element) => {
    element.removeAttribute("figure");
    element.setAttribute("view", "play");
  });
  await expect(widget.locator(".say")).toBeVisible();
  await expectSounding(widget, "E B E G♯ B E");
});

test("fretboard pictures a game: its capo and mutes, and no answer before the first move", async ({ post }) => {
  const widget = await drawn(await post(guitar('figure="fretboard" chord="F#m7" capo="2"')));
  await expect(widget.locator(".scene")).toContainText("Capo 2");
  await button(widget, "String 1, E: Open, F♯").click();
  await expect(widget.getByRole("img")).toHaveAccessibleName(/frets 0 2 0 0 0 × held, sounding F♯ C♯ E A C♯ ×/);
  await expect(widget).toHaveAttribute("rules", "guitar");
  await post(guitar('figure="fretboard" chord="E" view="play"'));
  await expect(widget.getByRole("img")).toHaveAccessibleName(/frets 0 0 0 0 0 0 held/);
});

for (const hand of ["", "left-handed"]) {
  test(`window follows a drag and the keys ${hand}`, async ({ page, post }) => {
    const widget = await drawn(await post(guitar(`figure="window" chord="C" ${hand}`)));
    await expect(sentence(widget)).toContainText(/Frets 1 to 3: the chord fits.*No narrower/);
    const [from, to] = [await pointIn(number(widget, 2)), await pointIn(number(widget, 6))];
    expect(Math.sign(to.x - from.x)).toBe(hand ? -1 : 1);
    await page.mouse.move(from.x, from.y - 40);
    await page.mouse.down();
    await page.mouse.move(to.x + 9, to.y - 130, { steps: 4 });
    await page.mouse.up();
    await expect(widget).toHaveAttribute("window", "5-7");
    await expect(sentence(widget)).toContainText("Frets 5 to 7: the chord fits");
    await widget.getByRole("slider", { name: "First fret" }).press("ArrowRight");
    await expect(sentence(widget)).toContainText("Frets 6 to 8: string 4 (D) has no chord note");
    await widget.getByRole("slider", { name: "Width" }).press("End");
    await expect(sentence(widget)).toContainText(/Frets 6 to 11: the chord fits.*A narrower window works too/);
  });
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 720 } });

  test("a finger presses frets and drags the window, and a swipe up only scrolls", async ({ page, post }) => {
    const widget = await drawn(await post(guitar('figure="fretboard" chord="E"')));
    const { x, y } = await pointIn(button(widget, "String 6, E: Fret 4, G♯"), 0.85, 0.15);
    await page.touchscreen.tap(x, y);
    await expect(widget).toHaveAttribute("moves", "4.2.2.1.0.0");

    await drawn(await post(`${guitar('figure="window" chord="C"')}<div style="height:2000px"></div>`));
    const above = async (fret) => {
      const point = await pointIn(number(widget, fret));
      return { x: point.x, y: point.y - 30 };
    };
    await swipe(page, await above(2), await above(9));
    await expect(widget).toHaveAttribute("window", "8-10");
    const start = await above(3);
    await swipe(page, start, { x: start.x, y: 10 });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(widget).toHaveAttribute("window", "8-10");
  });
});

test("matching pairs the notes a step at a time, or names those that compete", async ({ post }) => {
  const widget = await drawn(await post(guitar('figure="matching" strings="C B" chord="C C#" window="1" steps="all"')));
  await expect(sentence(widget)).toContainText("notes paired = 0 / 2");
  for (const expected of ["C takes string 2 (C)", "Moving C frees string 2 (C)", "notes paired = 2 / 2"]) {
    await widget.locator(".stage").press("ArrowRight");
    await expect(sentence(widget)).toContainText(expected);
  }
  await drawn(await post(guitar('figure="matching" strings="C G G" chord="C C# G" window="1"')));
  await expect(sentence(widget)).toContainText(/C, C♯ need a string each, but only one string.*2 notes > 1 string/s);
  await widget.getByRole("slider", { name: "First fret" }).fill("5");
  await expect(sentence(widget)).toContainText("no string can play C♯");
});

test("clock walks round with the fret, and octaves moves fingers without changing a note", async ({ post }) => {
  const widget = await drawn(await post(guitar('figure="clock" strings="E" chord="{E}" moves="3"')));
  await button(widget, "Fret 10, D").click();
  await expect(sentence(widget)).toContainText("(4 + 10) mod 12 = 2");
  await widget.getByRole("slider", { name: "Fret" }).press("Home");
  await expect(sentence(widget)).toContainText("its own note, E");

  await drawn(await post(guitar('figure="octaves" strings="E F" chord="F# D#" moves="11.1"')));
  await expect(button(widget, "All down 12")).toBeDisabled();
  await button(widget, "All up 12").click();
  await expect(sentence(widget)).toContainText("23 − 13 + 1 = 11");
  await button(widget, "String 2, E: Fret 11, D♯").click();
  await expect(sentence(widget)).toContainText("13 − 11 + 1 = 3");
  await expect(widget.getByRole("img")).toHaveAccessibleName(/frets 11 13 held, sounding D♯ F♯/);
});

test("diagram sounds when pressed, and offers other shapes", async ({ page, post }) => {
  await page.addInitScript(() => {
    window.strums = 0;
    AudioBufferSourceNode.prototype.start = () => window.strums++;
    AudioBufferSourceNode.prototype.stop = () => {};
  });
  const widget = await drawn(await post(guitar('figure="diagram" chord="C"')));
  await expect(widget.getByRole("img")).toHaveAccessibleName(/frets × 3 2 0 1 0, sounding C E G C E/);
  await clickIn(page, button(widget, "Hear C"), 0.1, 0.9);
  await page.keyboard.press("Enter");
  await expect.poll(() => page.evaluate(() => window.strums)).toBe(2);
  await button(widget, "Another shape").click();
  await expect(widget.getByRole("img")).not.toHaveAccessibleName(/× 3 2 0 1 0/);
});

test("a figure says in one line why it has no picture", async ({ post }) => {
  for (const [attributes, line] of [
    ['figure="window" window="7-5"', "such as 5-7"],
    ['figure="matching" window="1-13"', "at most 12 wide"],
    [`figure="matching" strings="${"F# C# G# D# A# B ".repeat(4)}"`, "up to 8 strings"],
    ['figure="window" strings="ukulele" chord="A9"', "need 5 strings"],
  ]) {
    await expect((await post(guitar(attributes))).locator(".figure p")).toContainText(line);
  }
});

test("hide works in Play, and with the answer hidden the coach keeps it back", async ({ post }) => {
  const widget = await post(guitar('view="play" chord="E" moves="0.2.2.1.0.4" hide="answer details controls"'));
  await expect(widget.locator(".say")).toHaveText("That is the chord. Can you hold it with less stretch?");
  for (const part of [widget.locator(".real"), button(widget, "Strum")]) await expect(part).toBeHidden();
  await widget.evaluate((element) => element.setAttribute("hide", "narration"));
  await expect(widget.locator(".say")).toBeHidden();
  await expect(button(widget, "Show a best fingering")).toBeVisible();
});
