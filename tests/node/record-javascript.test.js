// The tape, and JavaScript's recorder. The reference is the same code, run as it is.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { recorderIn } from "../../tools/lib/record.js";
import { root } from "../../tools/lib/run.js";
import { openSource } from "../../tools/lib/source.js";

const { source, close } = await openSource();
after(close);
const record = await recorderIn(source);
const { replay } = await source("replay/replay.ts");

function printedBy(code) {
  let printed = "";
  new Function("console", code)({ log: (...parts) => (printed += `${parts.join(" ")}\n`) });
  return printed;
}

function lastTables(recording) {
  const steps = replay(recording);
  const cellsOf = ({ cells }) => Object.fromEntries(cells.map(({ indices, value }) => [indices, value]));
  return Object.fromEntries(steps.step(steps.length - 1).tables.map((table) => [table.name, cellsOf(table)]));
}

const count = ({ steps }, kind) => steps.filter((step) => step.kind === kind).length;

const ODDITIES = [
  "const a=[1,2]\n;[a[0],a[1]]=[a[1],a[0]]\nconsole.log(a)",
  "let i=0;const a=[5,6,7];a[i++]+=a[i++]++;a[i]??=1;a[9]||=4;console.log(a,i)",
  "const o={k(){return this.n},n:3};console.log(o['k'](),(o['k'])(),o?.['z']?.[0].x,delete o['n'],o.n)",
  "const k={C:class{n=[1]}};console.log(new k['C']().n[0],new (k['C'])().n.push(2))",
  "function f(){'use strict';try{Object.freeze([1])[0]=2}catch(e){return e.name}}console.log(f())",
  "const f=x=>({x}),g=()=>{};let h;h=function(){};console.log(f(1).x,f.name,g.name,h.name,g())",
  "function f(n){try{if(n)return f(n-1);throw 1}catch{return[n][0]}finally{console.log(n)}}console.log(f(2))",
  "let n=0;const o={get a(){return++n}},p=o;console.log(o['a'],p['a'],n)",
  "let n=0;const a=[1],k={toString(){n++;return 0}};a[k]+=1;console.log(a,n)",
  "o:for(const[a,{b=2}]of[[1,{}],[3,{b:4}]])for(var c in[7])if(a>1)break o;else{console.log(a,b,c);continue o}",
  "function*g(){let x=yield 1;return x}console.log([...g()]);do;while(0)\nconsole.log(1)",
  "class A{#m=new Map();static s=[];n=0;f(k=[1][0]){this.#m.set(k,++this.n);return this.#m.get(k)}}" +
    "class B extends A{constructor(){super();this.n=4}f(){return super['f']()}}console.log(new B().f())",
  "const a=[];a.push(a,...[1,2],);a.length=2;a.unshift(0);console.log(a.length,a.at(-1),a.splice(0,1),a.pop())",
  "function f(a){a=2;if(a)return\n3}console.log(f(1),typeof f`x`)",
  "var f=1;function g(){function h(){return k()}return h();function k(){return f}}console.log(g())",
  "const m={};m[[1,2]]=3;m.x=4;for(m.k of[1]);console.log(JSON.stringify(m),'abc'[1],[[1]][0][(0,0)])",
];

for (const code of ODDITIES) {
  test(`recording changes nothing in ${code}`, async () => {
    const { ending, output } = await record(code);
    assert.deepEqual({ ending, output }, { ending: { kind: "finished" }, output: printedBy(code) });
  });
}

test("each problem's solutions give the same answers when they are recorded", async () => {
  const calls = {
    "perfect-memory": ["getExpectation", [2, 3]],
    "approximate-division": ["quotient", [7, 25, 4]],
    "guitar-chords": [
      "stretch",
      [
        ["A", "C", "F"],
        ["C#", "F#"],
      ],
    ],
    "little-squares": ["winner", [["....", ".#.."]]],
  };
  for (const [id, [method, args]] of Object.entries(calls)) {
    const folder = join(root, "tools/mutation/solutions", id);
    for (const file of readdirSync(folder)) {
      const code = readFileSync(join(folder, file), "utf8").replace(/^export /gm, "");
      const { answer } = await record(code, { method, args });
      assert.equal(answer, new Function(`${code};return ${method}`)()(...args), file);
    }
  }
});

