// Nothing that a reader made is lost: not by a reload, by Back, or by using another feature.

import { emptyBoard } from "../support/data.js";
import { field, PHONE, unfold, useTool } from "../support/reader.js";
import { button, copied, drawn, expect, part, paste, pointIn, stepOf, swipe, test } from "./fixtures.js";

const cell = (widget, row, col) => widget.locator(`[aria-label^="Row ${row + 1}, column ${col + 1},"]`);
/** The squares that the first player or the second has placed. */
const squaresOf = (widget, player) => widget.locator(`.play rect[data-fill=${["blue", "orange"][player]}]`);
const labelsOf = (buttons) => buttons.evaluateAll((all) => all.map((one) => `${one.ariaLabel} ${one.className}`));
const boardOf = (widget) => labelsOf(widget.locator(".play button.target"));

/** Fills a cell, and waits for the computer's reply. */
async function playCell(widget, row, col) {
  await expect(widget.locator(".say")).toContainText("Your turn");
  const before = (await widget.getAttribute("moves"))?.split(".").length ?? 0;
  await cell(widget, row, col).click();
  await expect(widget).toHaveAttribute("moves", new RegExp(`^\\d+(\\.\\d+){${before + 1}}$`));
}

const INTERRUPTIONS = {
  "a reload": (page) => page.reload(),
  "another page and Back": async (page) => {
    await button(page, "LittleSquares").click();
    await page.getByRole("link", { name: "GuitarChords" }).click();
    await expect(page).toHaveTitle(/GuitarChords/);
    await page.goBack();
  },
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  for (const starter of ["you", "opponent"]) {
    test(`a game that ${starter} started outlasts Explain and ${name}, with its Undo and Redo`, async ({
      page,
      visit,
    }) => {
      const widget = await visit(
        `little-squares?view=play&board=${emptyBoard(4, 6)}&starter=${starter}&opponent=perfect&seed=2`,
      );
      const free = async () => {
        const label = await widget.locator('.play [aria-label$="empty"]').first().getAttribute("aria-label");
        return label.match(/\d+/g).map((number) => number - 1);
      };
      await expect(widget.locator(".say")).toContainText("Your turn");
      for (const _ of [1, 2]) await playCell(widget, ...(await free()));
      const longer = await widget.getAttribute("moves");
      await button(widget, "Undo").click();
      const [moves, board] = [await widget.getAttribute("moves"), await boardOf(widget)];

      await button(widget, "Explain").click();
      const position = await field(await unfold(await drawn(widget)), "Board").inputValue();
      await interrupt(page);
      await expect(field(await unfold(widget), "Board")).toHaveValue(position);
      await expect(widget.locator(".position")).toContainText(`after ${moves.split(".").length} moves`);
      expect(position).toContain("#");

      await button(widget, "Play").click();
      await expect(widget.locator(".say")).toContainText("Your turn");
      expect(await boardOf(widget)).toEqual(board);
      await button(widget, "Redo").click();
      await expect(widget).toHaveAttribute("moves", longer);
      for (const _ of [1, 2]) await button(widget, "Undo").click();
      await expect(squaresOf(widget, 0)).toHaveCount(0);
    });
  }
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a touch on another board keeps the game, or can be undone", async ({ page, visit }) => {
    const widget = await visit("little-squares?view=play&opponent=friend&moves=16.0");
    await expect(squaresOf(widget, 1)).toHaveCount(1);
    await button(widget, "Explain").tap();
    const { x, y } = await pointIn(widget.locator(".details .picture"), 0.9, 0.9);
    await page.touchscreen.tap(x, y);
    await expect(widget).toHaveAttribute("moves", "16.0");

    await button(widget, "Draw").tap();
    await widget.locator(".editor button").last().tap();
    await expect(field(await unfold(widget), "Board")).toHaveValue("...#\n..##\n....\n...#");
    await button(widget, "Bring it back").tap();
    await expect(widget).toHaveAttribute("moves", "16.0");

    await widget.locator(".editor button").last().tap();
    await button(widget, "Play").tap();
    await expect(widget).not.toHaveAttribute("moves");
    await button(widget, "Undo").tap();
    await expect(squaresOf(widget, 1)).toHaveCount(1);
    await expect(cell(widget, 3, 3)).toHaveAccessibleName(/empty/);
  });

  test("a double tap flips one card, presses one fret and makes one move", async ({ page, visit }) => {
    await page.clock.setFixedTime(0);
    const doubleTap = async (target) => {
      const { x, y } = await pointIn(target, 0.3, 0.7);
      for (const _ of [1, 2]) await page.touchscreen.tap(x, y);
    };
    const memory = await visit("perfect-memory?view=play&rows=4&cols=4&seed=7&moves=0");
    await doubleTap(memory.locator(".play .scene button").nth(1));
    await expect(memory.locator(".say")).toContainText("No match");
    await expect(memory).toHaveAttribute("moves", "0.1");
    await memory.locator(".play .scene button").nth(2).tap();
    await expect(memory).toHaveAttribute("moves", "0.1.2");

    const guitar = await visit("guitar-chords?view=play");
    await doubleTap(button(guitar, "String 5, A: Fret 3, C"));
    await expect(guitar).toHaveAttribute("moves", "0.3.0.0.0.0");
    await expect(button(guitar, "String 5, A: Fret 3, C")).toHaveAttribute("aria-pressed", "true");

    const squares = await visit("little-squares?view=play&opponent=friend");
    await doubleTap(cell(squares, 0, 0));
    await expect(squares.locator(".say")).toHaveText(/Player 1 filled.*Player 2 to move/);
  });

  test("a swipe up from the board scrolls, and a quick one across draws a full row", async ({ page, visit }) => {
    const widget = await unfold(await visit(`little-squares?view=draw&board=${emptyBoard(10, 10)}`));
    const cells = widget.locator(".editor button");
    await swipe(page, await pointIn(cells.nth(20)), await pointIn(cells.nth(29)), 3);
    const text = emptyBoard(10, 10).split("/").with(2, "##########").join("\n");
    await expect(field(widget, "Board")).toHaveValue(text);
    const from = await pointIn(cells.nth(95));
    const before = await page.evaluate(() => scrollY);
    await swipe(page, from, { x: from.x + 4, y: from.y - 160 });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before + 80);
    await expect(field(widget, "Board")).toHaveValue(text);
  });
});

