import { emptyBoard } from "../support/data.js";
import { button, drawn, expect, pointIn, swipe, test } from "./fixtures.js";

const tag = (attributes) => `<upsolve-little-squares ${attributes}></upsolve-little-squares>`;
const cell = (widget, row, col) => widget.getByRole("button", { name: new RegExp(`^Row ${row}, column ${col}\\b`) });

async function clickAt(locator, across, down) {
  const { x, y } = await pointIn(locator, across, down);
  await locator.page().mouse.click(x, y);
}

test("the board figure is a whole game: a block, the reply, undo and a win", async ({ post }) => {
  const widget = await drawn(await post(tag('figure="board" board="../.."')));
  await clickAt(cell(widget, 1, 1), 0.03, 0.95);
  await expect(widget).toHaveAttribute("moves", /^0\.\d$/);
  await expect(button(widget, "Fill 2×2")).toHaveAttribute("aria-disabled", "true");
  await button(widget, "Undo").click();
  await button(widget, "Fill 2×2").click();
  await cell(widget, 2, 2).press("Enter");
  await expect(widget.locator(".narration")).toContainText("You win!");
  await button(widget, "New game").click();
  await expect(widget).not.toHaveAttribute("moves");
});

test("pressing a cell of a figure changes the board and its sum, and can be undone", async ({ post }) => {
  const widget = await drawn(await post(tag('figure="xor" board="...#/..##/..../...."')));
  await expect(widget.locator(".formula")).toHaveText("3 ⊕ 1 = 2 → first");
  await clickAt(cell(widget, 1, 3), 0.95, 0.05);
  await expect(widget.locator(".formula")).toHaveText("2 ⊕ 1 = 3 → first");
  await button(widget, "Undo").click();
  await expect(widget.locator(".formula")).toHaveText("3 ⊕ 1 = 2 → first");
});

test("Nim is won by evening the heaps, and lost otherwise", async ({ post }) => {
  const widget = await drawn(await post(tag('figure="nim" board="...#/..##/..../...."')));
  await button(widget, "Take 1 from heap 1").click();
  await expect(widget.locator(".formula")).toHaveText("1 ⊕ 1 = 0");
  await button(widget, "Take 1 from heap 2").click();
  await expect(widget.locator(".narration")).toContainText("The opponent took the last stone");
  await button(widget, "New game").click();
  await button(widget, "Take 2 from heap 1").click();
  await expect(widget.locator(".formula")).toHaveText("0 ⊕ 1 = 1");
  await button(widget, "Take 1 from heap 2").click();
  await expect(widget.locator(".narration")).toContainText("You win!");
});

test("the heaps figure plays the author's heaps, and keeps the XOR to itself", async ({ post }) => {
  const widget = await drawn(await post(tag('figure="heaps" heaps="3 5"')));
  await button(widget, "Take 1 from heap 2").click();
  await expect(widget.locator(".narration")).toHaveText("The opponent took 1 from heap 2. Your turn.");
  await expect(widget.locator(".figure")).not.toContainText(/XOR|⊕/);
  await widget.evaluate((element) => element.setAttribute("figure", "nim"));
  await expect(widget.locator(".formula")).toHaveText("3 ⊕ 3 = 0");
  await widget.evaluate((element) => element.setAttribute("heaps", "3 16"));
  await expect(widget.getByRole("status")).toContainText("up to 15 stones");
});

test("a Nim question is answered on its stones, and a wrong take can be changed", async ({ post }) => {
  const widget = await post(tag('question="three-heaps" seed="6"'));
  await button(widget, "Take 3 from heap 1").click();
  await expect(widget.getByRole("status")).toContainText("That leaves 2, 2, 4, whose XOR is 4.");
  await button(widget, "Take 1 from heap 2").press("Enter");
  await expect(widget.getByRole("status")).toContainText("Right. Taking 1 from heap 2 leaves 5, 1, 4.");
});

test("the graph explains any position that is pressed, and says which boards suit it", async ({ post }) => {
  const widget = await drawn(await post(tag('figure="graph" board="../.."')));
  await expect(widget.locator("button.target")).toHaveCount(16);
  await button(widget, "Position ##/.. L").click();
  await expect(widget.locator(".narration")).toContainText("with 2 empty cells, is losing");
  await button(widget, "Grundy values").click();
  await button(widget, "Position ../.. 2").click();
  await expect(widget.locator(".formula")).toHaveText("mex{0, 1} = 2");
  await widget.evaluate((element) => element.setAttribute("board", "..../...."));
  await expect(widget.getByRole("status")).toContainText("at most 5 empty cells");
});

test("a 10 × 10 game takes every click in its own cell, however far off centre", async ({ page, post }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  const widget = await post(tag(`view="play" opponent="friend" board="${emptyBoard(10, 10)}"`));
  await cell(widget, 10, 10).scrollIntoViewIfNeeded();
  const boxes = await widget
    .locator(".play button.target")
    .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().toJSON()));
  for (const [index, { x, y, width, height }] of boxes.entries())
    await page.mouse.click(x + (index % 2 ? 0.94 : 0.06) * width, y + (index % 3 ? 0.94 : 0.06) * height);
  await expect(widget).toHaveAttribute("moves", boxes.map((_, index) => 2 * index).join("."));
  await expect(widget.locator(".say")).toHaveText(/^Player 2 filled the last cell, and wins\./);
  await expect(widget.locator(".say")).not.toContainText("start");
});

test("a block with no room says so", async ({ post }) => {
  const widget = await post(tag('view="play" square="2" board=".#../...."'));
  await cell(widget, 1, 1).click();
  await expect(widget.locator(".say")).toContainText("has no room here");
});

test.describe("drawing on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });
  const rowsOf = (widget) => widget.evaluate((element) => element.getAttribute("board").split(/[\n/]/));

  test("a swipe up scrolls, a quick drag fills a whole row, and Undo takes the stroke back", async ({ page, post }) => {
    const widget = await post(`${tag(`view="draw" board="${emptyBoard(10, 10)}"`)}<p style="height:200vh">`);
    const start = await pointIn(cell(widget, 9, 5));
    await swipe(page, start, { x: start.x + 10, y: start.y - 150 });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect((await rowsOf(widget)).join("")).not.toContain("#");

    await page.reload();
    await swipe(page, await pointIn(cell(widget, 6, 1)), await pointIn(cell(widget, 6, 10)), 3);
    await expect
      .poll(async () => (await rowsOf(widget)).slice(4, 7))
      .toEqual(["..........", "##########", ".........."]);
    await widget.locator(".sizes").getByRole("button", { name: "Undo" }).tap();
    await expect.poll(async () => (await rowsOf(widget)).join("")).not.toContain("#");
  });

  test("the size control keeps the drawing, and stays under the finger", async ({ post }) => {
    const widget = await post(tag('view="draw" board="#./.."'));
    const before = await button(widget, "Add a row").boundingBox();
    for (const name of ["Add a row", "Add a row", "Add a column"]) await button(widget, name).tap();
    expect(await rowsOf(widget)).toEqual(["#..", "...", "...", "..."]);
    expect(await button(widget, "Add a row").boundingBox()).toEqual(before);
    await expect(widget.locator(".editor text")).toHaveText(["3", "2"]);
  });
});
