// Python's recorder. The reference is the same code, run as it is.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pythonIn } from "../../tools/lib/record-python.js";
import { root } from "../../tools/lib/run.js";
import { openSource } from "../../tools/lib/source.js";

const { source, close } = await openSource();
after(close);
const { run, record } = await pythonIn(source);
const { replay } = await source("replay/replay.ts");
const { RECORD_LIMIT_MS } = await source("judge/run/limits.ts");

function lastStep(recording) {
  const steps = replay(recording);
  const { tables, ...rest } = steps.step(steps.length - 1);
  const cellsOf = ({ cells }) => Object.fromEntries(cells.map(({ indices, value }) => [indices, value]));
  return { ...rest, tables: Object.fromEntries(tables.map((table) => [table.name, cellsOf(table)])) };
}

const stepsOf = ({ steps }, kind) => steps.filter((step) => step.kind === kind);
const depthOf = (head, call) =>
  `from functools import *\nn = 0\n${head}\ntry: ${call}\nexcept RecursionError as e: print(n, e)`;

const ODDITIES = [
  "def t(x):\n print(x)\n return x\na=[[0,1],[2,3]]\na[t(0)][t(1)]+=t(5)\na[t(1)][t(0)],b=t(7),t(8)\nprint(t(1) in t(a),a)",
  "from collections import *\nd=defaultdict(list)\nd[1];2 in d;d.get(3);d[4]+=[1]\nc=Counter('aab');c['z'];print(d,c)",
  "'top'\ndef f():\n 'doc'\nclass A:\n 'cls'\n n=2\n r=[i for i in range(n)]\nprint(__doc__,f.__doc__,A.__doc__,A.r,f(),dir())",
  "class A:\n def f(s,__k):\n  s.__m={};s.__m[__k]=1;__v=2;return vars(s),locals().keys()\nprint(A().f(1))",
  "class A:\n @property\n def x(s): print('get');return 1\n @x.setter\n def x(s,v): print('set')\n def f(s): s.x=1;s.x+=1\nA().f()",
  "class K:\n def __hash__(s): print('h');return 1\n def __eq__(s,o): print('e');return True\n def __index__(s): print('i');return 0\n" +
    " def __repr__(s): print('r');return 'K'\nk=K();a=[0,k,0];b=[(0,k),(0,K())];d={};d[k]=1;d[k,1]=2;k in d;d.get(k);a[k]=a[k];a[k:]=[1];del d[k]",
  "class A(list):\n def append(s,x): super().append(x*2)\na=A();a.append(2);b=[];b.append(b);b[0][0].append(1);print(a,b)",
  "def g():\n x=yield 1\n a=[0];a[(yield x)]=yield 3\n return a\nr=g();print(next(r),r.send(2),r.send(5))",
  "def f(n):\n try:\n  if n: return f(n-1)\n  raise ValueError\n except ValueError: return 5\n finally: print(n)\nprint(f(2))",
  "from __future__ import annotations\ndef f(a:list[int]=[1][0])->dict[int,int]: b:list[int];return a\nprint(f(),f.__annotations__)",
  "a=[1,2,3];print([y for x in a if(y:=a[x-1])>1],y,f'{a[0]=}',1 in a in [a],a[::-1])\nmatch a:\n case [x,*r]: print(x,r)",
  "from functools import *\n@lru_cache(2)\ndef f(n,k=1): return n and f(n-1)+f(n-1,k=1)\nprint(f(5),f.cache_info(),f.__name__);f.cache_clear();print(f.cache_info())",
  "def memo(f):\n m={}\n def w(*a):\n  if a not in m: m[a]=f(*a)\n  return m[a]\n return w\n@memo\ndef f(n): return n<2 or f(n-1)+f(n-2)\nprint(f(30))",
  "a=[10**5000,float('nan'),-0.0,'\\ud800',2**64];x=a[0];d={a[0]:1,a[1]:2};print(len(d),a[1:3])",
  "a=[1]\na.add(2)",
  "a=[1]\nb=(a\n .append(1,\n 2))",
  "d={}\nd[[1]]=2",
  "def f(n):\n  x = 1\n  return f(n+1)\nf(0)",
  depthOf("def f():\n global n;n+=1;a=[0];a[0]=n;f()", "f()"),
  depthOf("@cache\ndef f(k):\n global n;n+=1;f(k+1)", "f(0)"),
  depthOf(
    "class A(dict):\n def __missing__(s,k):\n  global n;n+=1;return s[k]\nimport sys;sys.setrecursionlimit(90)",
    "A()[0]",
  ),
];