test("Redo follows Undo and going back, and never leads into an old game", async ({ visit }) => {
  const widget = await visit("little-squares?view=play&board=../..");
  await playCell(widget, 0, 0);
  await button(widget, "Undo").click();
  await button(widget, "New game").click();
  await expect(button(widget, "Redo")).toBeDisabled();

  await playCell(widget, 0, 0);
  await widget.locator('.play [aria-label$="empty"]').first().click();
  await expect(widget.locator(".say")).toContainText("Opponent filled the last cell");
  const moves = await widget.getAttribute("moves");
  await button(widget, "Go back to move 1").press("Enter");
  await expect(widget.locator(".play .target:focus")).toHaveCount(1);
  for (const _ of [1, 2]) await button(widget, "Redo").click();
  await expect(widget).toHaveAttribute("moves", moves);
});

test("shuffling the simulation leaves the game's deal alone", async ({ visit }) => {
  const widget = await visit("perfect-memory?view=play&rows=4&cols=4&coach");
  const cards = widget.locator(".play .scene button");
  for (let card = 0; card < 8; card += 1) await cards.nth(card).click();
  const before = await labelsOf(cards);
  await button(widget, "Explain").click();
  const dots = () => widget.locator(".details .picture").innerHTML();
  const sample = await dots();
  await button(widget, "Shuffle again").click();
  await expect.poll(dots).not.toBe(sample);
  await expect(button(widget, "Shuffle again")).toBeFocused();
  await button(widget, "Play").click();
  await expect.poll(() => labelsOf(cards)).toEqual(before);
});

