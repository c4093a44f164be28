// What goes beside the posts of www/post/blog. An author gets these from the site, and here the same code makes them.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { recorderIn } from "./record.js";
import { cppRecorderIn } from "./record-cpp.js";
import { root } from "./run.js";

const solution = (file) => join(root, "www/post/solutions", file);
const sentences = (byStep) => Object.entries(byStep).map(([step, text]) => ({ step: Number(step), text }));

const LCS = {
  show: ["dp"],
  steps: [15, 94],
  axes: [{ table: "dp", labels: ["first word", "second word"] }],
  sentences: sentences({
    15: "Row 0 and column 0 stand for an empty word, so they stay 0.",
    70: "STON and LON both end in N. STO and LO share 1 letter, so these share 2.",
    72: "STON and LONG end differently. Dropping the N leaves 1, and dropping the G leaves 2.",
    94: "STONE and LONGEST share 3 letters.",
  }),
};

const MEMORY = {
  show: ["dp"],
  steps: [4, 151],
  axes: [{ table: "dp", labels: ["cards left", "cards known"] }],
  sentences: sentences({
    33: "The last two cards must match, so they take one turn.",
    81: "If the second card matches the known one, you flip that pair again in one more turn.",
    128: "Six cards with one known: the state in the figure above. Its four outcomes lead to three states.",
    151: "Eight cards, none of them known. This is the answer.",
  }),
};

/** Writes `name`.json, and `name`.svg for the step that the post opens on. */
async function writeReplay(source, { folder, text }, name, recording) {
  const [{ replay }, { drawReplay }, { svgOf }, { PALETTES }] = await Promise.all(
    ["replay/replay.ts", "replay/picture/picture.ts", "draw/svg.ts", "draw/theme.ts"].map(source),
  );
  const [, step] = new RegExp(`src="${name}.json" step="(\\d+)"`).exec(text);
  const { sketch, description } = drawReplay(replay(recording), Number(step), { width: 600 });
  writeFileSync(join(folder, `${name}.json`), JSON.stringify(recording));
  writeFileSync(join(folder, `${name}.svg`), svgOf(sketch, PALETTES.light, description));
}

/** A word with no short period, and the same in every build. */
function word(length, letters, seed) {
  let state = seed;
  return Array.from({ length }, () => {
    state = (state * 48_271) % 2_147_483_647;
    return String.fromCharCode(65 + (state % letters));
  }).join("");
}

function lcsTests() {
  const small = ["STONE LONGEST", "ABCBDAB BDCABA", "CAT DOG", "A A", "AA A", "A AA", "AB BA", "ABC CAB"];
  const large = [2, 4, 26].map((letters) => `${word(1000, letters, 1)} ${word(1000, letters, 2)}`);
  // Where colours are forced, Node would print each number in yellow.
  const options = { encoding: "utf8", env: { ...process.env, FORCE_COLOR: "0" } };
  const tests = [...small, ...large].map((words) => {
    const input = `${words.replace(" ", "\n")}\n`;
    return { input, output: execFileSync(process.execPath, [solution("lcs.cjs")], { ...options, input }) };
  });
  return { name: "Longest common subsequence", tests };
}

/** `source` is that of `openSource`, and `post` has its `folder` and its `text`. */
export async function writeLcsFiles(source, post) {
  const record = await recorderIn(source);
  const run = await record(readFileSync(solution("lcs.cjs"), "utf8"), { stdin: "STONE\nLONGEST\n" });
  await writeReplay(source, post, "lcs", { ...run, author: LCS });
  writeFileSync(join(post.folder, "lcs-tests.json"), JSON.stringify(lcsTests()));
}

/** The same, once dist/ has its compilers. */
export async function writeMemoryFiles(source, post) {
  const compile = await cppRecorderIn(source);
  const record = await compile(readFileSync(solution("memory.cpp"), "utf8"));
  await writeReplay(source, post, "memory", { ...(await record("2 4\n")), author: MEMORY });
}
