// The ground that cases.test.js covers with outside data, covered with our own.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { init, solve, tests } from "../../dist/index.js";
import { solutionsOf, suiteOf } from "../../tools/mutation/measure.js";
import { assertReadAs, inFirstThree } from "../support/cases.js";
import { IDS, METHODS, pitchOf } from "../support/data.js";

await init();

for (const id of IDS) {
  test(`${id}: on the judge's tests, both methods agree with a solution in JavaScript`, () => {
    const [solution] = solutionsOf(id);
    for (const method of METHODS) {
      const rows = tests(id).map(({ input }) => ({ input, expected: solve(id, input, { method }).answer }));
      // It throws at the first answer that differs.
      assert.ok(suiteOf(solution, rows).length > 40);
    }
  });
}

const notes = (text) => text.split(" ");
const [MEMORY, DIVISION, GUITAR, SQUARES] = IDS;

/** Each meaning, and ways to give it as text, as fields or as values in order. */
const READINGS = [
  [
    MEMORY,
    { rows: 6, cols: 14 },
    [
      "6 14",
      "6×14",
      " 6 X 14\r\n",
      "６ ｘ １４",
      "6\t14",
      "(6, 14)",
      "N = 6, M = 14",
      "6행 14열",
      "0)\n6\n14\nReturns: 67.3",
    ],
    [
      { rows: "6", cols: " 14 " },
      { N: 6, M: 14 },
      { rows: "6.0", cols: "1.4e1" },
      [6, "14"],
      '{"cols": 14, "rows": 6}',
    ],
  ],
  [
    DIVISION,
    { a: 13, b: 4096, terms: 9 },
    [
      "13 4096 9",
      "13/4096, 9 terms",
      "quotient(13, 4096, 9)",
      "terms=9 a=13 b=4096",
      "13\u00a04096\u00a09",
      "\ufeff13\n4096\n9",
    ],
    [{ a: "13", b: "4,096", terms: "9" }, { a: "+13", b: "2^12", terms: "09" }, [13, 4096, 9]],
  ],
  [
    GUITAR,
    { strings: notes("D A D G B E"), chord: notes("G A# D") },
    ["DADGBE Gm", "drop D; G minor", "{“D”, “A”, “D”, “G”, “B”, “E”}\n{“G”, “A#”, “D”}", "D A D G B E\r\nG Bb D\r\n"],
    [
      { strings: "dadgbe", chord: "G B♭ D" },
      { strings: "D2 A2 D3 G3 B3 E4", chord: "G-" },
      { strings: "레 라 레 솔 시 미", chord: "Gmin" },
      { strings: notes("D A D G B E"), chord: ["G", "A♯", "D", "G"] },
    ],
  ],
  [
    SQUARES,
    { board: ["#..", "..#"] },
    [
      "#../..#",
      "#..\r\n..#\r\n",
      '{"#..",\n "..#"}',
      "2 3\n#..\n..#",
      "# . .\n. . #",
      "1,0,0\n0,0,1",
      "⬛⬜⬜\n⬜⬜⬛",
      "X\t\t\n\t\tX",
    ],
    [{ board: "  #..\n  ..#" }, { state: ["#..", "..#"] }, { board: "＃．．\n．．＃" }],
  ],
];

test("input is read as it is meant", () => {
  for (const [problem, means, ...forms] of READINGS) {
    for (const given of forms.flat()) assertReadAs(problem, given, means);
  }
});

/** What is given, the code that it is refused with, and the words that name the cause. */
const REFUSED = [
  [MEMORY, "7 x 5", "odd-cards", "35 is an odd"],
  [MEMORY, { rows: "-8", cols: "2" }, "too-small", "at least 1"],
  [MEMORY, { rows: "8", cols: "3.25" }, "not-whole", "whole"],
  [MEMORY, "8 6 4 2", "too-many-values", "4 values, but this problem takes 2"],
  [MEMORY, " \n", "missing", "Nothing"],
  [MEMORY, "2 x 1000001", "too-large", "1,000,000"],
  [MEMORY, "0)\n6\n2\nReturns: 9.2\n1)\n8\n2\nReturns: 12.4", "several-examples", "one at a time"],
  [DIVISION, "13 0 9", "too-small", "at least 1"],
  [DIVISION, "13/64", "missing", "terms: Nothing"],
  [DIVISION, { a: "", b: "64", terms: "9" }, "missing", "a: Nothing"],
  [DIVISION, { a: "13", b: "2^6+3", terms: "9" }, "not-a-number", "b: “2^"],
  [GUITAR, { strings: "G D", chord: "" }, "missing", "chord: Nothing"],
  [GUITAR, { strings: "G D A", chord: "Dm7" }, "too-few-strings", "4 strings, not 3"],
  [GUITAR, { strings: "G D W E", chord: "Dm" }, "unknown-note", "“W”"],
  [GUITAR, { strings: "cgcfbbd", chord: "Dm" }, "ambiguous-tuning", "spaces"],
  [GUITAR, { strings: "GDAE", chord: "Dxyz" }, "unknown-chord", "Dxyz"],
  [SQUARES, "...\n...\n..\n...", "ragged-row", "Row 3 is shorter"],
  [SQUARES, "....\n....\n...!", "bad-cell", "“!” at row 3, column 4"],
  [SQUARES, "6 3\n...\n...", "size-mismatch", "6 rows, but the grid has 2"],
];