test("a verdict stands only beside the guess that it is about, and guesses outlast the input", async ({
  page,
  visit,
}) => {
  const widget = await visit("approximate-division?view=play&seed=3");
  const [first, second] = [widget.locator(".challenge").first(), widget.locator(".challenge").last()];
  const [guess, verdict] = [second.getByRole("textbox"), second.getByRole("status")];
  for (const other of ["99", "abc"]) {
    await guess.fill("65");
    await guess.press("Enter");
    await expect(verdict).toContainText("✓ Right");
    await guess.fill(other);
    await expect(verdict).toHaveText("");
  }
  for (const [text, said] of [
    ["0x10", "not a number"],
    ["1,000", "outside the range"],
    ["65", "✓ Right"],
  ]) {
    await guess.fill(text);
    await button(second, "Check").click();
    await expect(verdict).toContainText(said);
  }
  await first.getByRole("textbox").fill("12");
  await field(widget, "b").selectText();
  await page.keyboard.press("Backspace");
  await page.keyboard.type("17");
  await expect(verdict).toContainText("✓ Right");
  await expect(first.getByRole("textbox")).toHaveValue("12");
  await button(widget, "New challenges").click();
  for (const challenge of [first, second]) await expect(challenge.getByRole("textbox")).toHaveValue("");
});

test("a reload or Back straight after quick steps or flips has the last of them", async ({ page, visit }) => {
  // The address catches up on a timer, and here no timer ever runs.
  await page.addInitScript(() => {
    const { setTimeout } = window;
    window.setTimeout = (run, wait) => (wait > 300 ? 0 : setTimeout(run, wait));
  });
  const widget = await drawn(await visit("perfect-memory"));
  await part(widget, "next").click({ clickCount: 3 });
  await expect(page).not.toHaveURL(/step=3/);
  await page.reload();
  expect(await stepOf(await drawn(widget))).toBe(3);
  await expect(page).toHaveURL(/step=3/);

  await button(widget, "Play").click();
  for (const card of [0, 5]) await widget.locator(".play .scene button").nth(card).click();
  await page.goBack();
  await drawn(widget);
  await page.goForward();
  await expect(widget).toHaveAttribute("moves", "0.5");
  await widget.locator(".play .scene button").nth(2).click();
  await page.reload();
  await expect(widget).toHaveAttribute("moves", "0.5.2");
});

for (const [route, pitfall, sentence] of [
  ["perfect-memory?view=play", "Match next turn", /two turns in all/],
  ["approximate-division?b=10000&terms=5&method=fast", "32-bit", /Term 3/],
  ["guitar-chords?chord=E7&view=play", "every note is played", /no string can play|can play any of them/],
  ["little-squares?board=..%23%23/..%23%23/..../....", "win or loss", /in binary/],
]) {
  test(`${route}: a wrong solution leads to the step where it parts from the right one`, async ({ page, visit }) => {
    const widget = await visit(route);
    await button(page.locator(".pitfalls .card", { hasText: pitfall }), "See the right solution’s steps").click();
    await expect(part(widget, "narration")).toContainText(sentence);
    await expect(part(widget, "stage")).toBeInViewport();
  });
}

