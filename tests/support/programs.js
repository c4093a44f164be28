// Programs with contestants' habits, a few of each kind, with what the judge must say. All are for ApproximateDivision.

/** Each gives the right answer times `factor`, which is worked out after `body`. */
const AS_METHOD = {
  cpp: (top, body, factor) => `#include <bits/stdc++.h>
using namespace std;
${top}
struct ApproximateDivision { double quotient(int a, int b, int terms) {
${body}
return 1.0 * a / b * (1 - pow(1 - 1.0 * b / bit_ceil(0u + b), terms)) * (${factor});
} };`,
  python: (top, body, factor) => `${top}
class ApproximateDivision:
    def quotient(self, a, b, terms):
        ${body || "pass"}
        return a / b * (1 - (1 - b / (1 << (b - 1).bit_length())) ** terms) * (${factor})`,
  javascript: (top, body, factor) => `${top}
function quotient(a, b, terms) {
${body}
return (a / b) * (1 - (1 - b / 2 ** Math.ceil(Math.log2(b))) ** terms) * (${factor});
}`,
};

/** The answer from `a`, `b` and `n`. */
const ANSWER = {
  cpp: "1.0 * a / b * (1 - pow(1 - 1.0 * b / bit_ceil(0u + (int)b), n))",
  python: "a / b * (1 - (1 - b / (1 << (b - 1).bit_length())) ** n)",
  javascript: "(a / b) * (1 - (1 - b / 2 ** Math.ceil(Math.log2(b))) ** n)",
};

const accepted = (form) => ({ verdict: "accepted", form });
const failing = (verdict) => (kind) => ({ verdict, failure: { fault: { kind } } });
const [limit, crash, refused] = ["not-judged", "runtime-error", "compile-error"].map(failing);
const [METHOD, PROGRAM, WRONG] = [accepted("method"), accepted("program"), { verdict: "wrong-answer" }];

function rowsIn(language, list) {
  const method = ({ top = "", body = "", factor = "1" }) => AS_METHOD[language](top, body, factor);
  const program = (code) => code.replaceAll("ANSWER", ANSWER[language]);
  return Object.entries(list).map(([name, [report, code]]) => {
    return { name, language, report, code: typeof code === "string" ? program(code) : method(code) };
  });
}

const STD = "#include <bits/stdc++.h>\nusing namespace std;\n";
const OVERLOADS = "int show(long) { return 1; } int show(long long) { return 1; }";

