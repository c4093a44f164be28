// The replay's pictures, and its player. The reference for values is the same code, run as it is.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { recorderIn } from "../../tools/lib/record.js";
import { openSource } from "../../tools/lib/source.js";
import { CLASSICS } from "../support/classics.js";
import { spreadOf } from "../support/data.js";
import { faultsIn } from "../support/legible.js";

const { source, close } = await openSource();
after(close);
const record = await recorderIn(source);
const { replay } = await source("replay/replay.ts");
const { ENDINGS } = await source("replay/recording.ts");
const { drawReplay, picturesOf, usualPictures } = await source("replay/picture/picture.ts");
const { lineAt } = await source("replay/picture/sentence.ts");
const { valueText } = await source("replay/picture/text.ts");
const { ReplayPlayer } = await source("replay/player.ts");
const { Store } = await source("app/store.ts");
const { unmarked } = await source("language/marks.ts");

const runs = {};
for (const [name, program] of Object.entries(CLASSICS)) runs[name] = replay(await record(...program));

const textsOf = ({ sketch }) => sketch.shapes.filter(({ kind, text }) => kind === "text" && text.trim());
const textAt = (scene, key) => textsOf(scene).find((shape) => shape.key === key)?.text;
const keysOf = ({ sketch }, pattern) => sketch.shapes.map(({ key }) => key).filter((key) => pattern.test(key));
const said = ({ why }) => unmarked(why).replaceAll("\u00a0", " ");
const last = (run, options) => drawReplay(run, run.length - 1, { width: 700, ...options });
const writeOf = ({ recording }, indices) =>
  recording.steps.findLastIndex(({ kind, cells }) => kind === "write" && `${cells[0].indices}` === `${indices}`);

test("every picture is legible, and equally tall on every step", () => {
  for (const [name, run] of Object.entries(runs)) {
    for (const [width, language, height] of [
      [280, "ko"],
      [340, "en", 240],
      [660, "en"],
    ]) {
      for (const show of [undefined, ...picturesOf(run).map((one) => [one])]) {
        const scenes = spreadOf(run.length, show ? 3 : 8).map((step) =>
          drawReplay(run, step, { width, height, language, show }),
        );
        assert.equal(new Set(scenes.map(({ sketch }) => sketch.height)).size, 1, name);
        for (const scene of scenes) {
          const labels = textsOf(scene).map((shape) => ({
            size: 13,
            anchor: "middle",
            ...shape,
            isBold: Boolean(shape.bold),
          }));
          assert.deepEqual(faultsIn(labels, scene.sketch, "DejaVu Sans"), [], `${name} ${width} ${show}: ${scene.why}`);
          assert.doesNotMatch(scene.why, /^$|undefined|NaN/);
        }
      }
    }
  }
});

test("the last picture has the values that the code works out", () => {
  for (const [name, table] of Object.entries({ lcs: "dp", edit: "d", floyd: "dist" })) {
    const rows = new Function("console", `${CLASSICS[name][0]};return ${table}`)({ log() {} });
    const scene = last(runs[name]);
    const drawn = rows.map((row, i) => row.map((_, j) => Number(textAt(scene, `${table}[${i},${j}].text`))));
    assert.deepEqual(drawn, rows);
  }
});

test("names, letters and binary indices are found in the code", () => {
  const letters = (name, key, count) =>
    Array.from({ length: count }, (_, at) => textAt(last(runs[name]), key + at) ?? "_").join("");
  assert.deepEqual([letters("lcs", "dp.yl", 8), letters("lcs", "dp.xl", 7)], ["_ABCBDAB", "_BDCABA"]);
  assert.deepEqual([letters("edit", "d.yl", 7), letters("edit", "d.xl", 8)], ["_kitten", "_sitting"]);
  const code = "for i, x in enumerate(a, 1):\n  for j, y in enumerate(b, 1): dp[i][j] = 0";
  assert.equal(textAt(last(replay({ ...runs.lcs.recording, code })), "dp.yl1"), "A");
  assert.equal(textAt(last(runs.knapsack), "dp.title"), "dp[i][w]");
  assert.equal(keysOf(last(runs.knapsack), /^dp\[\d+,\d+\]$/).length, 6 * 21);
  assert.deepEqual([textAt(last(runs.tour), "dp.y13"), textAt(last(runs.tour), "dp.y12")], ["1101", undefined]);
  assert.deepEqual(
    keysOf(last(runs.memoryTable), /^row\.y/),
    [2, 4, 6, 8, 10].map((rest) => `row.y${rest}`),
  );
  assert.equal(textAt(last(runs.layers), "f.title"), "f[k = 2][i][j]");
});

