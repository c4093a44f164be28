// The site, as a reader uses it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { listingText } from "../../tools/lib/listings.js";
import { root } from "../../tools/lib/run.js";
import { emptyBoard, IDS, isThorough, seeded } from "../support/data.js";
import { field, unfold } from "../support/reader.js";
import { button, copied, drawn, expect, part, paste, query, stepOf, test, widgetsIn } from "./fixtures.js";

const JOURNEYS = [
  ["perfect-memory", { Rows: "4", Columns: "4" }, "12.392984793", ["Rows", "four", /“four” is not a number/]],
  ["approximate-division", { a: "22", b: "7", Terms: "3" }, "3.13671875", ["b", "0", /at least 1/]],
  ["guitar-chords", { Strings: "E F", Chord: "F# D#" }, "3", ["Strings", "E Q", /“Q” at position 2/]],
  ["little-squares", { Board: "..\n..\n..\n.." }, "second", ["Board", "..\n.?", /row 2, column 2/]],
];

for (const [id, typed, answer, [faulty, slip, cause]] of JOURNEYS) {
  test(`${id}: type, read, step, reload and slip`, async ({ page, visit }) => {
    const widget = await unfold(await drawn(await visit(id)));
    for (const [name, text] of Object.entries(typed)) await field(widget, name).fill(text);
    await expect(part(widget, "answer")).toHaveText(answer);

    const opening = await part(widget, "narration").textContent();
    await part(widget, "next").click({ clickCount: 3 });
    await part(widget, "previous").click();
    expect(await stepOf(widget)).toBe(2);
    const said = await part(widget, "narration").textContent();
    expect(said).not.toBe(opening);

    await expect(page).toHaveURL(/step=2/);
    await page.reload();
    await expect(part(widget, "narration")).toHaveText(said);
    await expect(part(widget, "answer")).toHaveText(answer);

    await field(await unfold(widget), faulty).fill(slip);
    await expect(widget.getByRole("alert")).toHaveText(cause);
    await expect(field(widget, faulty)).toHaveValue(slip);
    await expect(field(widget, faulty)).toHaveAttribute("aria-invalid", "true");
    await expect(part(widget, "answer")).toHaveText("—");
    await expect(widget.locator(".scene")).toHaveCount(0);
    await button(page, "한국어").click();
    await expect(widget.getByRole("alert")).toHaveText(/[가-힣]+(니다|세요)\./);
  });

  test(`${id}: each pitfall's button loads an input on which it fails`, async ({ page, visit }) => {
    await visit(id);
    const pitfalls = page.locator(".pitfalls .card");
    await expect(pitfalls.first()).toBeVisible();
    for (const card of await pitfalls.all()) {
      await card.getByRole("button").click();
      await expect(card).toContainText("Wrong here");
    }
  });
}

test("the home page has a picture of each problem, and Back retraces the way", async ({ page, visit }) => {
  await visit("");
  await expect(page.locator(".poster")).toHaveCount(IDS.length);
  for (const widget of await widgetsIn(page).all()) await drawn(widget);
  await expect(page.locator(".poster .scene")).toHaveCount(IDS.length);
  await page.getByRole("main").getByRole("link", { name: "PerfectMemory" }).click();
  await expect(page).toHaveTitle("PerfectMemory · Upsolve");
  await page.getByRole("combobox", { name: "Examples" }).selectOption({ index: 2 });
  await expect(part(page, "answer")).toHaveText("2.6666666667");
  await expect(page.locator(".card .big")).toHaveText(["5 cells", "2 values"]);
  await page.goBack();
  await expect(part(page, "answer")).toHaveText("5.9238095238");
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/play with/);
});

test("the keyboard, the scrubber and the chapters all move through the steps", async ({ page, visit }) => {
  const widget = await drawn(await visit("perfect-memory?rows=50&cols=50"));
  const last = (await widget.evaluate((element) => element.stepCount)) - 1;
  await part(widget, "stage").focus();
  for (const [key, step] of [
    ["ArrowRight", 1],
    ["End", last],
    ["ArrowLeft", last - 1],
    ["Home", 0],
    ["PageDown", 1],
  ]) {
    await page.keyboard.press(key);
    expect(await stepOf(widget), key).toBe(step);
  }
  await widget.getByRole("combobox", { name: "Chapter" }).selectOption("Filling the table");
  expect(await stepOf(widget)).toBe(5);
  await widget.getByRole("slider", { name: "Step" }).click();
  expect(Math.abs((await stepOf(widget)) / last - 0.45)).toBeLessThan(0.1);

  const map = widget.locator("[data-target=heat]");
  const { width, height } = await map.boundingBox();
  await map.click({ position: { x: width * 0.25, y: height * 0.8 } });
  const [, cards, known] = /E\((\d+), (\d+)\)/.exec(await widget.locator(".formula").textContent());
  expect([Math.round(cards / 250), Math.round(known / 312)]).toEqual([8, 1]);
  await widget.locator("[data-target^=place]").first().click();
  await expect(part(widget, "narration")).toContainText(`E(${cards - 4}, ${known - 1})`);
});

