// From the press of "Watch it run" to the replay, and going to a step of a long recording.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../playwright.config.js";
import { submitIn } from "../../tests/support/judge.js";
import { root } from "../lib/run.js";
import { duration, percentile } from "./measure.js";
import { servePosts } from "./weight.js";

const EVERY_CELL = "for (int i = 0; i < 2501; i++) for (int j = 0; j < 2501; j++) memo[i][j] = -1;";
const FREE_PAIR = [/\(2 \+ (?=go|turns)|(?<=\]) \+ 2\)/, (slip) => slip.replace("2", "1")];

/** Each is a right solution, and the edits that give it a slip and its habit. */
const CASES = [
  ["C++, memoised", "perfect-memory/reference.cpp", FREE_PAIR],
  ["C++, LittleSquares with a memset of 2²⁰ cells", "little-squares/ten-wide.cpp", ["i < 9", "i < 0"]],
  ["Python, with a cache", "perfect-memory/cache.py", FREE_PAIR],
  ["JavaScript", "perfect-memory/cards-known.js", [/\(2 \+/, "(1 +"]],
  [
    "C++, filling 6 million cells in a loop",
    "perfect-memory/reference.cpp",
    FREE_PAIR,
    ["[2501][1252]", "[2501][2501]"],
    [/for \(int i = 0; i <= N.*/, EVERY_CELL],
  ],
  [
    "C++, building the table for 2,500 cards",
    "perfect-memory/macros.cpp",
    FREE_PAIR,
    ["REP(two, n + 1) REP(one, n + 1 - two)", "REP(two, 1251) REP(one, 1251 - two)"],
  ],
];
const LANGUAGES = { cpp: "cpp", py: "python", js: "javascript" };
const LONG = `const n = 225, dp = Array.from({ length: n }, () => new Array(n).fill(1));
for (let i = 1; i < n; i++) for (let j = 1; j < n; j++) dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 97;`;

async function timeOfPress(page, name, shown) {
  const button = page.locator("[part=verdict], [part=replay]").getByRole("button", { name, exact: true });
  await button.click({ trial: true });
  const start = performance.now();
  await button.click();
  await page.waitForFunction((shown) => document.querySelector("upsolve-judge").shadowRoot.querySelector(shown), shown);
  return `${((performance.now() - start) / 1000).toFixed(1)} s`;
}

/** Runs in the page. The time of each jump, until layout. */
async function jumps(code) {
  const recorder = Object.assign(document.querySelector("upsolve-recorder"), { language: "javascript", code });
  const { recording } = await recorder.record();
  const replay = document.createElement("upsolve-replay");
  replay.setAttribute("src", URL.createObjectURL(new Blob([JSON.stringify(recording)])));
  recorder.replaceWith(replay);
  while (!replay.stepCount) await new Promise(requestAnimationFrame);
  const times = [];
  for (let jump = 1; jump <= 40; jump += 1) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    const start = performance.now();
    replay.step = (jump * 61_803) % replay.stepCount;
    await Promise.resolve();
    replay.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return { steps: replay.stepCount, times };
}

export async function* watchRows() {
  const browser = await chromium.launch(launchOptions);
  const { address, close } = await servePosts();
  const page = await browser.newPage({ serviceWorkers: "block" });
  for (const [name, path, ...edits] of CASES) {
    const [problem, , extension] = path.split(/[/.]/);
    const right = readFileSync(join(root, "tools/bench/replay/solutions", path), "utf8");
    const code = edits.reduce((code, edit) => code.replace(...edit), right);
    await page.goto(`${address}#/${problem}/solve`);
    await page.locator(".cm-content").waitFor();
    const { verdict } = await page.evaluate(submitIn, { problem, language: LANGUAGES[extension], code });
    if (verdict !== "wrong-answer") throw new Error(`${name}: ${verdict}`);
    const watched = await timeOfPress(page, "Watch it run", "[part=replay] .scene");
    const found = await timeOfPress(page, "Show where it goes wrong", ".blame[data-kind=wrong]");
    yield [`${name}: to the replay; then to the first wrong state`, `${watched}; ${found}`];
    await page.goto(`${address}#/`);
    await page.evaluate(() => sessionStorage.clear());
  }
  await page.goto(`${address}#/record`);
  await page.locator(".cm-content").waitFor();
  const { steps, times } = await page.evaluate(jumps, LONG);
  const [median, worst] = [0.5, 1].map((share) => duration(percentile(times, share)));
  yield [`going to a step of ${steps.toLocaleString("en")}: the median; the worst`, `${median}; ${worst}`];
  await browser.close();
  close();
}
