// What must hold of every step of all eight walk-throughs.

import { emptyBoard, isThorough, METHODS } from "../support/data.js";
import { relationsIn } from "../support/formula.js";
import { useWideFont } from "../support/reader.js";
import { drawn, expect, test } from "./fixtures.js";

/** The opening example, the largest contest input, and the edges. */
const INPUTS = {
  "perfect-memory": [{}, { rows: 50, cols: 50 }, { rows: 1, cols: 2 }, { rows: 2, cols: 5 }, { rows: 4, cols: 4 }],
  "approximate-division": [
    {},
    { a: 9999, b: 10000, terms: 20 },
    { a: 1, b: 8193, terms: 19 },
    { a: 7, b: 8, terms: 5 },
    { a: 1, b: 1, terms: 1 },
  ],
  "guitar-chords": [
    {},
    { chord: "C D E F# G# A#" },
    { chord: "A9" },
    { strings: "E F", chord: "F# D#" },
    { strings: "E", chord: "{E}" },
  ],
  "little-squares": [
    {},
    { board: emptyBoard(10, 10) },
    { board: `.#.#.#.#.#/.........#/${emptyBoard(7, 10)}` },
    { board: "#" },
  ],
};
const MOST_STEPS = isThorough ? 40 : 16;

/** Runs in the page: goes to each of `steps`, and reports what is shown. It measures nothing, so it needs no layout. */
async function read(element, steps) {
  const $ = (selector) => element.shadowRoot.querySelector(selector);
  const shapeOf = (shape) =>
    [...shape.attributes].map(({ name, value }) => `${name}=${value}`).sort() + shape.textContent;
  const looks = [];
  for (const step of steps) {
    element.step = step;
    await Promise.resolve();
    looks.push({
      step,
      picture: [...$(".scene svg").children].map(shapeOf).join("\n"),
      description: $(".scene svg").getAttribute("aria-label"),
      why: $(".narration p").textContent.replace($(".narration .unseen").textContent, ""),
      formula: $(".formula").textContent,
      litLines: element.shadowRoot.querySelectorAll(".current").length,
    });
  }
  return looks;
}

/** Runs in the page: those of `steps` that light no line of the listing. */
async function unlit(element, steps) {
  const found = [];
  for (const step of steps) {
    element.step = step;
    await Promise.resolve();
    if (!element.shadowRoot.querySelector(".current")) found.push(step);
  }
  return found;
}

/** Runs in the page: goes to each of `steps`, and reports how it fits. */
async function measure(element, steps) {
  const $ = (selector) => element.shadowRoot.querySelector(selector);
  const looks = [];
  for (const step of steps) {
    element.step = step;
    await Promise.resolve();
    const stage = $(".stage").getBoundingClientRect();
    const scale = $(".scene").clientWidth / $(".scene svg").viewBox.baseVal.width;
    const illegible = [...$(".scene svg").querySelectorAll("text")].filter((text) => {
      const { left, right, top, bottom } = text.getBoundingClientRect();
      const outside =
        left < stage.left - 9 || right > stage.right + 9 || top < stage.top - 6 || bottom > stage.bottom + 6;
      return text.textContent && (outside || text.getAttribute("font-size") * scale < 10.9);
    });
    looks.push({
      step,
      description: $(".scene svg").getAttribute("aria-label"),
      why: $(".narration p").textContent.replace($(".narration .unseen").textContent, ""),
      formula: $(".formula").textContent,
      controlsAt: $(".controls").getBoundingClientRect().top + scrollY,
      overflow: Math.max(
        $(".narration").scrollHeight - $(".narration").clientHeight,
        document.documentElement.scrollWidth - innerWidth,
      ),
      illegible: illegible.map((text) => text.textContent),
    });
  }
  return looks;
}

/** Runs in the page: where a step's sentence is too tall, at the least width for each height of its box. */
async function tooTallAt(element, steps) {
  const [main, box] = [".main", ".narration"].map((selector) => element.shadowRoot.querySelector(selector));
  const faults = [];
  for (const step of steps) {
    element.step = step;
    await Promise.resolve();
    for (const em of [21, 23, 28, 37, 52]) {
      main.style.width = `${em}em`;
      if (box.scrollHeight > box.clientHeight + 1) faults.push(`step ${step} at ${em} em: ${box.textContent}`);
    }
    main.style.width = "";
  }
  return faults;
}

