// What must hold of every step of the walk-throughs and the figures. scenes.spec.js checks that a page draws the same.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { colourListing, PARSERS } from "../../tools/lib/listings.js";
import { root } from "../../tools/lib/run.js";
import { emptyBoard, IDS, METHODS, WALKED } from "../support/data.js";
import { answerOf, close, drawn, labelsOf, resize, sceneAt, stepsOf } from "../support/figures.js";
import { relationsIn } from "../support/formula.js";
import { FAMILIES, faultsIn } from "../support/legible.js";

after(close);

const LANGUAGES = ["en", "ko"];
/** A post's column, in windows of 320, 420, 560 and 760 px. */
const COLUMNS = [304, 404, 544, 744];
/** A walk-through's frame has a border, but for the playground's, which takes the whole of a 320 px window. */
const WALKTHROUGH = { widths: [...COLUMNS.map((width) => width - 2), 320], mostSteps: 40 };
const FIGURE = { widths: COLUMNS, mostSteps: 14 };

const board = (rows, cols, others = {}) => ({ rows, cols, ...others });

const USUAL = { a: 2, b: 5, terms: 6 };
const SMALLEST = { a: 1, b: 1, terms: 1 };
const ENDLESS = { a: 3, b: 12, terms: 2 };
const LARGEST = { a: 1e15, b: 2 ** 49 + 1, terms: 1000 };
const QUICKEST = { a: 1, b: 2 ** 49 - 1, terms: 127 };

const TWO_STRINGS = { strings: "E F", chord: "F# D#" };
const SHARPS = { strings: "F# C# G# D# A# F# C# G#", chord: "C# D# F# G# A# B C D", "left-handed": "" };
const MOST_STRINGS = { strings: "F# C# G# D# A# B ".repeat(4), chord: "C C# D D# E F F# G G# A A# B" };

const boards = (...all) => all.map((board) => ({ board }));
const [OPENING, FULL, WIDE] = ["...#/..##/..../....", "#", emptyBoard(12, 20)];
const RAGGED = `.#.#.#.#.#/.........#/${emptyBoard(7, 10)}`;

/** What is shown, and the inputs that strain it. A walk-through is also given those of `WALKED`. */
const SHOWN = {
  "perfect-memory": {
    "figure=outcomes&steps=all": [board(1, 2), board(4, 4, { known: 7 }), board(50, 50, { known: 1000 })],
    "figure=tree&steps=all": [board(1, 2), board(2, 2), board(2, 3)],
    "figure=table&steps=all": [board(1, 2), board(2, 5), board(50, 50)],
    "figure=blocks&steps=all": [board(1, 2), board(2, 4, { seed: 7 }), board(10, 10)],
    "figure=deals": [board(1, 2), board(2, 2), board(2, 3)],
    "figure=state&steps=all": [board(1, 2), board(4, 6, { seed: 1 })],
    "figure=growth": [board(1, 2), board(50, 50, { at: 1000 }), board(250, 400)],
    "figure=distribution": [board(1, 2), board(4, 4), board(20, 20, { games: 10, turns: 322 })],
    "method=editorial": [],
    "method=fast": [board(300, 600), board(1000000, 1000000)],
  },
  "approximate-division": {
    "figure=powers&steps=all": [USUAL, SMALLEST, LARGEST],
    "figure=pieces&steps=all": [USUAL, SMALLEST, LARGEST],
    "figure=bits&steps=all": [ENDLESS, SMALLEST],
    "figure=bits": [USUAL, LARGEST],
    "figure=error&steps=all": [USUAL, SMALLEST, LARGEST, QUICKEST],
    "figure=shift": [{ a: 63, b: 32, terms: 1 }],
    "figure=shares": [{ a: 1e15, b: 17, terms: 2 }],
    "figure=overflow": [{ a: 1, b: 10000, terms: 3 }],
    "method=editorial": [ENDLESS, LARGEST],
    "method=fast": [ENDLESS, QUICKEST],
  },
  "guitar-chords": {
    "figure=fretboard": [
      { strings: "A", chord: "{A}" },
      { chord: "F#m7", rules: "guitar", capo: "2", moves: "99.24.1" },
      SHARPS,
      MOST_STRINGS,
    ],
    "figure=fretboard&view=play": [{ moves: "24.1" }, { capo: "2" }, SHARPS, MOST_STRINGS],
    "figure=window": [{ window: "0" }, TWO_STRINGS, { ...SHARPS, window: "11-22" }, MOST_STRINGS],
    "figure=matching&steps=all": [{ chord: "A9", window: "10-12" }, { ...TWO_STRINGS, window: "0" }, SHARPS],
    "figure=clock": [{ strings: "Eb", chord: "{A}", moves: "24" }],
    "figure=octaves": [{ strings: "F# C# G#", chord: "C# D#", moves: "12.24.1", "left-handed": "" }],
    "figure=diagram": [
      { strings: "ukulele", chord: "C13" },
      { chord: "C#m7(b5)/G", capo: "11", moves: "10.12.11.24.1.99" },
      { ...SHARPS, chord: "F#" },
    ],
    "method=editorial": [{ ...SHARPS, chord: "C# D# F#" }],
    "method=fast": [SHARPS],
  },
  "little-squares": {
    "figure=board&steps=all&marks": boards(OPENING, FULL, WIDE, RAGGED),
    "figure=strips&steps=all&marks": boards(OPENING, FULL, WIDE, RAGGED),
    "figure=nim&steps=all&marks": boards(OPENING, WIDE, RAGGED),
    "figure=mex&steps=all&marks": boards(OPENING, FULL, WIDE, RAGGED),
    "figure=xor&steps=all&marks": boards(OPENING, FULL, WIDE, RAGGED),
    "figure=runs&steps=all&marks": boards(OPENING, FULL, WIDE, RAGGED),
    "figure=graph&steps=all&marks": boards("../..", "...#/..##", FULL, ".###/#.##/##.#/..##"),
    "figure=rules": boards(RAGGED),
    "figure=heaps&heaps=15 1 7": boards(RAGGED),
    "figure=mask": boards(RAGGED),
    "figure=pieces": boards(RAGGED),
    "method=editorial": boards(emptyBoard(12, 8)),
    "method=fast": boards(WIDE),
  },
};

