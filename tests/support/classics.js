// Programs that people write posts about, for the replay to draw.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../tools/lib/run.js";

const solution = (file) => readFileSync(join(root, "tools/mutation/solutions", file), "utf8").replace("export ", "");

/** Each is its code, and then the options of `recorderIn`'s function if it needs any. */
export const CLASSICS = {
  lcs: [
    `const a = "ABCBDAB", b = "BDCABA";
const dp = Array.from({ length: a.length + 1 }, () => Array(b.length + 1).fill(0));
for (let i = 1; i <= a.length; i++) {
  for (let j = 1; j <= b.length; j++) {
    // A shared letter extends the best so far.
    if (a[i - 1] === b[j - 1]) dp[i][j] = dp[i - 1][j - 1] + 1;
    else dp[i][j] = Math.max(dp[i - 1][j], dp[i][j - 1]);
  }
}
console.log(dp[a.length][b.length]);`,
  ],
  knapsack: [
    `const weight = [3, 4, 5, 9, 4], value = [3, 4, 4, 10, 5], cap = 20;
const dp = Array.from({ length: 105 }, () => Array(1005).fill(0));
for (let i = 1; i <= 5; i++)
  for (let w = 0; w <= cap; w++) {
    let best = dp[i - 1][w];
    if (w >= weight[i - 1]) best = Math.max(best, dp[i - 1][w - weight[i - 1]] + value[i - 1]);
    dp[i][w] = best;
  }
console.log(dp[5][cap]);`,
  ],
  edit: [
    `const s = [..."kitten"], t = [..."sitting"];
const d = Array.from({ length: 7 }, () => Array(8).fill(0));
for (let i = 0; i <= 6; i++) d[i][0] = i;
for (let j = 0; j <= 7; j++) d[0][j] = j;
for (let i = 0; i < 6; i++)
  for (let j = 0; j < 7; j++)
    d[i + 1][j + 1] = Math.min(d[i][j + 1] + 1, d[i + 1][j] + 1, d[i][j] + (s[i] === t[j] ? 0 : 1));
console.log(d[6][7]);`,
  ],
  coins: [
    `const coins = [3, 5, 7], fewest = Array(24).fill(1e9);
fewest[0] = 0;
for (let sum = 1; sum < 24; sum++)
  for (let c = 0; c < 3; c++)
    if (coins[c] <= sum) fewest[sum] = Math.min(fewest[sum], fewest[sum - coins[c]] + 1);
console.log(fewest[23]);`,
  ],
  paths: [
    `const ways = Array.from({ length: 14 }, () => Array(14).fill(1));
for (let r = 1; r < 14; r++)
  for (let c = 1; c < 14; c++) ways[r][c] = ways[r - 1][c] + ways[r][c - 1];
console.log(ways[13][13]);`,
  ],
  sieve: [
    `const prime = Array(60).fill(true);
prime[0] = prime[1] = false;
for (let p = 2; p * p < 60; p++)
  if (prime[p]) for (let k = p * p; k < 60; k += p) prime[k] = false;`,
  ],
  sort: [
    `const a = [5, 2, 9, 1, 7, 3, 8, 6, 4];
for (let end = 8; end > 0; end--)
  for (let j = 0; j < end; j++)
    if (a[j] > a[j + 1]) [a[j], a[j + 1]] = [a[j + 1], a[j]];
console.log(a.join(" "));`,
  ],
  floyd: [
    `const I = Infinity;
const dist = [[0, 3, I, 7, I], [8, 0, 2, I, I], [5, I, 0, 1, I], [2, I, I, 0, 4], [I, 1, I, I, 0]];
for (let k = 0; k < 5; k++)
  for (let i = 0; i < 5; i++)
    for (let j = 0; j < 5; j++)
      if (dist[i][k] + dist[k][j] < dist[i][j]) dist[i][j] = dist[i][k] + dist[k][j];`,
  ],
  tour: [
    `const cost = [[0, 10, 15, 20], [10, 0, 35, 25], [15, 35, 0, 30], [20, 25, 30, 0]];
const dp = Array.from({ length: 16 }, () => Array(4).fill(0x3f3f3f3f));
dp[1][0] = 0;
for (let S = 1; S < 16; S += 2)
  for (let u = 0; u < 4; u++)
    for (let v = 0; v < 4; v++)
      if (dp[S][u] < 0x3f3f3f3f && !(S & (1 << v)))
        dp[S | (1 << v)][v] = Math.min(dp[S | (1 << v)][v], dp[S][u] + cost[u][v]);`,
  ],
  fib: [
    `const memo = new Map();
function fib(n) {
  if (n < 2) return n;
  if (memo.has(n)) return memo.get(n);
  const sum = fib(n - 1) + fib(n - 2);
  memo.set(n, sum);
  return sum;
}
console.log(fib(6));`,
  ],
  choose: [
    `const memo = {};
function choose(n, k) {
  if (k === 0 || k === n) return 1;
  return (memo[[n, k]] ??= choose(n - 1, k - 1) + choose(n - 1, k));
}
console.log(choose(7, 3));`,
  ],
  layers: [
    `const f = Array.from({ length: 3 }, () => Array.from({ length: 4 }, () => Array(5).fill(1)));
for (let k = 1; k < 3; k++)
  for (let i = 1; i < 4; i++)
    for (let j = 1; j < 5; j++) f[k][i][j] = f[k - 1][i][j] + f[k][i - 1][j] / 3 + f[k][i][j - 1];`,
  ],
  counts: [
    `const count = new Map();
for (const word of "to be or not to be".split(" ")) count.set(word, (count.get(word) ?? 0) + 1);`,
  ],
  euclid: [
    `let a = 1071, b = 462;
while (b > 0) {
  const rest = a % b;
  console.log(a, "mod", b, "=", rest);
  a = b;
  b = rest;
}`,
  ],
  memoryTable: [solution("perfect-memory/table.js"), { method: "getExpectation", args: [2, 5] }],
  memoryCalls: [solution("perfect-memory/recursion.js"), { method: "getExpectation", args: [2, 4] }],
  masks: [solution("little-squares/masks.js"), { method: "winner", args: [["...", "..."]] }],
};