for (const code of ODDITIES) {
  test(`recording changes nothing in ${JSON.stringify(code)}`, async () => {
    const { stdout, printed, fault } = run(code);
    const { ending, output, steps } = await record(code);
    assert.deepEqual([output, ending.message], [stdout ?? printed, fault?.message]);
    if (fault) assert.equal(steps.at(-1).line, fault.line);
    else assert.equal(ending.kind, "finished");
  });
}

test("each problem's listings give the same answers when they are recorded", async () => {
  const calls = {
    "perfect-memory": ["PerfectMemory", "getExpectation", [2, 3], "2 3"],
    "approximate-division": ["ApproximateDivision", "quotient", [7, 25, 4], "7 25 4"],
    "guitar-chords": ["GuitarChords", "stretch", [["A", "C"], ["C#"]], "A C\nC#"],
    "little-squares": ["LittleSquares", "winner", [["....", ".#.."]], "....\n.#.."],
  };
  for (const [id, [className, method, args, stdin]] of Object.entries(calls)) {
    for (const file of ["editorial.py", "fast.py"]) {
      const code = readFileSync(join(root, "www/src/problems", id, "listings", file), "utf8");
      const [asClass, call] = [code.split(/^# @stdin$/m)[0], { signature: { className, method }, args }];
      assert.equal((await record(asClass, call)).answer, run(asClass, call).value ?? "an answer", `${id} ${file}`);
      assert.equal((await record(code, { stdin })).output, run(code, { stdin }).stdout, `${id} ${file}`);
    }
  }
});

test("after each change, a table holds what the program's own container does", async () => {
  const changes = {
    "[3, 1, 2, 9]":
      "t[-1] = 4; t.pop(); t.sort(); t[0], t[2] = t[2], t[0]; t += [5] * 20; t[2::2] = [0] * 11; t.pop(0); del t[1]; t.insert(1, 8); t[:9] = [None]; t.extend([6, 7]); heappush(t[1:], 1); t[0] = 2; heapify(t); t.remove(6); t.clear()",
    "[[0] * 2 for _ in range(3)]":
      "t[1][-1] += 7; old = t[0]; t[0] = [1, 2]; old[0] = 9; t[0], t[1] = t[1], t[0]; old = t[2]; t.reverse(); old[1] = 5; t[1] = [4]; t[2].pop(0); t.append([3]); t.pop(0); t[0] = 6; t[0] = [8]",
    "{(1, 2): 3}":
      "t[0, True] = 1.5; t[0, 1.0] = 2; t['k'] = 1; t.setdefault(5, 6); t.pop('k'); del t[1, 2]; t.update(a=1); t |= {9: 9}; t.popitem()",
    "defaultdict(set)": "t[1].add(2); t[1] |= {3}; t[1] -= {2}; t[2].add((4, 5)); t[1].discard(3); del t[2]",
    "Counter('aab')": "t['c'] += 2; t.subtract('a')",
    "deque([1, 2])": "t.appendleft(0); t.append(3); t.popleft(); t.rotate(); t[-1] = 7",
    "array('f', [0, 0])": "t[1] = 0.1; t.append(0.3)",
    "bytearray(30)": "t[4::2] = b'a' * 13; t[True] = 2",
  };
  const start = `from collections import *\nfrom heapq import *\nfrom array import array\nimport json
def flat(t, at=()):
    if not hasattr(t, "__len__"): return [(",".join(map(str, at)).replace("True", "1"), t)] * (t is not None)
    items = t.items() if isinstance(t, dict) else [(k, True) for k in t] if type(t) is set else enumerate(t)
    return [cell for k, v in items for cell in flat(v, at + (k if type(k) is tuple else (k,)))]\n`;
  for (const [first, all] of Object.entries(changes)) {
    const lines = ["pass", ...all.split("; ")];
    const program = (line) => `${start}t = ${first}\n${lines.map((change) => `${change}; ${line}`).join("\n")}`;
    const expected = run(program("print(json.dumps(dict(flat(t))))")).stdout.trim().split("\n");
    const recording = await record(program("print()"));
    const marks = [...recording.steps.keys()].filter((at) => recording.steps[at].kind === "print");
    assert.equal(marks.length, lines.length);
    for (const [at, mark] of marks.entries()) {
      const { t = {} } = lastStep({ ...recording, steps: recording.steps.slice(0, mark + 1) }).tables;
      assert.deepEqual(t, JSON.parse(expected[at]), `${first}: ${lines[at]}`);
    }
  }
});

test("a table has the name that the reader would look for", async () => {
  const { tables, variables } = lastStep(
    await record(`def make(n):
    made = [[0, 0] for _ in range(n)]
    return made
class A:
    def solve(self):
        self.dp, self.n = make(1), 2
        row = self.dp[0]
        row[1] = 7
        before, count = [1, 1], 0
        def turn():
            nonlocal count
            count += 1
        for i in range(3):
            now = [before[1], before[0] + before[1]]
            before = now
            turn()
A().solve()`),
  );
  assert.deepEqual(
    [tables.dp, tables.before, variables],
    [
      { "0,0": 0, "0,1": 7 },
      { 0: 3, 1: 5 },
      { n: 2, count: 3 },
    ],
  );
});

test("a variable does not keep a value that it has lost", async () => {
  const { variables } = lastStep(await record("x = y = 1\nx = object()\ny <<= 9999\nz = object()"));
  assert.deepEqual(variables, { x: "<object>", y: "<int>" });
});

test("a hit of a cache is a call and its return, and an exception ends the calls that it leaves", async () => {
  const { steps } = await record(`from functools import cache
class A:
    @cache
    def f(self, s, k=1): return len(s) and self.f(s[1:]) + self.f(s[1:]) + k
g = cache(lambda n: 1 // n)
try: g(0)
except ZeroDivisionError: print(A().f((5,)), end="")
g(1), g(1)`);
  const told = ({ kind, name, variables, value, line }) =>
    kind === "call" ? `${name}(${Object.values(variables)})` : kind === "return" ? value : `${kind} ${line}`;
  const expected = [
    "g(0)",
    undefined,
    "f((5,),1)",
    "f((),1)",
    0,
    "f((),1)",
    0,
    1,
    "print 7",
    "g(1)",
    1,
    "g(1)",
    1,
    "end 5",
  ];
  assert.deepEqual(steps.map(told), expected);
});

test("a write has the cells that a comprehension read for it, and a swap is one step", async () => {
  const [first, swap] = stepsOf(
    await record("g = [4, 5, 0]\ng[2] = max(g[m] for m in (0, -2))\ng[0], g[1] = g[1], g[0]"),
    "write",
  );
  const indices = (cells) => cells.flatMap((cell) => cell.indices);
  assert.deepEqual(
    [indices(first.reads), indices(swap.cells)],
    [
      [0, 1],
      [0, 1],
    ],
  );
});

test("a huge table is one fill, and what the answer depends on is kept", async () => {
  const filled = await record("dp = [[-1] * 2501 for _ in range(2501)]");
  assert.deepEqual(filled.steps[0].block, { from: [0, 0], size: [2501, 2501], value: -1 });
  const thinned = await record(`dp = [[1] * 70 for _ in range(70)]
for j in range(1, 70):
    for i in range(1, 70):
        for idle in range(30): pass
        dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 1000
print(dp[3][2])`);
  assert.deepEqual([thinned.isCut, thinned.output, stepsOf(thinned, "write").length], [undefined, "10\n", 6]);
});

test("bad code gives the part that was recorded, with a reason and a line", async (context) => {
  const { python } = RECORD_LIMIT_MS;
  context.after(() => Object.assign(RECORD_LIMIT_MS, { python }));
  const cases = [
    ["bad-index", 2, "a = [1]\na[1] = 2"],
    ["bad-index", 3, "d = {1: 2}\ndef f(k):\n  return d[k]\nf(2)"],
    ["crash", 2, "x = 0\nx = 1 / x"],
    ["recursion", 2, "def f(n):\n  return f(n + 1)\nf(0)"],
    ["output", 3, "s = 'x' * 50000\nwhile True:\n  try: print(s)\n  except: pass"],
    ["memory", 2, "a = [1]\na.append(a * 2**30)"],
    ["time", 4, "x = 1\nwhile True:\n  try:\n    while x: pass\n  except: pass"],
    ["time", 2, "x = 1\nsum(x for _ in iter(int, 1))"],
  ];
  for (const [kind, line, code] of cases) {
    RECORD_LIMIT_MS.python = kind === "time" ? 200 : python;
    const { ending, steps } = await record(code);
    assert.deepEqual([ending.kind, steps.at(-1).line, steps.length > 1], [kind, line, true], code);
    assert.equal(run("print(1)").stdout, "1\n");
  }
});