async function eachInput(widget, id, check) {
  for (const input of INPUTS[id]) {
    await widget.evaluate(
      (element, [all, input]) => {
        for (const name of all.flatMap(Object.keys)) element.removeAttribute(name);
        for (const [name, value] of Object.entries(input)) element.setAttribute(name, value);
      },
      [INPUTS[id], input],
    );
    await drawn(widget);
    const count = await widget.evaluate((element) => element.stepCount);
    const spread = Array.from({ length: MOST_STEPS }, (_, index) =>
      Math.round((count - 1) * (index / (MOST_STEPS - 1)) ** 2),
    );
    await check(
      count <= MOST_STEPS ? [...Array(count).keys()] : [...new Set([0, 1, 2, 3, 4, 5, 6, 7, count - 2, ...spread])],
      JSON.stringify(input),
    );
  }
}

for (const id of Object.keys(INPUTS)) {
  for (const method of METHODS) {
    test(`${id} by ${method}: steps are the same from either side, add up, and end on the answer`, async ({ post }) => {
      const widget = await drawn(await post(`<upsolve-${id} method="${method}" listing="python"></upsolve-${id}>`));
      await expect(widget.locator("code")).toBeVisible();
      let relations = 0;
      await eachInput(widget, id, async (steps, input) => {
        const forwards = await widget.evaluate(read, steps);
        expect((await widget.evaluate(read, steps.toReversed())).toReversed(), input).toEqual(forwards);
        const wrong = forwards.filter(({ formula, why, description, picture, litLines }) => {
          relations += relationsIn(formula).length;
          const broken = /undefined|NaN|Infinity|[⟦⟧]/.test(formula + why + description + picture);
          return (
            broken ||
            relationsIn(formula).includes(false) ||
            !formula ||
            why.length < 25 ||
            !description ||
            litLines === 0
          );
        });
        expect(
          wrong.map(({ step, formula, why, litLines }) => [step, formula, why, litLines]),
          input,
        ).toEqual([]);
        const answer = await widget.locator("[part=answer]").textContent();
        // division-words.test.js checks which of its two signs is due.
        const sign = id === "approximate-division" ? / [=≈] / : / [=→] /;
        expect(forwards.at(-1).formula.split(sign).at(-1), input).toBe(answer);
      });
      expect(relations).toBeGreaterThan(15);

      await widget.getByRole("button", { name: "C++" }).click();
      await eachInput(widget, id, async (steps, input) => {
        expect(await widget.evaluate(unlit, steps), input).toEqual([]);
      });
    });

    test(`${id} by ${method}: at 320 px it is legible, nothing overflows and the controls stay put`, async ({
      page,
      visit,
    }) => {
      await useWideFont(page);
      await page.setViewportSize({ width: 320, height: 700 });
      for (const lang of ["en", "ko"]) {
        const widget = await visit(`${id}?method=${method}&lang=${lang}&hide=details`);
        await expect(widget.locator(".frame")).toHaveAttribute("lang", lang);
        await drawn(widget);
        await eachInput(widget, id, async (steps, given) => {
          const input = `${given} in ${lang}`;
          const looks = await widget.evaluate(measure, steps);
          const faults = looks.filter(({ overflow, illegible }) => overflow > 1 || illegible.length > 0);
          expect(
            faults.map(({ step, overflow, illegible }) => [step, overflow, illegible]),
            input,
          ).toEqual([]);
          expect(new Set(looks.map(({ controlsAt }) => controlsAt)).size).toBe(1);
          const lengthOf = ({ why, formula }) => why.length + formula.length;
          const longest = looks.toSorted((one, other) => lengthOf(other) - lengthOf(one)).map(({ step }) => step);
          expect(await widget.evaluate(tooTallAt, longest.slice(0, 3)), input).toEqual([]);
          expect(
            looks.filter(
              ({ why, description }) =>
                /[가-힣]/.test(why) !== (lang === "ko") || /[가-힣]/.test(description) !== (lang === "ko"),
            ),
          ).toEqual([]);
        });
      }
    });
  }
}