test("playing stops at the end, and Space pauses it", async ({ page, visit }) => {
  await page.clock.install();
  const widget = await drawn(await visit("approximate-division?terms=2"));
  await part(widget, "stage").press("Space");
  await page.clock.runFor(6500);
  await page.keyboard.press("Space");
  const paused = await stepOf(widget);
  await page.clock.runFor(9000);
  expect([paused >= 2, await stepOf(widget)]).toEqual([true, paused]);
  await part(widget, "play").click();
  await page.clock.runFor(60_000);
  await expect(part(widget, "narration")).toContainText("0.34375");
  await expect(part(widget, "play")).toHaveAccessibleName("Play the steps");
});

test("a teacher presents by keyboard, with everything on the screen and large", async ({ page, visit }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const widget = await drawn(await visit("perfect-memory?rows=2&cols=2"));
  await page.keyboard.press("ArrowRight");
  expect(await stepOf(widget)).toBe(1);
  for (const name of ["Rows", "Columns"]) await field(widget, name).fill("50");
  await page.keyboard.press("Enter");
  await button(page, "Present").press("Enter");
  await expect(widget.locator(".counter")).toHaveText("1/783,132");
  await page.keyboard.press("End");
  await expect(part(widget, "narration")).toContainText("2016.620723");
  for (const name of ["answer", "stage", "narration", "controls"])
    await expect(part(widget, name)).toBeInViewport({ ratio: 1 });
  const sizes = await widget
    .locator(".scene text")
    .evaluateAll((all) => all.map((text) => text.getAttribute("font-size") * text.getScreenCTM().a));
  expect(Math.min(...sizes)).toBeGreaterThan(20);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
});

test("pointing at a quantity lights it in picture, formula and code", async ({ visit }) => {
  const widget = await drawn(await visit("perfect-memory?step=13&listing=python"));
  await expect(widget.locator("code")).toBeVisible();
  await widget.locator('.formula [data-quantity="lucky"]').hover();
  for (const place of [".scene", ".formula", "code"])
    await expect(widget.locator(`${place} [data-lit]`).first()).toHaveAttribute("data-quantity", "lucky");
});

