// PerfectMemory's figures and walk-throughs: live, and true to their numbers.

import { button, drawn, expect, part, pointIn, stepOf, swipe, test } from "./fixtures.js";

const memory = (attributes = "") => `<upsolve-perfect-memory ${attributes}></upsolve-perfect-memory>`;
const textIn = (widget, text) => widget.locator(".scene text").getByText(text, { exact: true }).first();
const formula = (widget) => widget.locator(".formula");

test("a figure says what would suit it", async ({ page, post }) => {
  await post(
    ["tree", "blocks", "distribution", "growth", "deals", "state"]
      .map((name) => memory(`figure="${name}" rows="500" cols="500"`))
      .join(""),
  );
  await expect(page.getByRole("status")).toHaveText([
    /6 cards/,
    /100 cards/,
    /400 cards/,
    /100,000 cards/,
    / 6 cards/,
    /24 cards/,
  ]);
});

test("outcomes follow the known cards, and each can be pressed", async ({ page, post }) => {
  const widget = await drawn(await post(memory('figure="outcomes" rows="2" cols="3"')));
  await expect(formula(widget)).toContainText("≈ 3.86667");
  const { x, y } = await pointIn(button(widget, "Match next turn"), 0.95, 0.1);
  await page.mouse.click(x, y);
  await expect(formula(widget)).toHaveText("p = 4/5 × 1/4 = 1/5");
  await widget.getByRole("slider", { name: "Known" }).press("Home");
  await expect(widget).toHaveAttribute("known", "0");
  await expect(part(widget, "narration")).toContainText("cannot happen");
});

test("a game of the tree is picked by keyboard, and let go again", async ({ page, post }) => {
  const widget = await drawn(await post(memory('figure="tree" rows="2" cols="3"')));
  await widget.locator(".scene button").first().press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(formula(widget)).toHaveText("p = 1/5 × 2/3 = 2/15");
  await page.keyboard.press("Enter");
  await expect(formula(widget)).toContainText("= 13/3");
});

for (const attributes of ['figure="table" step="13"', 'step="13"']) {
  test(`with ${attributes}, the number in a coloured cell goes to that cell's step`, async ({ page, post }) => {
    const widget = await drawn(await post(memory(attributes)));
    const { x, y } = await pointIn(textIn(widget, /^2\.6+7$/), 0.8, 0.4);
    await page.mouse.click(x, y);
    expect(await stepOf(widget)).toBe(10);
    await expect(formula(widget)).toContainText("E(4, 0) =");
  });
}

for (const attributes of ['figure="table"', 'hide="details"']) {
  test(`with ${attributes}, a double click on a cell stays on that cell`, async ({ page, post }) => {
    // The window moves under the pointer after the first click.
    const widget = await drawn(await post(memory(`${attributes} rows="4" cols="4" step="45"`)));
    const { x, y } = await pointIn(textIn(widget, /^9\.34/));
    await page.mouse.dblclick(x, y);
    await expect(formula(widget)).toContainText("E(14, 3)");
  });
}

for (const width of [320, 360]) {
  test(`at ${width} px in a wide font, no formula of a walk-through takes over two lines`, async ({ page, visit }) => {
    await page.setViewportSize({ width, height: 640 });
    for (const query of ["cols=4", "rows=4&cols=4", "rows=50&cols=50", "rows=50&cols=50&method=fast"]) {
      const widget = await drawn(await visit(`perfect-memory?${query}&hide=details`));
      const long = await widget.evaluate(async (element) => {
        element.style.setProperty("--upsolve-font", "DejaVu Sans");
        const long = [];
        const { stepCount } = element;
        for (let step = 0; step < stepCount; step += step < 50 ? 1 : Math.ceil(stepCount / 11)) {
          element.step = step;
          await Promise.resolve();
          const line = element.shadowRoot.querySelector(".formula");
          if (line.offsetHeight > 2.5 * Number.parseFloat(getComputedStyle(line).lineHeight))
            long.push(line.textContent);
        }
        return long;
      });
      expect(long).toEqual([]);
    }
  });
}

