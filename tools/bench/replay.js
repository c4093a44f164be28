// How often the Solve page finds a slip's first wrong state, and whether it ever blames one falsely.
// UPSOLVE_SLIPS is the number of slips for each solution. UPSOLVE_ONLY keeps those whose path has that text.

import { chromium } from "@playwright/test";
import { launchOptions } from "../../playwright.config.js";
import { submitIn } from "../../tests/support/judge.js";
import { SOLUTIONS } from "./replay/labels.js";
import { hasWrongState, objectionTo } from "./replay/oracle.js";
import { slipsOf } from "./replay/slips.js";
import { servePosts } from "./weight.js";

const SLIPS = Number(process.env.UPSOLVE_SLIPS ?? 10);
const FOR_RIGHT_CODE = {
  "perfect-memory": { rows: 2, cols: 4 },
  "little-squares": { board: ["....", ".#..", "...#", "...."] },
};

/** Runs in the page. Text crosses to Node much faster than objects do. */
async function recordIn(fields) {
  return JSON.stringify(await document.querySelector("upsolve-judge").record(fields));
}

async function* slipsRecorded(page, solution) {
  const { problem, language } = solution;
  for (const { name, code } of slipsOf(solution)) {
    const { verdict, failure } = await page.evaluate(submitIn, { problem, language, code });
    if (verdict !== "wrong-answer" && verdict !== "runtime-error") continue;
    if (failure.input)
      yield { name, input: failure.input, ...JSON.parse(await page.evaluate(recordIn, failure.input)) };
  }
}

async function measure(page, solution) {
  const { problem, file, language, code } = solution;
  const counts = { slips: 0, wrong: 0, found: 0, falsely: 0 };
  const blameFalsely = (slip, blamed, why) => {
    counts.falsely += 1;
    console.error(`Falsely blamed in ${problem}/${file}, ${slip}: ${JSON.stringify(blamed)}, but ${why}.`);
  };
  const { verdict } = await page.evaluate(submitIn, { problem, language, code });
  if (verdict !== "accepted") console.error(`${problem}/${file} is right, and got ${verdict}.`);
  const right = JSON.parse(await page.evaluate(recordIn, FOR_RIGHT_CODE[problem]));
  if (right.firstWrong) blameFalsely("as it is", right.firstWrong, "it is right");
  for await (const { name, input, recording, firstWrong } of slipsRecorded(page, solution)) {
    const objection = firstWrong && objectionTo(firstWrong, solution, input, recording);
    if (objection) blameFalsely(name, firstWrong, objection);
    if (hasWrongState(solution, input, recording)) {
      counts.wrong += 1;
      if (firstWrong && !objection) counts.found += 1;
      else console.error(`Missed in ${problem}/${file}: ${name}`);
    }
    if (++counts.slips >= SLIPS) break;
  }
  return counts;
}

export async function* replayRows() {
  // As in desktop Chrome, a slip that fills the heap then ends only the frame that runs it.
  const browser = await chromium.launch({ ...launchOptions, args: [...launchOptions.args, "--site-per-process"] });
  const { address, close } = await servePosts();
  const page = await browser.newPage();
  await page.goto(`${address}post/perfect-memory/en`);
  await page.setContent(`<script type="module" src="/upsolve.js"></script><upsolve-judge></upsolve-judge>`);
  const results = [];
  for (const solution of SOLUTIONS) {
    const path = `${solution.problem}/${solution.file}`;
    if (!path.includes(process.env.UPSOLVE_ONLY ?? "")) continue;
    const counts = await measure(page, solution);
    console.error(`${path}: ${JSON.stringify(counts)}`);
    results.push({ ...solution, ...counts });
  }
  await browser.close();
  close();

  const groups = {
    "all solutions": () => true,
    "those held back from tuning": ({ isUnseen }) => isUnseen,
    "C++": ({ language }) => language === "cpp",
    Python: ({ language }) => language === "python",
    JavaScript: ({ language }) => language === "javascript",
  };
  for (const [name, isIn] of Object.entries(groups)) {
    const group = results.filter(isIn);
    const sum = (count) => group.reduce((total, result) => total + result[count], 0);
    yield [
      `first wrong state, ${name} (${group.length}): found; falsely blamed`,
      `${sum("found")} of ${sum("wrong")} slips that have one; ${sum("falsely")} in ${sum("slips")} slips`,
    ];
  }
}
