// The shipped wasm, through the public interface, in Node.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { find, root } from "../lib/run.js";
import { duration, time } from "./measure.js";
import { watchMemory } from "./memory.js";

const memory = watchMemory();
const { init, solve, trace, guitarShapes } = await import("../../dist/index.js");

const grid = (rows, cols) => Array(rows).fill(".".repeat(cols));
const CONTEST = [
  ["perfect-memory", { rows: 50, cols: 50 }, "solve(2500)", ""],
  [
    "guitar-chords",
    { strings: "E A D G B E", chord: "C D E F# G# A#" },
    "solve()",
    "strings = {4, 9, 2, 7, 11, 4}; chord = {0, 2, 4, 6, 8, 10};",
  ],
  ["little-squares", { board: grid(10, 10).join("\n") }, "solve(rows)", "vector<string> rows(10, string(10, '.'));"],
];

/** Our own listing at -O2: its least time for one call, in milliseconds. */
function timeListing(id, call, setUp) {
  const folder = mkdtempSync(join(tmpdir(), "upsolve-"));
  const listing = readFileSync(join(root, "www/src/problems", id, "listings/editorial.cpp"), "utf8");
  const harness = `#include <chrono>\n#include <cstdio>\n#define main unused\n${listing}\n#undef main
    int main() { ${setUp} double best = 1e9;
      for (int run = 0; run < 30; run++) {
        auto start = std::chrono::steady_clock::now();
        volatile double answer = ${call};
        std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
        if (took.count() < best) best = took.count();
      }
      printf("%f", best); }`;
  writeFileSync(join(folder, "main.cpp"), harness);
  execFileSync("g++", ["-O2", "-w", "-o", "main", "main.cpp"], { cwd: folder });
  const least = Number(execFileSync(join(folder, "main")));
  rmSync(folder, { recursive: true });
  return least;
}

/** The 24 strings and 12 notes that take the longest, among tunings of one or two pitches. */
function hardestChord() {
  const notes = "C C# D D# E F F# G G# A A# B".split(" ");
  const inputs = notes.flatMap((other) =>
    [0, 1, 2, 6, 12].map((count) => ({
      strings: [...Array(24 - count).fill("C"), ...Array(count).fill(other)],
      chord: notes,
    })),
  );
  return Math.max(...inputs.map((input) => time(() => solve("guitar-chords", input), 5)));
}

export async function* coreRows() {
  await init();
  const before = memory();
  solve("perfect-memory", CONTEST[0][1], { method: "editorial" });
  const grown = (since) => `${((memory() - since) / 2 ** 20).toFixed(2)} MB`;
  yield ["PerfectMemory 50×50 by `editorial`: wasm memory added", grown(before)];
  const traces = CONTEST.map(([id, input]) => trace(id, input, { method: "editorial" }));
  yield ["the three largest contest traces, held together", grown(before)];
  const slowest = Math.max(
    ...[0.2, 0.5, 0.8, 0.97, 0.999].map((at) => time(() => traces[0].step(Math.floor(at * traces[0].length)), 20)),
  );
  yield ["any step of PerfectMemory 50×50", duration(slowest)];

  for (const [id, input, call, setUp] of CONTEST) {
    const [editorial, fast] = ["editorial", "fast"].map((method) => time(() => solve(id, input, { method }), 1000));
    const ratio = Math.round(editorial / fast).toLocaleString("en");
    yield [`${id}: \`editorial\` against \`fast\``, `${duration(editorial)} / ${duration(fast)} = ${ratio}×`];
    const native = find("g++") && timeListing(id, call, setUp);
    const against = native
      ? `${duration(editorial)} / ${duration(native)} = ${(editorial / native).toFixed(2)}×`
      : "skipped: no g++";
    yield [`${id}: \`editorial\` against C++`, against];
  }

  const least = time(() => solve("little-squares", { board: "." }), 500);
  yield ["a call that does nothing: LittleSquares on one cell", duration(least)];

  const decks = [
    [2, 32],
    [2, 100],
    [2, 101],
    [1e6, 1e6],
  ].map(([rows, cols]) => time(() => solve("perfect-memory", { rows, cols })));
  yield ["PerfectMemory at 32, 100, 101 and 5 × 10¹¹ pairs", decks.map(duration).join("; ")];
  yield ["GuitarChords, 24 strings and 12 notes, the slowest found", duration(hardestChord())];
  for (const [name, shape] of [
    ["square", (cells) => [Math.round(cells ** 0.5), Math.round(cells ** 0.5)]],
    ["one strip", (cells) => [2, cells / 2]],
  ]) {
    const [tenth, whole] = [400_000, 4_000_000].map((cells) => {
      // The filled corner makes it a win, so that a move has to be found.
      const text = `#${grid(...shape(cells))
        .join("\n")
        .slice(1)}`;
      if (!solve("little-squares", text).winningMove) throw new Error("The benchmark's board has no winning move.");
      return time(() => solve("little-squares", text), 600);
    });
    yield [
      `LittleSquares, 4,000,000 cells, ${name}`,
      `${duration(whole)}; ${(whole / tenth).toFixed(1)}× a tenth of it`,
    ];
  }
  const [tall, square] = [grid(4_000_000, 1), grid(2000, 2000)].map((rows) => {
    const text = rows.join("\n");
    return time(() => solve("little-squares", text), 1000);
  });
  yield [
    "LittleSquares, 4,000,000 × 1 against 2,000 × 2,000",
    `${duration(tall)} / ${duration(square)} = ${(tall / square).toFixed(1)}×`,
  ];
  const chords = ["C", "F#m", "Bb7", "Ebmaj7", "G9", "A13", "D/F#", "Bdim7"];
  const queries = ["standard", "seven-string", "DADGAD"].flatMap((strings) =>
    chords.map((chord) => time(() => guitarShapes({ strings, chord }), 150)),
  );
  yield ["`guitarShapes`, the slowest of 24 queries", duration(Math.max(...queries))];
}

/** Time against size, for each problem and method. */
export function scaling() {
  const notes = "C D E F# G# A#".split(" ");
  const sweeps = [
    [
      "PerfectMemory",
      "cards",
      "perfect-memory",
      [400, 1000, 2500, 8000, 20_000],
      (cards) => ({ rows: 2, cols: cards / 2 }),
    ],
    ["ApproximateDivision", "terms", "approximate-division", [1, 10, 100, 1000], (terms) => ({ a: 2, b: 5, terms })],
    [
      "GuitarChords",
      "strings",
      "guitar-chords",
      [2, 3, 4, 5, 6, 7],
      (count) => ({ strings: [..."EADGBEA"].slice(0, count), chord: notes.slice(0, count) }),
    ],
    ["LittleSquares", "columns", "little-squares", [2, 4, 6, 8, 10, 12], (cols) => ({ board: grid(10, cols) })],
  ];
  return sweeps.map(([title, unit, id, sizes, inputOf]) => {
    const times = (method) => sizes.map(inputOf).map((input) => time(() => solve(id, input, { method }), 100));
    return { title, unit, sizes, editorial: times("editorial"), fast: times("fast") };
  });
}