test("it picks what matters, and one picture for a phone", () => {
  const usual = (width) => ["lcs", "knapsack", "fib", "euclid"].map((name) => usualPictures(runs[name], width).join());
  assert.deepEqual(usual(700), ["dp", "dp,weight,value", "#calls,memo", "#variables"]);
  assert.deepEqual(usual(340), ["dp", "dp", "#calls", "#variables"]);
  assert.equal(keysOf(last(runs.sort), /^a=\d\.1$/).length, 9);
});

test("a rounded number follows ≈, and a sentinel is ∞", () => {
  const values = [5 / 3, 2.5, 1e9, -1e9, 1e9 + 7, "4557430888798830399", "Infinity", 123456789, "007", -3];
  assert.equal(values.map((value) => valueText(value)).join(" "), "≈1.667 2.5 ∞ −∞ ≈1.00e9 ∞ ∞ 123456789 007 −3");
  assert.deepEqual(
    [1.234e10, 1.23e10].map((value) => valueText(value)),
    ["≈1.23e10", "1.23e10"],
  );
});

test("a write has arrows from its sources, also through a variable or a call, and a press goes to it", () => {
  const at = writeOf(runs.knapsack, [3, 20]);
  const scene = drawReplay(runs.knapsack, at, { width: 340 });
  assert.match(said(scene), /^Line 7 sets dp\[3\]\[20\] = 11, from dp\[2\]\[20\] = 7, dp\[2\]\[15\] = 7/);
  assert.equal(keysOf(scene, /arrow\d$/).length, 2);
  assert.equal(last(runs.knapsack).sketch.targets.find(({ key }) => key === "dp[3,20]").action.step, at);
  assert.deepEqual(
    lineAt(runs.knapsack, at).values.map(({ text }) => text),
    ["dp[3][20] = 11", "i = 3", "w = 20", "best = 11"],
  );
  const memoised = drawReplay(runs.fib, writeOf(runs.fib, [5]), { width: 340 });
  assert.equal(said(memoised), "Line 6 sets memo[5] = 5, from memo[4] = 3 and memo[3] = 2.");
  assert.equal(last(runs.fib).sketch.shapes.filter(({ key, dashed }) => dashed && /\.\d+$/.test(key)).length, 4);
});

test("marks stay in the window, even on what the run never touched", () => {
  const mark = (kind, name, ...indices) => ({ kind, name, indices });
  const signs = (scene) =>
    textsOf(scene)
      .flatMap(({ key, text }) => (key.endsWith(".sign.text") ? text : []))
      .sort()
      .join("");
  const cells = [mark("wrong", "dp", 1, 2), mark("extra", "dp", 0, 2), mark("missing", "dp", 0, -1)];
  assert.equal(signs(last(runs.knapsack, { width: 340, marks: cells })), "+−✗");
  const calls = [mark("wrong", "turns", 1, 1), mark("extra", "turns", 1, 0), mark("missing", "turns", 7, 7)];
  assert.equal(signs(last(runs.memoryCalls, { width: 340, marks: calls })), "+−✗");
});

test("the last sentence says how the run ended, in both languages", () => {
  const { recording } = runs.euclid;
  const endings = [...ENDINGS.map((kind) => ({ ending: { kind } })), { isCut: true }, { answer: 21 }];
  const sentences = endings.flatMap((more) =>
    ["en", "ko"].map((language) => said(last(replay({ ...recording, ...more }), { language }))),
  );
  assert.equal(new Set(sentences).size, 2 * endings.length);
});

test("the player keeps to the author's part, and plays from key step to key step", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  class Page extends Store {
    player = new ReplayPlayer(this);
    update() {
      this.player.update({ width: 700, language: "en", isWatched: true });
    }
    notify() {}
  }
  const { player } = new Page();
  const [first, second] = [writeOf(runs.lcs, [2, 1]), writeOf(runs.lcs, [2, 2])];
  const author = {
    show: ["dp"],
    steps: [first - 1, second],
    axes: [{ table: "dp", labels: ["letters of a", ""] }],
    sentences: [{ step: second, text: "Mine, ⟦read|as text⟧." }],
  };
  player.open(replay({ ...runs.lcs.recording, author }));
  assert.deepEqual(
    [player.step, textAt(player.scene, "dp.down"), textAt(player.scene, "dp.across")],
    [first - 1, "↓ letters of a", "j →"],
  );
  player.togglePlayback();
  assert.equal(player.step, first);
  t.mock.timers.tick(1000);
  assert.deepEqual([player.step, player.playing, said(player.scene)], [second, false, "Mine, [read|as text]."]);
  player.choose("#variables");
  assert.equal(textAt(player.scene, "#variables.j.value"), "2");
});
