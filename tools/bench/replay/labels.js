// Right solutions, model-written, each with what its indices truly mean.

import { readFileSync } from "node:fs";

const LANGUAGES = { cpp: "cpp", py: "python", js: "javascript" };
const numbersIn = (indices) => indices.join().split(/[, ]/).map(Number);

/** `read` gives the pairs left and the known cards, from the two indices and the pairs dealt. */
const deck =
  (read) =>
  (indices, { rows, cols }) => {
    const [x, y] = numbersIn(indices);
    const [pairs, known] = read(x, y, (rows * cols) / 2);
    const isPossible = Number.isInteger(pairs) && Number.isInteger(known) && known >= 0 && known <= pairs;
    return isPossible ? { cards: 2 * pairs, known } : undefined;
  };

/** `place` gives a cell's index and bit. Cells past the board count too, where a row has room for ten. */
const masks =
  (empty, place, room) =>
  (indices, { board: [{ length: width }] }) => {
    const left = [...indices];
    const strip = [0, 1].map((row) =>
      Array.from({ length: room ?? width }, (_, col) => {
        const [index, bit] = place(row, col, width);
        left[index] -= indices[index] & (1 << bit);
        return ((indices[index] >> bit) & 1) === empty ? "." : "#";
      }).join(""),
    );
    const used = Math.max(width, ...strip.map((row) => row.lastIndexOf(".") + 1));
    const isWhole = left.slice(0, place(1, 0, width)[0] + 1).every((rest) => rest === 0);
    return isWhole ? { strip: strip.map((row) => row.slice(0, used)) } : undefined;
  };

function text(indices, { board: [{ length: width }] }) {
  const cells = indices.join("").replace("/", "");
  const isStrip = cells.length === 2 * width && /^[.#]+$/.test(cells);
  return isStrip ? { strip: [cells.slice(0, width), cells.slice(width)] } : undefined;
}

function run([length]) {
  const isRun = Number.isInteger(length) && length >= 0 && length <= 30;
  return isRun ? { strip: Array(2).fill(".".repeat(length)) } : undefined;
}

const cardsKnown = deck((cards, known) => [cards / 2, known]);
const freshKnown = deck((fresh, known) => [fresh + known, known]);
const byRows = (row, col, width) => [0, row * width + col];

/** The tables and functions that hold states, and their meaning. One with neither has no state that may be blamed. */
const LABELS = {
  "perfect-memory": {
    "cards-known.js": [["go", "dp"], cardsKnown],
    "known-fresh.js": [["dp"], deck((known, fresh) => [fresh + known, known])],
    "text-keys.js": [["solve", "memo"], deck((unseen, known) => [(unseen + known) / 2, known])],
    "removed.js": [["e"], deck((done, known, dealt) => [dealt - done, known])],
    "pairs-unseen.js": [["table", "get"], deck((pairs, unseen) => [pairs, 2 * pairs - unseen])],
    "visited.js": [["best"], deck((known, cards) => [known + cards / 2, known])],
    "forward.js": [],
    "forward-turns.js": [],
    "rolling.js": [],
    "flips.js": [],
    "reference.cpp": [["go", "memo"], cardsKnown],
    "macros.cpp": [["dp"], freshKnown],
    "vectors.cpp": [["f"], deck((known, unseen) => [(unseen + known) / 2, known])],
    "forward.cpp": [],
    "rolling.cpp": [],
    "cache.py": [["turns"], freshKnown],
    "lists.py": [["dp"], deck((pairs, known) => [pairs, known])],
    "tuples.py": [["best"], deck((fresh, cards) => [cards / 2, cards / 2 - fresh])],
    "rolling.py": [],
    "misses.py": [],
  },
  "little-squares": {
    "rows-filled.js": [["grundy", "memo"], masks(0, byRows)],
    "columns-empty.js": [["sg"], masks(1, (row, col, width) => [0, 2 * (width - col) - 1 - row])],
    "runs.js": [["g"], run],
    "text.js": [["value", "memo"], text],
    "each-row.js": [["calc", "nim"], masks(0, (row, col) => [row, col], 10)],
    "run-recursion.js": [["nimber", "cache"], run],
    "plus-one.js": [],
    "ten-wide.cpp": [["calc", "sg"], masks(1, (row, col) => [0, 10 * row + col], 10)],
    "columns-filled.cpp": [["g"], masks(0, (row, col) => [0, 2 * col + row])],
    "map.cpp": [["grundy", "memo"], masks(1, (row, col, width) => [row, width - 1 - col])],
    "text.py": [["grundy"], text],
    "rows-empty.py": [["sg", "memo"], masks(1, byRows)],
    "runs.py": [["g"], run],
  },
};

/** With all the C++ and Python, these were left out of the tuning. A few later fixes came from their misses. */
const HELD_BACK = ["pairs-unseen.js", "visited.js", "each-row.js", "run-recursion.js"];

export const SOLUTIONS = Object.entries(LABELS).flatMap(([problem, files]) =>
  Object.entries(files).map(([file, [names = [], meaning]]) => ({
    problem,
    file,
    language: LANGUAGES[file.split(".")[1]],
    code: readFileSync(new URL(`solutions/${problem}/${file}`, import.meta.url), "utf8"),
    names,
    meaning,
    isUnseen: !file.endsWith(".js") || HELD_BACK.includes(file),
  })),
);
