// The judge in Chromium, from a press to its verdict.

import { chromium } from "@playwright/test";
import { listingsIn, submitIn } from "../../tests/support/judge.js";
import { buildToolchain } from "../lib/toolchain.js";
import { servePosts } from "./weight.js";

const NAMES = { cpp: "C++", python: "Python" };

/** A slip for each problem's editorial listing in C++, which only some inputs show. */
const SLIPS = {
  "perfect-memory": ["2 + above[known]", "1 + above[known]"],
  "approximate-division": ["t < b", "t <= b"],
  "guitar-chords": ["{first, first + 12}", "{first}"],
  "little-squares": ["solve(state) ?", "solve(state) == 1 ?"],
};

const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function submit(page, solution, wanted) {
  const { verdict, error } = await page.evaluate(submitIn, solution);
  if (verdict !== wanted) throw new Error(`${verdict ?? error}, not ${wanted}:\n${solution.code}`);
}

async function runSamples(page, { problem, language, code }) {
  const judge = page.locator("upsolve-judge");
  await judge.evaluate((element, problem) => element.setAttribute("problem", problem), problem);
  await judge.evaluate((element, settings) => void Object.assign(element, settings), { language, code });
  await judge.getByRole("button", { name: "Run", exact: true }).click({ trial: true });
  return timed(async () => {
    await judge.getByRole("button", { name: "Run", exact: true }).click();
    await page.waitForFunction(
      () => {
        // The verdict before stays on the page while this one runs.
        const { shadowRoot } = document.querySelector("upsolve-judge");
        return !shadowRoot.querySelector(".busy") && /Samples passed/.test(shadowRoot.textContent);
      },
      null,
      { timeout: 0 },
    );
  });
}

export async function* judgeRows() {
  const browser = await chromium.launch({ executablePath: process.env.UPSOLVE_CHROMIUM });
  const { address, close } = await servePosts();
  const page = await browser.newPage();
  await page.goto(`${address}post/perfect-memory/en`);
  await page.setContent(`<script type="module" src="/upsolve.js"></script><upsolve-judge></upsolve-judge>`);

  const toolchain = await buildToolchain();
  for (const [language, name] of Object.entries(NAMES)) {
    const bytes = toolchain[language].reduce((sum, file) => sum + file.bytes, 0);
    yield [`${name}: the first download`, `${(bytes / 1e6).toFixed(1)} MB`];
    const first = listingsIn(language).find(({ method }) => method === "fast");
    yield [`${name}: the first run, downloaded from this machine`, seconds(await runSamples(page, first))];
  }
  for (const solution of listingsIn("cpp").filter(
    ({ method, form }) => method === "editorial" && form === "topcoder",
  )) {
    const samples = await runSamples(page, solution);
    // The same code would not be compiled again.
    const all = await timed(() => submit(page, { ...solution, code: `${solution.code}\n` }, "accepted"));
    const code = solution.code.replace(...SLIPS[solution.problem]);
    const wrong = await timed(() => submit(page, { ...solution, code }, "wrong-answer"));
    yield [
      `${solution.problem} in C++: the samples; all tests; a wrong one, shrunk`,
      [samples, all, wrong].map(seconds).join("; "),
    ];
  }
  for (const [language, name] of Object.entries(NAMES)) {
    let slowest = { ms: 0 };
    for (const listing of listingsIn(language)) {
      const ms = await timed(() => submit(page, listing, "accepted"));
      if (ms > slowest.ms) slowest = { ...listing, ms };
    }
    const { ms, problem, method } = slowest;
    yield [`${name}: every listing accepted in both forms, the slowest`, `${seconds(ms)} (${problem}, ${method})`];
  }
  await browser.close();
  close();
}