const cpp = {
  "long has 64 bits": [
    METHOD,
    {
      top: "#define wide long\ndouble unused; static_assert(sizeof(wide) + sizeof(long unsigned int) + sizeof(ulong) == 24);",
      body: `char text[40]; sprintf(text, "%ld", 3L << 50); uint one = __builtin_popcountl(1UL << 63);`,
      factor: "stol(text) == 3LL << 50 && LONG_MAX == numeric_limits<long>::max() && LONG_MAX > 1e18 && one",
    },
  ],
  "a template's unused parts": [
    METHOD,
    {
      top: `#include <ext/pb_ds/assoc_container.hpp>
#include <setjmp.h>
using namespace __gnu_pbds;
typedef tree<int, null_type, less<int>, rb_tree_tag, tree_order_statistics_node_update> Ranked;
${OVERLOADS}`,
      body: "try { if (a < 0) throw runtime_error(to_string(a)); } catch (const exception&) { throw; }",
    },
  ],
  "arrays on the stack": [
    METHOD,
    {
      body: `int few[terms + 1] = {1}, grid[2][terms] = {{0}}; volatile char large[200 << 20]; large[a] = 1;`,
      factor: "few[0] + few[terms] + grid[1][terms - 1] == large[a]",
    },
  ],
  "a rare header": [METHOD, { factor: 'regex_match(to_string(a), regex("[0-9]+"))' }],
  "an old main under the starter": [
    PROGRAM,
    `${STD}#include <sys/resource.h>
class ApproximateDivision { public: double quotient(int a, int b, int terms) { return 0.0; } };
main() {
  rlimit most{RLIM_INFINITY, RLIM_INFINITY}; setrlimit(RLIMIT_STACK, &most);
  char line[50]; long a, b, n; sscanf(gets(line), "%ld %ld %ld", &a, &b, &n);
  printf("%.12llf", (long double)(ANSWER)); system("pause");
}`,
  ],
  "a write through an empty vector": [crash("bad-index"), { body: "vector<int> none; none[terms] = 0;" }],
  "running off the end": [crash("no-return"), { top: "int calls; int count() { calls++; }", body: "count();" }],
  "a caught exception": [limit("cpp-exceptions"), { body: 'try { stoi("x"); } catch (...) {}' }],
  "deep recursion on large tests": [
    limit("deep-recursion"),
    { top: "volatile int last; void down(int n) { if (n) down(n - 1); last = n; }", body: "down(b > 9000 ? 1e6 : 1);" },
  ],
  "deep recursion that fits": [
    METHOD,
    { top: "volatile int last; void down(int n) { if (n) down(n - 1); last = n; }", body: "down(9000 + terms);" },
  ],
  "a string of numbers": [limit("gcc-only"), { body: "basic_string<long> list;" }],
  "a missed base case": [
    crash("stack-overflow"),
    { top: "volatile int last; void down(int n) { if (n) down(n - 2); last = n; }", body: "down(b);" },
  ],
  "a size below zero": [limit("size-width"), { body: "long last = string().size() - 1;", factor: "last < 0" }],
  npos: [limit("size-width"), { body: 'int64_t at = string("ab").rfind("c");', factor: "at < 0" }],
  "a wrong answer beside sizes": [
    WRONG,
    { body: 'string s = "ab"; long n = s.size() - 1;', factor: "n + (int)s.find('b')" },
  ],
  "a long that had to stay narrow": [limit("long-width"), { top: OVERLOADS, factor: "sizeof(long) / 8" }],
  "pb_ds in use": [limit("library"), { body: "__gnu_pbds::cc_hash_table<int, int> table;" }],
  "ac-library": [limit("library"), { top: "#include <atcoder/dsu>" }],
  "a misspelt header": [refused("syntax"), { top: "#include <vectro>" }],
  "a private name": [limit("gcc-only"), { body: "bitset<8>()._Find_next(0);" }],
  "constexpr maths": [limit("constexpr-math"), { top: "constexpr double ROOT = sqrt(2);" }],
  "a comparison of references that are not const": [
    limit("const-operator"),
    { top: "struct Item {}; bool operator<(Item&, Item&) { return false; }", body: "Item all[2]; sort(all, all + 2);" },
  ],
  "a missing comparison": [refused("syntax"), { top: "struct Item {};", body: "Item all[2]; sort(all, all + 2);" }],
  "a thread": [limit("library"), { body: "thread([] {}).join();" }],
  "a comparison that is not const": [
    limit("const-operator"),
    { top: "struct Item { bool operator<(const Item&) { return false; } };", body: "Item all[2]; sort(all, all + 2);" },
  ],
};

const READ = "a, b, n = map(int, input().split())\n";
const DOWN = "def down(n): return n and down(n - 1)";

