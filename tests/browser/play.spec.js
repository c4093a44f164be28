// Each game, played to its end by pointer and by keyboard.

import { button, drawn, expect, part, test } from "./fixtures.js";

/** Presses a button in a grid, by pointer or by walking there with the arrow keys. */
async function press(buttons, index, across, byKeyboard) {
  if (!byKeyboard) return buttons.nth(index).click();
  const stop = buttons.and(buttons.page().locator('[tabindex="0"]'));
  await stop.focus();
  const from = await buttons.evaluateAll((all) => all.findIndex((cell) => cell.matches(":focus")));
  const walks = [
    [(index % across) - (from % across), "ArrowLeft", "ArrowRight"],
    [Math.floor(index / across) - Math.floor(from / across), "ArrowUp", "ArrowDown"],
  ];
  for (const [by, back, on] of walks) {
    for (let step = 0; step < Math.abs(by); step += 1) await buttons.page().keyboard.press(by < 0 ? back : on);
  }
  return buttons.page().keyboard.press("Enter");
}

for (const byKeyboard of [false, true]) {
  const how = byKeyboard ? "by keyboard" : "by pointer";
  const use = (control) => (byKeyboard ? control.press("Enter") : control.click());

  test(`PerfectMemory ${how}`, async ({ visit }) => {
    const widget = await visit("perfect-memory?view=play&seed=7");
    const cards = widget.locator(".play .scene button");
    await expect(cards).toHaveCount(8);
    const faces = [];
    for (let card = 0; card < 8; card += 1) {
      await press(cards, card, 4, byKeyboard);
      faces.push(/: (\w+)/.exec(await cards.nth(card).getAttribute("aria-label"))[1]);
    }
    for (const face of new Set(faces)) {
      const pair = [faces.indexOf(face), faces.lastIndexOf(face)];
      if ((await cards.nth(pair[0]).getAttribute("aria-label")).includes("matched")) continue;
      for (const card of pair) await press(cards, card, 4, byKeyboard);
    }
    await expect(widget.locator(".say")).toContainText(/Cleared in \d turns. Optimal play averages 5.924/);
    await expect(widget.locator(".scores .picture")).toContainText("this game");
  });

  test(`LittleSquares ${how}: the marked moves beat the perfect opponent`, async ({ page, visit }) => {
    const widget = await visit("little-squares?view=play&marks");
    const cells = widget.locator(".play button.target");
    const say = widget.locator(".say");
    await expect(say).toContainText("Your turn");
    while ((await say.textContent()).includes("Your turn")) {
      const labels = await cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel));
      const size = labels.some((label) => label.includes("2×2 wins")) ? 2 : 1;
      if (byKeyboard) await widget.locator('.play .target[tabindex="0"]').press(String(size));
      else await button(widget, `${size}×${size}`).click();
      await press(
        cells,
        labels.findIndex((label) => label.includes(`${size}×${size} wins`)),
        4,
        byKeyboard,
      );
      await expect(say).not.toContainText("thinking");
    }
    await expect(say).toContainText("You win!");
    await expect(page).toHaveURL(/moves=/);
  });

  test(`ApproximateDivision ${how}`, async ({ visit }) => {
    const widget = await visit("approximate-division?view=play&seed=3");
    const slider = widget.getByRole("slider", { name: "Terms" });
    await (byKeyboard ? slider.press("Home") : slider.click({ position: { x: 2, y: 16 } }));
    await expect(part(widget, "answer")).toHaveText("0.25");

    const ratio = (b) => 1 - b / 2 ** Math.ceil(Math.log2(b));
    const [fewest, slowest] = await widget.locator(".challenge").all();
    const [, b, digits] = /1\/(\d+).*⁻(.)/.exec(await fewest.textContent());
    const [, low, high] = /(\d+) to (\d+)/.exec(await slowest.textContent()).map(Number);
    const terms = Math.ceil(-"⁰¹²³⁴⁵⁶".indexOf(digits) / Math.log10(ratio(Number(b))));
    const [worst] = Array.from({ length: high - low + 1 }, (_, at) => low + at).sort((x, y) => ratio(y) - ratio(x));
    for (const [challenge, guess, verdict] of [
      [fewest, "many", "“many” is not a number"],
      [fewest, terms - 1, "Not yet"],
      [fewest, terms + 1, "fewer terms"],
      [fewest, terms, "✓ Right"],
      [slowest, high + 1, "outside"],
      [slowest, worst - 1, "Another b"],
      [slowest, worst, "✓ Right"],
    ]) {
      await challenge.getByRole("textbox").fill(String(guess));
      await use(challenge.getByRole(byKeyboard ? "textbox" : "button"));
      await expect(challenge.getByRole("status")).toContainText(verdict);
    }
  });

  test(`GuitarChords ${how}`, async ({ visit }) => {
    const widget = await visit("guitar-chords?view=play&chord=E");
    const hold = async (string, fret) => {
      // Each string has sixteen frets and a mute.
      await press(widget.locator(".scene button"), 17 * (string - 1) + fret, 17, byKeyboard);
    };
    await expect(widget.locator(".say")).toContainText("Not in the chord: A, D, G. Still missing: G♯");
    for (const [string, fret] of [
      [5, 2],
      [4, 2],
      [3, 1],
      [1, 4],
    ])
      await hold(string, fret);
    await expect(widget.locator(".say")).toContainText("Can you hold it with a stretch of 2?");
    await hold(1, 0);
    await expect(widget.locator(".say")).toContainText("no fingering has less stretch");
    await use(button(widget, "Clear"));
    await expect(widget).not.toHaveAttribute("moves");
  });
}