test("Back keeps the language that was chosen since, and Back and reload keep the scroll position", async ({
  page,
  visit,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  const scroll = () => page.evaluate(() => Math.round(scrollY));
  await visit("");
  await useTool(page, "한국어");
  const link = page.getByRole("main").getByRole("link", { name: "GuitarChords" });
  const pictures = page.locator(".opener .scene, .poster .scene");
  await expect(pictures).toHaveCount(5);
  await link.scrollIntoViewIfNeeded();
  const left = await scroll();
  expect(left).toBeGreaterThan(300);
  await link.click();
  await useTool(page, "English");
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/play with/);
  await expect(pictures).toHaveCount(5);
  await expect.poll(scroll).toBe(left);

  await page.goForward();
  await expect(page.locator(".pitfalls dl").first()).toBeVisible();
  await page.mouse.wheel(0, 1500);
  await expect.poll(scroll).toBe(1500);
  await page.reload();
  await expect(page.locator(".pitfalls dl").first()).toBeVisible();
  await expect.poll(scroll).toBe(1500);
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("a shared link has the language and every option", async ({ browser, page, visit }) => {
  const widget = await visit("guitar-chords?view=play");
  await widget.getByRole("checkbox", { name: "Mark chord notes" }).uncheck();
  await button(page, "한국어").click();
  await button(widget, "공유").click();
  const reader = await browser.newPage({ locale: "en-US" });
  await reader.goto(await widget.locator("dialog textarea[readonly]").inputValue());
  await expect(reader.getByRole("checkbox", { name: "구성음 표시" })).not.toBeChecked();

  const steps = await drawn(await visit("perfect-memory?lang=en"));
  await button(steps, "Code").click();
  await button(steps, "C++").click();
  await steps.getByRole("combobox", { name: "Speed" }).selectOption("2×");
  await button(steps, "Share").click();
  await reader.goto(await steps.locator("dialog textarea[readonly]").inputValue());
  await expect(button(reader, "C++")).toHaveAttribute("aria-pressed", "true");
  await expect(reader.getByRole("combobox", { name: "Speed" })).toHaveValue("2×");
  await reader.close();
});

test("Share holds everything still, and Back closes it", async ({ page, visit }) => {
  await page.clock.install();
  const widget = await drawn(await visit("perfect-memory"));
  const link = widget.locator("dialog textarea[readonly]");
  await button(widget, "Fast").click();
  await part(await drawn(widget), "play").click();
  await button(widget, "Share").click();
  const shared = await link.inputValue();
  await page.clock.runFor(20_000);
  await expect(link).toHaveValue(shared);
  await page.goBack();
  await expect(widget.locator("dialog")).toHaveCount(0);

  await button(widget, "Play").click();
  await button(widget, "Watch optimal play").click();
  await button(widget, "Share").click();
  const game = await link.inputValue();
  await page.clock.runFor(5000);
  await expect(link).toHaveValue(game);
});

test("a link to some steps, or with parts hidden, says so and leads to the whole", async ({ page, visit }) => {
  const widget = await drawn(await visit("perfect-memory?steps=4-8"));
  await expect(page.locator(".excerpt")).toContainText("only steps 5 to 9 of 21");
  await button(page, "Show everything").click();
  await expect(widget.locator(".counter")).toHaveText("5/21");
  await expect(page.locator(".excerpt")).toHaveCount(0);
  await visit("perfect-memory?hide=inputs");
  await button(page, "Show everything").click();
  await expect(part(widget, "inputs")).toBeVisible();
});

test("a large board loses one character to Backspace", async ({ page, visit }) => {
  const widget = await unfold(await drawn(await visit("little-squares")));
  const board = field(widget, "Board");
  const copyAll = async () => {
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.press("ControlOrMeta+c");
    return copied(page);
  };
  const large = emptyBoard(150, 150).replaceAll("/", "\n");
  await paste(board, large);
  await page.keyboard.press("Backspace");
  await expect(widget.getByRole("alert")).toContainText("Row 150 is shorter");
  expect((await copyAll()) === large.slice(0, -1)).toBe(true);
});

test("each visit to the memory game has a new deal, which its link keeps", async ({ page, visit }) => {
  const seeds = new Set();
  for (const _ of [1, 2, 3]) {
    await page.goto("about:blank");
    await button(await visit("perfect-memory"), "Play").click();
    await expect(page).toHaveURL(/seed=\d+/);
    seeds.add(page.url());
  }
  expect(seeds.size).toBeGreaterThan(1);

  // A link with no seed must always get these cards.
  const widget = await visit("perfect-memory?view=play&moves=0.1");
  await expect(widget.locator(".say")).toContainText("No match: triangle and circle");
  await button(widget, "Explain").click();
  await button(widget, "Play").click();
  await expect(widget.locator(".say")).toContainText("No match: triangle and circle");
});