test("input is refused for its cause, in words that name it", () => {
  for (const [problem, given, code, words] of REFUSED) {
    const isRight = (error) => error.code === code && error.message.includes(words);
    assert.throws(() => solve(problem, given), isRight, JSON.stringify(given));
  }
  const outside = createRequire(import.meta.url)("../support/refusals.json");
  assert.deepEqual(
    outside.filter(([, code]) => !REFUSED.some((row) => row[2] === code)),
    [],
  );
});

/** Spellings of each kind of chord, and its semitones above the root. */
const KINDS = {
  "|maj|M": [0, 4, 7],
  "m|min|-": [0, 3, 7],
  "dim|°": [0, 3, 6],
  "aug|+": [0, 4, 8],
  sus2: [0, 2, 7],
  "sus|sus4": [0, 5, 7],
  6: [0, 4, 7, 9],
  m6: [0, 3, 7, 9],
  7: [0, 4, 7, 10],
  "maj7|M7|Δ7": [0, 4, 7, 11],
  "m7|min7|-7": [0, 3, 7, 10],
  "mM7|m(maj7)": [0, 3, 7, 11],
  "m7b5|ø": [0, 3, 6, 10],
  "dim7|°7": [0, 3, 6, 9],
  "7sus4": [0, 5, 7, 10],
  "7b5": [0, 4, 6, 10],
  "7#5": [0, 4, 8, 10],
  add9: [0, 4, 7, 14],
  madd9: [0, 3, 7, 14],
  "6/9": [0, 4, 7, 9, 14],
  9: [0, 4, 7, 10, 14],
  maj9: [0, 4, 7, 11, 14],
  m9: [0, 3, 7, 10, 14],
  "7b9": [0, 4, 7, 10, 13],
  "7#9": [0, 4, 7, 10, 15],
};

test("every kind of chord has its intervals on every root, and a slash adds its bass", () => {
  const pitchesOf = (chord) => new Set(solve(GUITAR, { strings: "standard", chord }).input.chord.map(pitchOf));
  for (const root of notes("C C# Db D D# Eb E F F# Gb G G# Ab A A# Bb B")) {
    for (const [spellings, intervals] of Object.entries(KINDS)) {
      const pitches = intervals.map((interval) => (pitchOf(root) + interval) % 12);
      for (const symbol of spellings.split("|").map((kind) => root + kind)) {
        assert.deepEqual(pitchesOf(symbol), new Set(pitches), symbol);
        assert.deepEqual(pitchesOf(`${symbol}/F#`), new Set([...pitches, 6]), `${symbol}/F#`);
      }
    }
  }
});

for (const [keys, letters, count, least] of [
  ["natural", 1, 35, { guitar: 30, ukulele: 33 }],
  ["sharp and flat", 2, 25, { guitar: 21, ukulele: 23 }],
]) {
  test(`in the ${keys} keys, the chord book's shape of a common chord is among our first three`, (t) => {
    const kinds = { major: "", minor: "m", 7: "7", m7: "m7", maj7: "maj7" };
    for (const instrument of Object.keys(least)) {
      const book = createRequire(import.meta.url)(`@tombatossals/chords-db/lib/${instrument}.json`);
      const chords = Object.values(book.chords)
        .flat()
        .filter(({ key, suffix }) => key.length === letters && suffix in kinds);
      const rows = chords.map(({ key, suffix, positions: [{ frets, baseFret }] }) => ({
        symbol: key + kinds[suffix],
        frets: frets.map((fret) => (fret > 0 ? fret + baseFret - 1 : fret)),
      }));
      const found = inFirstThree(rows, instrument);
      t.diagnostic(`${instrument}: ${found} of ${rows.length}`);
      assert.ok(rows.length === count && found >= least[instrument], `${instrument}: ${found}`);
    }
  });
}