test("a face-down card is the same as any other, whatever the shuffle and whatever was seen", async ({ visit }) => {
  const downs = new Set();
  for (const seed of [1, 2, 3]) {
    const widget = await visit(`perfect-memory?view=play&rows=4&cols=4&seed=${seed}&moves=0.1.2.3.4`);
    await expect(widget).toHaveAttribute("seed", String(seed));
    await expect(widget.locator(".say")).toContainText("First card");
    // A card's shapes lie between its back and the next card's.
    const cards = await widget.locator(".play .picture").evaluate(({ children }) => {
      const cards = [];
      for (const shape of children) {
        if (shape.dataset.fill === "muted") cards.push("");
        cards[cards.length - 1] += shape.outerHTML.replace(/style=".*?"/, "");
      }
      return cards;
    });
    const labels = await widget.locator(".play .scene button").evaluateAll((all) => all.map((card) => card.ariaLabel));
    expect(cards).toHaveLength(16);
    for (const [card, label] of labels.entries()) if (label.endsWith(": face down")) downs.add(cards[card]);
  }
  expect(downs.size).toBe(1);
});

test("the coach points out a wasted flip, and Explain opens on the position", async ({ visit }) => {
  const widget = await visit("perfect-memory?view=play&rows=4&cols=4&seed=1&coach&moves=0.1.0");
  await expect(widget.locator(".say")).toContainText("flip an unseen card first");
  await expect(widget.getByRole("button", { name: /Card 2: face down, seen to be/ })).toBeVisible();
  await button(widget, "Explain").click();
  await expect(part(widget, "narration")).toContainText("16 cards with 2 known");
});

test("Explain opens on the frets that are held, and Play still holds them", async ({ visit }) => {
  const widget = await visit("guitar-chords?view=play&chord=C&moves=0.0.2.0.1");
  await expect(widget.locator(".say")).toContainText("Not in the chord: A");
  await button(widget, "Explain").click();
  await expect(part(widget, "narration")).toContainText("Frets 1 to 2: string 5 (A) has no chord note here");
  await button(widget, "Play").click();
  await expect(button(widget, "String 4, D: Fret 2, E")).toHaveAttribute("aria-pressed", "true");
});

test("perfect play can be watched to its end", async ({ page, visit }) => {
  await page.clock.install();
  const widget = await visit("perfect-memory?view=play&rows=2&cols=3");
  await button(widget, "Watch optimal play").click();
  await page.clock.runFor(10_000);
  await expect(widget.locator(".say")).toContainText(/Cleared in [345] turns.*Every flip was optimal/);
});

