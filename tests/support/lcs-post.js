// A reader goes through the post on longest common subsequence, whichever generator made it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../tools/lib/run.js";
import { button, expect, part } from "../browser/fixtures.js";

const STARTERS = readFileSync(join(root, "www/post/blog/posts/lcs/index.md"), "utf8").match(
  /(?<=```\w+\n).*?(?=```)/gs,
);

/** It shares no code with the solution that made the tests. Its n, p, s and ? are also MkDocs' shortcuts. */
const SOLUTION =
  "let up = Array(b.length + 1).fill(0); for (const x of a) { const now = [0]; " +
  "for (const y of b) now.push(x === y ? up[now.length - 1] + 1 : Math.max(up[now.length], now.at(-1))); " +
  "up = now; } console.log(up.pop());";

export async function tryLcsPost(page) {
  const [replay, judge] = [page.locator("upsolve-replay"), page.locator("upsolve-judge")];
  await expect(replay.locator("img")).not.toHaveJSProperty("naturalWidth", 0);
  for (const [cue, value, sentence] of [
    ["they differ", "dp[4][4] = 2", "STON and LONG end"],
    ["the two match", "dp[4][3] = 2", "STON and LON both"],
    ["the table starts as zeros", "", "Row 0 and column 0"],
    ["The last cell", "dp[5][7] = 3", "share 3 letters"],
  ]) {
    await button(page, cue).click();
    await replay.scrollIntoViewIfNeeded();
    await expect(part(replay, "narration")).toContainText(sentence);
    await expect(part(replay, "code")).toContainText(value);
  }

  await expect(judge.locator("[slot=statement]")).toBeVisible();
  for (const [index, language] of ["C++20", "Python", "JavaScript"].entries()) {
    await button(judge, language).click();
    await expect(judge).toHaveJSProperty("code", STARTERS[index]);
  }
  await part(judge, "submit").click();
  await expect(part(judge, "verdict")).toContainText("Wrong answer");
  await expect(judge.locator("[slot=accepted]")).toBeHidden();

  await judge.locator(".cm-line", { hasText: "console.log(0)" }).click();
  for (const key of ["End", "Shift+Home"]) await page.keyboard.press(key);
  await page.keyboard.type(SOLUTION);
  await part(judge, "submit").click();
  await expect(judge.locator("[slot=accepted]")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}