test("the last step has each cell's last value, through rows, swaps, maps and rolling rows", async () => {
  const recording = await record(`
    const make = (n) => { const made = []; for (let i = 0; i < n; i++) made.push([0, 0]); return made; };
    function solve() {
      const dp = make(2), row = dp[1], seen = new Map(), a = [3, 1, 2, 9];
      row[1] = 7; dp[0][1] += dp[1][1]; seen.set("x", true);
      a.pop(); a.sort(); [a[0], a[2]] = [a[2], a[0]];
      let before = [1, 1];
      for (let i = 0; i < 3; i++) { const now = [0, 0]; now[0] = before[1]; now[1] = before[0] + before[1]; before = now; }
    }
    solve();`);
  const { dp, seen, a, before } = lastTables(recording);
  assert.deepEqual(dp, { "0,0": 0, "0,1": 7, "1,0": 0, "1,1": 7 });
  assert.deepEqual([seen, a, before], [{ x: true }, { 0: 3, 1: 2, 2: 1 }, { 0: 3, 1: 5 }]);
});

test("a step has its line, its calls, their own variables and the output so far", async () => {
  const steps = replay(
    await record("function f(n) {\n  let r = n && f(n - 1) + 2;\n  console.log(r);\n  return r;\n}\nf(2);"),
  );
  const all = Array.from({ length: steps.length }, (_, at) => steps.step(at));
  const { calls, variables, output } = all.find(({ line, variables }) => line === 4 && variables.n === 1);
  assert.deepEqual(
    calls,
    [2, 1].map((n) => ({ name: "f", args: { n } })),
  );
  assert.deepEqual([variables, output], [{ n: 1, r: 2 }, "0\n2\n"]);
});

test("??= writes only a cell that was empty", async () => {
  const recording = await record("const m = [];\nfor (const v of [1, 2, 3]) (m[0] ??= [])[1] ??= v;");
  assert.deepEqual(
    [count(recording, "write"), count(recording, "fill"), lastTables(recording).m],
    [1, 0, { "0,1": 1 }],
  );
});

test("a loop that only fills is one step for each table", async () => {
  const recording = await record(`const a = [], b = [];
    for (let i = 0; i < 300; i++) { a[i] = []; b.push([]);
      for (let j = 0; j < 500; j++) { a[i][j] = -1; b[i][j] = false; } }
    const last = a[299][499];`);
  const blocks = recording.steps.flatMap(({ block }) => block ?? []);
  assert.deepEqual(
    blocks,
    [-1, false].map((value) => ({ from: [0, 0], size: [300, 500], value })),
  );
  assert.ok(recording.steps.length < 10);
  assert.equal(replay(recording).step(recording.steps.length - 1).variables.last, -1);
});

test("of a huge table, what the answer depends on is kept, with its variables", async () => {
  const recording = await record(`const dp = Array.from({ length: 400 }, () => new Array(400).fill(1));
    function cell(i, j) { dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 1000; }
    for (let j = 1; j < 400; j++) for (let i = 1; i < 400; i++) cell(i, j);
    console.log(dp[3][2]);`);
  const steps = replay(recording);
  const writes = [...recording.steps.entries()].filter(([, { kind }]) => kind === "write");
  assert.deepEqual([recording.isCut, recording.output, writes.length], [undefined, "10\n", 6]);
  for (const [at, { cells }] of writes) {
    const [i, j] = cells[0].indices;
    assert.deepEqual(steps.step(at).calls, [{ name: "cell", args: { i, j } }]);
  }
  assert.ok(count(recording, "skip") > 0);
});

test("a crash ends inside its calls, and a run that is too long says so", async () => {
  const crashed = await record("function f(n) { return n ? f(n - 1) : [][0][0]; }\nf(2);");
  assert.equal(crashed.ending.kind, "crash");
  assert.equal(replay(crashed).step(crashed.steps.length - 1).calls.length, 3);
  const long = await record("let sum = 0;\nfor (let i = 0; i < 1e5; i++) sum += i;\nconsole.log(sum);");
  assert.deepEqual([long.isCut, long.ending.kind, long.output], [true, "finished", "4999950000\n"]);
});