test("the keyboard reaches every row of a large table", async ({ post }) => {
  const widget = await drawn(await post(memory('figure="table" rows="4" cols="13" step="6"')));
  await widget.getByRole("slider", { name: "Cards" }).press("End");
  await expect(formula(widget)).toContainText("E(52, 1) ≈");
  await button(widget, "E(52, 0)").press("Enter");
  await expect(formula(widget)).toContainText("≈ 41.4435");
});

test("blocks count the turns of the game that is dealt from their seed", async ({ page, post, visit }) => {
  const widget = await drawn(await post(memory('figure="blocks" rows="2" cols="4" seed="3"')));
  const place = await button(widget, "Shuffle").boundingBox();
  await button(widget, "Shuffle").click();
  await expect(widget).toHaveAttribute("seed", "4");
  expect(await button(widget, "Shuffle").boundingBox()).toEqual(place);
  const turns = (await formula(widget).textContent()).split(" = ")[1];
  await page.clock.install();
  const game = await visit("perfect-memory?view=play&seed=4");
  await button(game, "Watch optimal play").click();
  await page.clock.runFor(15_000);
  await expect(game.locator(".say")).toContainText(`Cleared in ${turns} turns`);
});

test("a bar gives the chance of that score or better, and games can be simulated", async ({ page, post }) => {
  const widget = await drawn(await post(memory('figure="distribution" rows="2" cols="3"')));
  const { x, y } = await pointIn(button(widget, "4 turns: 53%"), 0.05, 0.1);
  await page.mouse.click(x, y);
  await expect(part(widget, "narration")).toContainText("at most 4 turns is 60%");
  await widget.getByRole("slider", { name: "Games" }).press("End");
  await expect(part(widget, "narration")).toContainText(/10,000 shuffled games, which average 4\.3/);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("a finger drags along the curve, and scrolls past it", async ({ page, post }) => {
    const widget = await drawn(await post(`${memory('figure="growth"')}<div style="height:200vh"></div>`));
    const plot = widget.locator(".scene");
    await swipe(page, await pointIn(plot, 0.3, 0.3), await pointIn(plot, 0.97, 0.3));
    await expect(part(widget, "narration")).toContainText("8 pairs take 12.393 turns");
    const from = await pointIn(plot, 0.3, 0.9);
    await swipe(page, from, { ...from, y: from.y - 150 });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await expect(widget).toHaveAttribute("at", "8");
  });

  test("a tap in a block's corner explains that block", async ({ page, post }) => {
    const widget = await drawn(await post(memory('figure="blocks" rows="4" cols="4" seed="3"')));
    const { x, y } = await pointIn(button(widget, "Block 1: 4 cards, lucky, 2 turns"), 0.95, 0.9);
    await page.touchscreen.tap(x, y);
    await expect(formula(widget)).toHaveText("4/2 = 2");
  });
});

/** Runs in the page: each label of the row of cards, with how many cards are over it and how far off centre it is. */
function labelsOf(element) {
  const shapes = [...element.shadowRoot.querySelector(".scene svg").children];
  const labels = [];
  let cards = [];
  for (const shape of shapes) {
    const { left, right } = shape.getBoundingClientRect();
    if (shape.dataset.fill && shape.tagName === "rect") cards.push((left + right) / 2);
    if (shape.tagName !== "text") continue;
    if (!/^(gone|known|unseen) \d/.test(shape.textContent)) break;
    labels.push([shape.textContent, cards.length, Math.abs(cards[0] + cards.at(-1) - left - right) < 3]);
    cards = [];
  }
  return labels;
}

