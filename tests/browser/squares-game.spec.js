// LittleSquares in Play, in Draw and on the home page: nothing is lost, and nothing misleads.

import { button, drawn, expect, part, pointIn, test } from "./fixtures.js";

const cell = (widget, row, col) => widget.getByRole("button", { name: new RegExp(`^Row ${row}, column ${col}\\b`) });
const say = (widget) => widget.locator(".say");

const NEW_BOARDS = {
  drawn: async (widget) => {
    await button(widget, "Draw").click();
    await cell(widget, 4, 4).click();
  },
  "picked from the examples": (widget) => widget.getByRole("combobox", { name: "Examples" }).selectOption({ index: 2 }),
};

for (const [how, change] of Object.entries(NEW_BOARDS)) {
  test(`a board that was ${how} outlasts an Undo into the old game`, async ({ visit }) => {
    const widget = await visit("little-squares?view=play");
    await cell(widget, 1, 1).click();
    await expect(widget).toHaveAttribute("moves", /^0\.\d+$/);
    const moves = await widget.getAttribute("moves");
    await change(widget);
    await expect(widget).not.toHaveAttribute("moves");
    const board = await widget.getAttribute("board");
    await button(widget, "Play").click();
    await button(widget, "Undo").click();
    await expect(widget).toHaveAttribute("moves", moves);
    await button(widget, "Redo").click();
    await expect(widget).toHaveAttribute("board", board);
    await expect(widget).not.toHaveAttribute("moves");
  });
}

test("a game that the opponent started comes back after New game, once the opponent has moved again", async ({
  visit,
}) => {
  const widget = await visit("little-squares?view=play&starter=opponent");
  await expect(say(widget)).toContainText("Your turn");
  await widget
    .getByRole("button", { name: /empty$/ })
    .first()
    .click();
  await expect(widget).toHaveAttribute("moves", /^\d+\.\d+\.\d+$/);
  const moves = await widget.getAttribute("moves");
  for (const back of ["Bring it back", "Undo"]) {
    await button(widget, "New game").click();
    await expect(widget).toHaveAttribute("moves", /^\d+$/);
    await button(widget, back).click();
    await expect(widget).toHaveAttribute("moves", moves);
  }
});

test("the losing move is marked, at the end and after going back to it", async ({ page, visit }) => {
  const widget = await visit("little-squares?view=play&board=..../..##&moves=4.0.2.6.8.10");
  await expect(say(widget)).toContainText("gave the win away");
  const [, number, row, col] = /Move (\d), the 1×1 at row (\d), column (\d)/.exec(await say(widget).textContent());
  const expectMark = async () => {
    const ring = widget.locator(".play rect[data-stroke=red]");
    const [mark, middle] = [await pointIn(ring), await pointIn(cell(widget, row, col))];
    expect(Math.hypot(mark.x - middle.x, mark.y - middle.y)).toBeLessThan(2);
    await expect(widget.locator(".play rect[data-stroke=ink]")).toHaveCount(0);
  };
  await expectMark();
  await button(widget, `Go back to move ${number}`).click();
  await expect(page).toHaveURL(/redo=/);
  await page.reload();
  await expect(say(widget)).toContainText(`Last time, move ${number} was the 1×1 at row ${row}, column ${col}`);
  await expectMark();
});

test("a slip is named, and told before the reply to it", async ({ visit }) => {
  const widget = await visit("little-squares?view=play&marks");
  await cell(widget, 1, 1).click();
  await expect(say(widget)).toHaveText(/^Move 1, the 1×1 at row 1, column 1, gave the win away\. Opponent filled/);
});

test("Draw shows the starting board, wherever the game stands", async ({ visit }) => {
  const widget = await visit("little-squares?view=play&opponent=friend&board=..../....&moves=0");
  await button(widget, "Explain").click();
  await expect(widget.locator(".position")).toBeVisible();
  await button(widget, "Draw").click();
  await expect(cell(widget, 1, 1)).toHaveAttribute("aria-pressed", "false");
  await cell(widget, 2, 4).click();
  await expect(widget).toHaveAttribute("board", "....\n...#");
});

test("with marks, a press places the chosen size, and a block's mark its own block", async ({ page, visit }) => {
  const widget = await visit("little-squares?view=play&marks&opponent=friend&board=..../....");
  const corner = await pointIn(cell(widget, 1, 1), 0.95, 0.95);
  await page.mouse.click(corner.x, corner.y);
  await expect(widget).toHaveAttribute("moves", "0");
  await button(widget, "Undo").click();
  await cell(widget, 1, 1).press("2");
  await expect(button(widget, "2×2")).toHaveAttribute("aria-pressed", "true");
  const overNext = await pointIn(cell(widget, 2, 2), 0.05, 0.05);
  await page.mouse.click(overNext.x, overNext.y);
  await expect(widget).toHaveAttribute("moves", "1");
});

test("the marks say so when only the other size wins, and the figure draws them with the values", async ({ post }) => {
  const widget = await drawn(
    await post('<upsolve-little-squares figure="board" board="../.." marks></upsolve-little-squares>'),
  );
  await expect(part(widget, "narration")).toContainText("Only a 2×2 wins here.");
  await expect(widget.locator(".picture text")).toHaveText(["2", "×", "×", "×", "×", "A 1×1 here: ✓ wins, × loses"]);
  await cell(widget, 1, 1).press("2");
  await expect(widget.locator(".picture text")).toHaveText(["2", "✓", "A 2×2 here: ✓ wins, × loses"]);
});

test("the focus shows on the reader's own block, and a tap between two strips lands", async ({ page, visit }) => {
  const widget = await visit("little-squares?view=play&opponent=friend&board=../../../..&moves=1");
  await cell(widget, 1, 1).press("ArrowRight");
  await expect(cell(widget, 1, 2)).toBeFocused();
  await expect(cell(widget, 1, 2)).toHaveCSS("box-shadow", /rgb\(255, 255, 255\).* inset/);
  const [above, below] = [await cell(widget, 2, 1).boundingBox(), await cell(widget, 3, 1).boundingBox()];
  expect(below.y - above.y - above.height).toBeLessThan(0.5);
  await page.mouse.click(below.x + 9, below.y + 1);
  await expect(widget).toHaveAttribute("moves", "1.8");
});

test("the home page starts a new game where a link's moves cannot be played", async ({ page, visit }) => {
  for (const moves of ["999.abc", "999", "2.2"]) {
    await page.goto("about:blank");
    const game = await visit(`?moves=${moves}`);
    await cell(game, 1, 2).click();
    await expect(page).toHaveURL(/moves=2\.\d+$/);
  }
});