test("LittleSquares explains an illegal move, undoes, and goes back to the losing move", async ({ page, visit }) => {
  const widget = await visit("little-squares?view=play&board=../..");
  const [cells, say] = [widget.locator(".play button.target"), widget.locator(".say")];
  await cells.nth(0).click();
  await expect(say).toContainText("Your turn");
  await cells.nth(0).click();
  await expect(say).toContainText("already filled");
  const moves = await widget.getAttribute("moves");
  await button(widget, "Undo").click();
  await expect(widget).not.toHaveAttribute("moves");
  await button(widget, "Redo").click();
  await expect(widget).toHaveAttribute("moves", moves);

  await expect(widget.getByLabel("Who wins from the start")).toHaveText("first");
  await button(widget, "Explain").click();
  await drawn(widget);
  await expect(part(widget, "answer")).toHaveText("second");
  await expect(part(widget, "answer")).toHaveAccessibleName("Who wins");
  await button(widget, "Play").click();
  await expect(page).toHaveURL(new RegExp(`moves=${moves}`));
  await page.reload();
  await widget
    .getByRole("button", { name: /empty$/ })
    .first()
    .click();
  await button(widget, "Go back to move 1").click();
  await button(widget, "2×2").click();
  await cells.nth(3).hover();
  const [preview, one] = [await widget.locator(".preview:visible").boundingBox(), await cells.nth(0).boundingBox()];
  expect(Math.min(preview.width, preview.height)).toBeGreaterThan(1.8 * one.width);
  await cells.nth(3).click();
  await expect(say).toContainText("You win!");

  await widget.getByRole("combobox", { name: "Who starts" }).selectOption("Opponent starts");
  await expect(say).toContainText("Opponent filled the last cell");
});

test("a block's mark places that block, and the marks come with the strips' values", async ({ visit }) => {
  const widget = await visit("little-squares?view=play&marks&opponent=friend");
  await expect(widget.locator(".coaching")).toContainText("3 ⊕ 1 = 2");
  await expect(widget.locator(".say")).not.toContainText("Only");
  await button(widget, "2×2").click();
  await widget.locator("[data-target=mark1]").click();
  await expect(widget.locator(".coaching")).toContainText("1 ⊕ 1 = 0");
  await button(widget, "Undo").click();
  await button(widget, "1×1").click();
  await widget
    .locator(".play button.target")
    .first()
    .click({ position: { x: 9, y: 9 } });
  await expect(widget.locator(".say")).toContainText("Move 1, the 1×1 at row 1, column 1, gave the win away");
});

test("Real guitar follows the tuning and the capo, and says why there is no shape", async ({ visit }) => {
  const widget = await visit("guitar-chords?view=play&chord=C");
  const best = widget.locator(".real button").first();
  await expect(best).toHaveAccessibleName("Frets × 3 2 0 1 0, fingers 3 2 1");
  await widget.getByRole("combobox", { name: "Capo" }).selectOption("Capo 3");
  await expect(best).toHaveAccessibleName(/Frets × 0 2 2 2 0/);
  await widget.getByRole("combobox", { name: "Capo" }).selectOption("No capo");
  await widget.getByRole("combobox", { name: "Tuning" }).selectOption("Ukulele");
  await expect(best).toHaveAccessibleName("Frets 0 0 0 3, fingers 3");

  const open = widget.getByRole("button", { name: /: Open/ }).first();
  const before = (await open.boundingBox()).x;
  await widget.getByRole("checkbox", { name: "Left-handed" }).check();
  expect((await open.boundingBox()).x).toBeGreaterThan(before + 500);

  await widget.getByRole("textbox", { name: "Chord" }).fill("C9");
  await expect(best).toBeVisible();
  await widget.getByRole("textbox", { name: "Chord" }).fill("C13b5b9");
  await expect(widget.locator(".real")).toContainText("need 5 strings");
});