test("the listing copies without its tags", async ({ page, context, visit }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const widget = await visit("little-squares");
  await button(widget, "Code").click();
  await button(widget, "C++").click();
  await button(widget, "Copy").click();
  const text = await copied(page);
  expect(text).toMatch(/^\/\/ Reads the rows.*\n#include <iostream>\n.*int main\(\) \{\n.*\}\n$/s);
  expect(text).not.toMatch(/@|class/);

  await button(widget, "TopCoder").click();
  await expect(widget.locator("code > span", { hasText: "class LittleSquares" })).toBeInViewport();
  await button(widget, "Python").click();
  await expect(widget).toHaveAttribute("listing", "python-topcoder");
  await widget.locator(".code .toolbar > button").click();
  const source = readFileSync(join(root, "www/src/problems/little-squares/listings/editorial.py"), "utf8");
  expect(await copied(page)).toBe(listingText(source, "topcoder"));
});

test("a whole example pasted into any field fills them all, and its answer is checked", async ({ visit }) => {
  const division = await drawn(await visit("approximate-division"));
  await paste(field(division, "Terms"), "1)\n\n7\n8\n5\nReturns: 0.875");
  await expect(field(division, "a")).toHaveValue("7");
  await expect(division).toContainText("Matches the sample’s answer, 0.875");
  await paste(field(division, "a"), "1,200");
  await expect(division).toContainText("1,200 / 8 with 5 terms");

  const chords = await drawn(await visit("guitar-chords"));
  await paste(field(chords, "Chord"), "{“E”, “F”}\n{“F#”, “D#”}\nReturns: 9");
  await expect(field(chords, "Strings")).toHaveValue("E F");
  await expect(chords).toContainText("Does not match the sample’s answer, 9");

  const memory = await drawn(await visit("perfect-memory"));
  await field(memory, "Rows").fill("3x3");
  await expect(memory.getByRole("alert")).toContainText("odd number of cards");
  await field(memory, "Rows").fill("4x6");
  await field(memory, "Rows").blur();
  await expect(field(memory, "Columns")).toHaveValue("6");
});

test("the grid is edited by click, drag and key", async ({ page, visit }) => {
  const widget = await unfold(await visit("little-squares?view=draw&board=..../...."));
  const cell = (row, col) => button(widget, `Row ${row}, column ${col}`);
  await cell(1, 1).hover();
  await page.mouse.down();
  await cell(1, 2).hover();
  await page.mouse.up();
  await cell(2, 4).click();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Space");
  await expect(field(widget, "Board")).toHaveValue("##..\n..##");
  await button(widget, "Explain").click();
  expect(await stepOf(await drawn(widget))).toBe(0);
});

test("the text of a contest board is whole on a phone", async ({ page, visit }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  const widget = await unfold(await drawn(await visit(`little-squares?board=${emptyBoard(10, 10)}`)));
  expect(await field(widget, "Board").evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
});

test("past a limit the answer stands, with the reason and the way on", async ({ visit }) => {
  const widget = await visit("perfect-memory?rows=1000&cols=1000&method=editorial");
  await expect(part(widget, "stage")).toContainText("handles at most 20,000 cards");
  await button(widget, "Switch to Fast").click();
  await drawn(widget);

  const board = await unfold(await drawn(await visit("little-squares")));
  await paste(field(board, "Board"), `#${emptyBoard(300, 300).slice(1)}`);
  await expect(part(board, "answer")).toHaveText("first");
  await expect(part(board, "stage")).toContainText(/300 rows × 300 columns.*at most 12 rows/s);
  expect(await board.locator("*").count()).toBeLessThan(500);
});

test("long work shows progress, and is dropped when the input changes", async ({ page, visit }) => {
  await page.clock.install();
  const widget = await unfold(await drawn(await visit("little-squares")));
  await page.clock.pauseAt(Date.now() + 60_000);
  // The clock stands still, so each look at it is made to count as a millisecond.
  await page.evaluate(() => {
    let now = 0;
    performance.now = () => now++;
  });
  await field(widget, "Board").fill(emptyBoard(2, 12));
  await expect(part(widget, "stage").locator("progress")).toBeVisible();
  await expect(part(widget, "answer")).toHaveText("first");
  await field(widget, "Board").fill("#./##");
  await page.clock.runFor(5000);
  await expect(widget.locator(".scene .picture")).toHaveAttribute("aria-label", /1 filled 1 empty; 2 filled/);
});

test("a damaged or senseless link gives a message and a usable page", async ({ page, visit }) => {
  for (const [route, message] of [
    ["perfect-mem", /no problem called “perfect-mem”/],
    ["guitar-chords?strings=E%20A%20D%2", /damaged/],
    ["perfect-memory?rows=4&co", /not recognized.*co/],
    ["perfect-memory?step=abc&method=slow&steps=x&view=3&seed=-1", /step=abc/],
    ["little-squares?board=..../..", /Row 2 is shorter/],
    ["little-squares?view=play&moves=9999", /does not fit/],
    [`perfect-memory?${query({ onclick: "alert(1)", rows: "<img src=x onerror=alert(1)>" })}`, /onclick/],
  ]) {
    await visit(route);
    await expect(page.getByRole("alert").first(), route).toHaveText(message);
    await expect(page.locator(".frame").first()).toBeVisible();
    await expect(page.locator("img, [onclick]")).toHaveCount(0);
  }
});

test("the language follows the attribute, then the page, then the browser", async ({ browser, host }) => {
  const page = await browser.newPage({ locale: "ko-KR" });
  const widgets =
    '<upsolve-perfect-memory lang="ko"></upsolve-perfect-memory><upsolve-perfect-memory></upsolve-perfect-memory>';
  await page.goto(
    host.publish(
      `<script type="module" src="${host.site}upsolve.js"></script><div lang="en-GB">${widgets}</div>${widgets}`,
    ),
  );
  await expect(page.locator("#answer-label")).toHaveText([/기댓값/, /Expected/, /기댓값/, /기댓값/]);

  await page.goto(host.site);
  await button(page, "English").click();
  await button(page, "Dark theme").click();
  await page.goto(`${host.site}index.html`);
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expect(page.locator(".frame").first()).toHaveAttribute("data-theme", "dark");
  await page.close();
});

for (const [id, typed, answer] of JOURNEYS) {
  test(`${id}: random typing, clicking and switching ends on the right answer`, async ({ page, visit }) => {
    const random = seeded(id.length);
    const widget = await drawn(await visit(id));
    const keys = [
      ..."0123456789.#ACEGbm/ x-도",
      "Backspace",
      "Backspace",
      "Enter",
      "ArrowRight",
      "End",
      "Escape",
      "Tab",
    ];
    for (let action = 0; action < (isThorough ? 150 : 60); action += 1) {
      const chosen = random.below(1000) / 1000;
      await widget.evaluate((element, chosen) => {
        const all = [
          ...element.shadowRoot.querySelectorAll("button, input, textarea, summary, .switcher button, .field > *"),
        ];
        const control = all[Math.floor(chosen * all.length)];
        control.focus();
        control.click();
      }, chosen);
      const key = random.pick(keys);
      await (key.length > 1 ? page.keyboard.press(key) : page.keyboard.insertText(key));
      await widget.evaluate((element) => element.shadowRoot.querySelector("dialog")?.close());
    }
    await expect(async () => {
      await widget.evaluate((element) => element.shadowRoot.querySelector("dialog")?.close());
      await unfold(widget);
      for (const [name, text] of Object.entries(typed)) await field(widget, name).fill(text, { timeout: 1000 });
      await expect(part(widget, "answer")).toHaveText(answer, { timeout: 1000 });
    }).toPass();
    await button(widget, "Explain").click();
    await drawn(widget);
  });
}