for (const [attributes, counts] of [
  ['rows="4" cols="4" step="6"', { gone: 14, known: 1, unseen: 1 }],
  ['rows="4" cols="4" step="45"', { known: 4, unseen: 12 }],
  ['rows="2" cols="4" step="0"', { gone: 2, known: 1, unseen: 5 }],
]) {
  test(`with ${attributes}, every card is there, over its own label`, async ({ post }) => {
    const widget = await drawn(await post(memory(attributes)));
    const expected = Object.entries(counts).map(([name, count]) => [`${name} ${count}`, count, true]);
    expect(await widget.evaluate(labelsOf)).toEqual(expected);
  });
}

test("the sentences of 50 × 50 fit their box at 320 px in a wide font", async ({ page, visit }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  const widget = await drawn(await visit("perfect-memory?rows=50&cols=50&hide=details"));
  const overflows = await widget.evaluate(async (element) => {
    element.style.setProperty("--upsolve-font", "DejaVu Sans");
    const overflows = [];
    for (const step of [0, 1, 2, 3, 4, 5, 6, 7, 300_000, 500_000, 783_000, 783_128, 783_129, 783_130, 783_131]) {
      element.step = step;
      await Promise.resolve();
      const { scrollHeight, clientHeight } = element.shadowRoot.querySelector(".narration");
      if (scrollHeight > clientHeight + 1) overflows.push(step);
    }
    return overflows;
  });
  expect(overflows).toEqual([]);
});

test("one pair takes “1 turn”, wherever it is said", async ({ page, post }) => {
  const shown = ["outcomes", "tree", "table", "blocks", "growth", "distribution", "deals"].map(
    (name) => `figure="${name}"`,
  );
  const all = [...shown, 'step="last"', 'step="last" method="fast"'];
  await post(all.map((attributes) => memory(`${attributes} rows="1" cols="2" at="1" games="10"`)).join(""));
  for (const widget of await page.locator("upsolve-perfect-memory").all()) {
    await widget.scrollIntoViewIfNeeded();
    await drawn(widget);
    expect(await widget.evaluate((element) => element.shadowRoot.textContent)).not.toMatch(
      /(?<![\d.,/])1 (turns|pairs|cards|values|games)/,
    );
  }
});

test("Explain says that located pairs were set aside", async ({ visit }) => {
  // The third and fourth cards of this deal are a pair. They are flipped in different turns.
  const widget = await visit("perfect-memory?view=play&rows=4&cols=4&seed=3&moves=0.2.1.3");
  await button(widget, "Explain").click();
  await expect(widget.locator(".position")).toContainText(/14 cards with 2 known.*1 more pair\..*set aside/);
});

test("hide takes the parts of the game away", async ({ post }) => {
  const widget = await post(memory('view="play" rows="1" cols="2" moves="0.1"'));
  const parts = widget.locator(".game [data-part]:visible");
  await expect(parts).toHaveCount(5);
  await widget.evaluate((element) => element.setAttribute("hide", "controls narration details answer"));
  await expect(parts).toHaveCount(0);
  await expect(widget.locator(".play .scene button")).toHaveCount(2);
});

test("the cards can be played by pointer and keyboard, and only the coach shows those that were seen", async ({
  post,
}) => {
  const widget = await drawn(await post(memory('figure="cards" rows="2" cols="2" seed="3"')));
  const cards = widget.locator(".scene button");
  await cards.nth(0).click();
  await cards.nth(0).click();
  await expect(widget).toHaveAttribute("moves", "0");
  await cards.nth(1).press("Enter");
  await cards.nth(2).click();
  await expect(cards.nth(0)).toHaveAccessibleName("Card 1: face down");
  await widget.evaluate((element) => element.setAttribute("coach", ""));
  await expect(cards.nth(0)).toHaveAccessibleName(/face down, seen to be/);
  await button(widget, "New game").click();
  await expect(part(widget, "narration")).toContainText("There are 2 pairs to find.");
  await button(widget, "Undo").click();
  await expect(widget).toHaveAttribute("moves", "0.1.2");
  await expect(widget).toHaveAttribute("seed", "3");
  await button(widget, "Redo").click();
  await expect(widget).not.toHaveAttribute("moves");
});