/** What cannot be read in a widget, at each width, on each step and in each font. */
function* faultsOf(widget, { widths, mostSteps }) {
  for (const width of widths) {
    resize(widget, width);
    for (const step of stepsOf(widget, mostSteps)) {
      const scene = sceneAt(widget, step);
      const labels = labelsOf(scene);
      for (const family of FAMILIES) {
        for (const fault of faultsIn(labels, scene, family)) yield `${width} px, ${family}, step ${step}: ${fault}`;
      }
    }
  }
}

for (const id of IDS) {
  for (const [query, inputs] of Object.entries(SHOWN[id])) {
    test(`${id}?${query} is legible`, async () => {
      const shown = Object.fromEntries(new URLSearchParams(query));
      const looks = shown.figure ? FIGURE : WALKTHROUGH;
      const faults = [];
      for (const input of shown.figure ? inputs : [...WALKED[id], ...inputs]) {
        for (const lang of LANGUAGES) {
          const widget = await drawn(id, { ...shown, ...input, lang });
          for (const fault of faultsOf(widget, looks)) faults.push(`${JSON.stringify(input)}, ${lang}, ${fault}`);
          widget.disconnect();
        }
      }
      assert.deepEqual(faults.slice(0, 20), []);
    });
  }
}

/** The tags that light a line of each listing, in the form that it opens in. */
function tagsOf(id, method) {
  return Object.entries({ py: PARSERS.python, cpp: PARSERS.cpp }).map(([extension, parser]) => {
    const code = readFileSync(join(root, "www/src/problems", id, "listings", `${method}.${extension}`), "utf8");
    return colourListing(code, parser).flatMap(({ tags }) => (tags.includes("topcoder") ? [] : tags));
  });
}

for (const id of IDS) {
  for (const method of METHODS) {
    for (const lang of LANGUAGES) {
      test(`${id} by ${method}, in ${lang}: steps are the same from either side, add up, and end on the answer`, async () => {
        const listings = tagsOf(id, method);
        const relations = [];
        for (const input of WALKED[id]) {
          const widget = await drawn(id, { ...input, method, lang });
          const scenes = stepsOf(widget, WALKTHROUGH.mostSteps).map((step) => sceneAt(widget, step));
          for (const scene of scenes.toReversed()) {
            const { step, shapes, why, formula, description, line } = scene;
            const where = `${JSON.stringify(input)}, step ${step}: ${why} ${formula}`;
            assert.deepEqual(sceneAt(widget, step), scene, where);
            const drawnWith = shapes.flatMap(({ key: _key, ...shape }) => Object.values(shape));
            assert.doesNotMatch([why, formula, description, ...drawnWith].join(), /undefined|NaN|Infinity|[⟦⟧]/, where);
            assert.ok(formula && description && why.length >= (lang === "en" ? 25 : 12), where);
            for (const words of [why, description]) assert.equal(/[가-힣]/.test(words), lang === "ko", where);
            for (const tags of listings) assert.ok(tags.includes(line), `${where} lights no line`);
            relations.push(...relationsIn(formula));
            assert.ok(!relations.includes(false), where);
          }
          // division-words.test.js and memory-scenes.test.js check which of their two signs is due.
          const sign = ["approximate-division", "perfect-memory"].includes(id) ? / [=≈] / : / [=→] /;
          assert.equal(scenes.at(-1).formula.split(sign).at(-1), answerOf(widget), JSON.stringify(input));
          widget.disconnect();
        }
        assert.ok(relations.length > 15);
      });
    }
  }
}

for (const figure of ["outcomes", "tree", "table", "blocks"]) {
  test(`perfect-memory?figure=${figure} keeps its height over its steps, and its formulas add up`, async () => {
    const widget = await drawn("perfect-memory", { figure, steps: "all", rows: 2, cols: 3, seed: 3 });
    const scenes = stepsOf(widget).map((step) => sceneAt(widget, step));
    widget.disconnect();
    assert.equal(new Set(scenes.map(({ height }) => height)).size, 1);
    assert.deepEqual(
      new Set(scenes.flatMap(({ formula }) => relationsIn(formula.replace(/(?<=\/\d+) ≈ [\d.]+$/, "")))),
      new Set([true]),
    );
  });
}
