// A reader who looks elsewhere for a moment finds their work as they left it.

import { button, drawn, expect, test, widgetIn } from "./fixtures.js";

test("the home page's game survives its own link, Back and reload", async ({ page, visit }) => {
  const game = await visit("");
  await button(game, "Row 1, column 2, empty").click();
  await expect(game).toHaveAttribute("moves", /^2\.\d+$/);
  const moves = await game.getAttribute("moves");
  await page.getByRole("link", { name: /See how to win/ }).click();
  await expect(page.locator(".lesson h1")).toBeVisible();
  await page.goBack();
  await expect(game).toHaveAttribute("moves", moves);
  await page.reload();
  await expect(button(game, "Row 1, column 2, filled")).toBeVisible();
});

test("the menu of problems returns to the board and the game that were left", async ({ page, visit }) => {
  const widget = await visit("little-squares?view=play&opponent=friend&board=..../....");
  await button(widget, "Row 1, column 1, empty").click();
  for (const [from, to] of [
    ["LittleSquares", "GuitarChords"],
    ["GuitarChords", "LittleSquares"],
  ]) {
    await page.getByRole("button", { name: from }).click();
    await page.getByRole("link", { name: to }).click();
  }
  await expect(button(widgetIn(page), "Row 1, column 1, filled")).toBeVisible();
  await expect(widget.locator(".play button.target")).toHaveCount(8);
});

test("Undo after a look at the contest's rules brings back a shape's mutes and capo", async ({ visit }) => {
  const widget = await visit("guitar-chords?view=play&chord=E&rules=guitar&capo=2&moves=99.99.0.2.3.2");
  await button(widget, "Contest rules").click();
  await expect(widget).not.toHaveAttribute("capo");
  await button(widget.locator(".game"), "Undo").click();
  await expect(widget).toHaveAttribute("capo", "2");
  await expect(widget).toHaveAttribute("moves", "99.99.0.2.3.2");
});

test("Explain from half a turn says that the table has whole turns", async ({ visit }) => {
  const widget = await drawn(await visit("perfect-memory?seed=113394&moves=0.1.2&position"));
  await expect(widget.locator(".position")).toContainText("only whole turns");
  await widget.evaluate((element) => element.setAttribute("moves", "0.1"));
  await expect(widget.locator(".position")).toHaveText(/^(?!.*whole turns)\s*Your game is in the cell/s);
});

test("a held answer is not told by the guitar's coach", async ({ post }) => {
  const widget = await post('<upsolve-guitar-chords view="play" suspense></upsolve-guitar-chords>');
  await widget.evaluate((element) => element.setAttribute("moves", "0.3.2"));
  await expect(widget.locator(".say")).toHaveText("That is the chord. Can you hold it with less stretch?");
  await expect(button(widget, "Show a best fingering")).toHaveCount(0);
});

test("on a laptop, the note about a game leaves the controls in sight", async ({ visit }) => {
  for (const game of [
    "perfect-memory?seed=3&moves=0.2.1.3",
    "little-squares?moves=0.19",
    "guitar-chords?moves=0.3.2.0.0.0",
  ]) {
    const widget = await drawn(await visit(`${game}&position`));
    await expect(widget.page()).toHaveTitle(new RegExp(game.split("-")[0], "i"));
    await expect(widget.locator(".position")).toBeInViewport({ ratio: 1 });
    await expect(button(widget, "Next step")).toBeInViewport({ ratio: 1 });
  }
});