const python = {
  "input as a file": [
    PROGRAM,
    `import os, fileinput
size = os.fstat(0).st_size
assert size == len(open("/dev/stdin").read())
a, b, n = map(int, next(fileinput.input()).split())
print(ANSWER)`,
  ],
  "os.read alone": [PROGRAM, "from os import read\na, b, n = map(int, read(0, 99).split())\nprint(ANSWER)"],
  "a program under the starter": [
    PROGRAM,
    `class ApproximateDivision:\n    def quotient(self, a, b, terms):\n        return 0.0\n${READ}print(ANSWER)`,
  ],
  atexit: [PROGRAM, `import atexit\n${READ}atexit.register(print, ANSWER)`],
  "os._exit": [PROGRAM, `import os, atexit\natexit.register(print, 7)\n${READ}print(ANSWER, flush=True)\nos._exit(0)`],
  "os._exit with no flush": [WRONG, `import os\n${READ}print(ANSWER)\nos._exit(0)`],
  "a 64-bit system": [
    METHOD,
    { top: "import sys, resource\nresource.setrlimit(resource.RLIMIT_STACK, (-1, -1))", factor: "sys.maxsize >> 62" },
  ],
  "fresh modules": [
    METHOD,
    {
      top: `import heapq
from collections import Counter
for owner in heapq, Counter: owner.uses = getattr(owner, "uses", 0) + 1`,
      factor: "heapq.uses * Counter.uses",
    },
  ],
  "within the usual recursion limit": [METHOD, { top: DOWN, body: "down(990)" }],
  "past the usual recursion limit": [crash("stack-overflow"), { top: DOWN, body: "down(b)" }],
  "a raised recursion limit": [METHOD, { top: `import sys\nsys.setrecursionlimit(10**5)\n${DOWN}`, body: "down(b)" }],
  "recursion through C": [
    limit("deep-recursion"),
    {
      top: "import sys\nsys.setrecursionlimit(10**5)\ndef down(n): return n and sum(down(m) for m in [n - 1])",
      body: "down(b if b > 9000 else 0)",
    },
  ],
  "a package": [limit("library"), { top: "from sortedcontainers import SortedList" }],
  "another process": [limit("library"), { top: "import multiprocessing", body: "multiprocessing.Pool(1)" }],
  "a range past 32 bits": [limit("size-width"), { body: "len(range(10**12))" }],
  "a misspelt module": [crash("exception"), { top: "import colections" }],
  "a forgotten import": [crash("exception"), { body: "reduce(max, [a, b])" }],
  "a misspelt function": [refused("no-function"), "def quotent(a, b, n):\n    return ANSWER"],
};

const LINES = 'const lines = require("node:readline").createInterface({ input: process.stdin });\n';
const SPLIT = 'const [a, b, n] = String(line).split(" ").map(Number);';

const javascript = {
  "a module": [
    PROGRAM,
    `import { createInterface } from "node:readline/promises";
import * as fs from "fs";
const line = await createInterface({ input: process.stdin }).question("");
${SPLIT} fs.writeSync(1, Buffer.from(String(ANSWER)));`,
  ],
  "the main module": [
    PROGRAM,
    `${LINES}if (require.main === module) lines.once("line", (line) => {
  ${SPLIT} require("assert").strictEqual(global.Math, Math); setTimeout(() => console.log("%f", ANSWER));
});`,
  ],
  "input in chunks": [
    PROGRAM,
    `let line = ""; process.stdin.on("data", (chunk) => (line += chunk)).on("end", () => {
  ${SPLIT} try { console.log(ANSWER); process.exit(); } catch { console.log("late"); }
});`,
  ],
  "a BigInt is printed with its n": [WRONG, `${LINES}lines.on("line", () => console.log(1n));`],
  "an error in async code": [
    crash("exception"),
    `${LINES}lines.on("line", async (line) => { ${SPLIT} console.log(ANSWER); await 0; null.length; });`,
  ],
  "an exported function": [METHOD, "exports.quotient = (a, b, n) => ANSWER;"],
  "input only in a comment and a string": [METHOD, { top: '/* process.stdin */ const note = "readFileSync(0)";' }],
  "a fixed addition to a prototype": [METHOD, { top: 'Object.defineProperty(Array.prototype, "top", { value: 1 });' }],
  "short-lived arrays": [METHOD, { body: "if (b > 9999) for (let i = 0; i < 40; i++) new Int32Array(1 << 21);" }],
  "a table that is too large": [
    failing("memory-limit")("memory"),
    { body: "Array.from({ length: 40 }, () => new Int32Array(1 << 21));" },
  ],
  "deep recursion on large tests": [
    limit("deep-recursion"),
    { top: "const down = (n) => n && 1 + down(n - 1);", body: "down(b > 9000 ? 1e6 : 1);" },
  ],
  "a wrong answer after a test that was not judged": [
    WRONG,
    { body: 'if (b === 1) require("vm");', factor: "b > 9000 ? 2 : 1" },
  ],
  "another module of Node's": [limit("library"), { top: 'require("worker_threads");' }],
  "a misspelt function": [refused("no-function"), "function quotent(a, b, n) { return ANSWER; }"],
};

export const PROGRAMS = Object.entries({ cpp, python, javascript }).flatMap((entry) => rowsIn(...entry));
