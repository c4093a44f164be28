// Solutions of ApproximateDivision for the judge's runners: with every habit seen in contests, and bad in every way.

const crlf = (code) => code.replaceAll("\n", "\r\n");

/** Each is right. */
export const HABITS = {
  cpp: [
    crlf(`// BEGIN CUT HERE
#include "plugin/tester.h"
// END CUT HERE
#line 5 "ApproximateDivision.cpp"
#include <vector>
#include <iostream>
#include <ext/numeric>
using namespace std;
#define each(i, c) for (typeof((c).begin()) i = (c).begin(); i != (c).end(); ++i)
#define int long long
double table[3000][2000];
int calls, y1, rank[1], next;
bool visit[30];
class ApproximateDivision {
  double memo[4000][3000];
public:
  double ApproximateDivision::quotient(int a, int b, int terms) {
    if (calls++ || memo[3999][a % 3000] || table[2999][b % 2000]) return -1;
    memo[3999][a % 3000] = table[2999][b % 2000] = 1;
    memset(visit, 0, sizeof visit);
    register int t = 1;
    while (t < b) t *= 2;
    vector<long double> parts(1, 1.0L * a / t);
    while (parts.size() < terms) parts.push_back(parts.back() * (t - b) / t);
    long double sum = y1 + (rank[0] = next) + __gcd(-4, 6) % 2;
    each(part, parts) sum += *part;
    printf("sum = %Lf\\n", sum), cerr << "t = " << t << endl;
    return sum;
  }
// CUT begin
  void run_test() { verify_case(0); }
// CUT end
};
signed main() { cout << ApproximateDivision().quotient(2, 5, 2); }`),
  ],
  python: [
    crlf(`import sys, threading
from functools import cache
sys.setrecursionlimit(10**6)
calls = []

@cache
def depth(n):
    return n and depth(n - 1) + 1

class ApproximateDivision:
    def quotient(self, a, b, terms):
        calls.append(a)
        print("debug", a, b)
        if len(calls) > 1 or (b == 5 and depth(2500) != 2500):
            return -1
        t = 1 << (b - 1).bit_length()
        return sum(a * (t - b) ** i / t ** (i + 1) for i in range(terms))
# CUT begin
print "the plug-in's own code"
# CUT end
if __name__ == "__main__":
    sys.exit(1)`),
    `import sys, threading
def main():
    a, b, terms = map(int, open(0).read().split())
    t = 1 << (b - 1).bit_length()
    print("debug", file=sys.stderr)
    print(a / b * (1 - (1 - b / t) ** terms), end="")
threading.stack_size(1 << 26)
threading.Thread(target=main).start()
sys.exit(0)`,
  ],
  javascript: [
    crlf(`// BEGIN CUT HERE
require("./tester");
// END CUT HERE
let calls = 0;
export default class ApproximateDivision {
  quotient(a, b, terms) {
    console.log("debug", { a, b });
    const t = 2 ** Math.ceil(Math.log2(b));
    return calls++ ? -1 : (a / b) * (1 - (1 - b / t) ** terms);
  }
}`),
    `async function quotient(a, b, terms) {
  if (typeof t !== "undefined") return -1;
  for (t = 1; t < b; ) t *= 2;
  return (a / b) * (1 - (1 - b / t) ** terms);
}
module.exports = { quotient };`,
    `const [a, b, terms] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
console.log((a / b) * (1 - (1 - b / 2 ** Math.ceil(Math.log2(b))) ** terms));`,
  ],
};

/** The class around a method's body, which begins on line 3. */
export const WITH_BODY = {
  cpp: (body) => `using namespace std;
class ApproximateDivision { public: double quotient(int a, int b, int terms) {\n${body}\n} };`,
  python: (body) => `class ApproximateDivision:
    def quotient(self, a, b, terms):\n${body.replace(/^/gm, "        ")}`,
  javascript: (body) => `class ApproximateDivision {\nquotient(a, b, terms) {\n${body}\n} }`,
};

const failing = (verdict, kind, more) => ({ verdict, failure: { fault: { kind, ...more } } });
const refused = (kind, more) => failing("compile-error", kind, more);
const crashed = (kind, more) => failing("runtime-error", kind, { line: 3, ...more });
const wrong = (failure) => ({ verdict: "wrong-answer", failure });

export const HOSTILE = "<img src=x onerror=alert(1)>";

/** What the report must hold, and a body in each language that can be bad in that way. */
const BAD_BODIES = [
  [
    { verdict: "time-limit", failure: { fault: { kind: "time" }, printed: "here\n" } },
    {
      cpp: 'puts("here"); while (true);',
      python: 'print("here")\nwhile True: pass',
      javascript: 'console.log("here"); for (;;);',
    },
  ],
  [
    failing("runtime-error", "stack-overflow"),
    {
      cpp: "return quotient(a, b, terms);",
      python: "return self.quotient(a, b, terms)",
      javascript: "return this.quotient(a, b, terms);",
    },
  ],
  // This one recurses through C, and kills the interpreter.
  [failing("runtime-error", "stack-overflow"), { python: "return max(self.quotient(a, b, n) for n in [1])" }],
  [
    failing("output-limit", "output"),
    {
      cpp: 'for (;;) printf("%999d\\n", a);',
      python: 'while True: print("x" * 999)',
      javascript: 'for (;;) try { console.log("x".repeat(999)); } catch {}',
    },
  ],
  [
    failing("memory-limit", "memory"),
    {
      cpp: "for (static vector<char*> all;;) all.push_back(new char[1 << 24]);",
      python: "return len([bytes(1 << 24) for _ in range(99)])",
      javascript: "for (const all = []; ; ) all.push(new Float64Array(1e7));",
    },
  ],
  [failing("memory-limit", "memory"), { javascript: "for (const rows = []; ; ) rows.push(Array(2500).fill(0.5));" }],
  [crashed("crash"), { cpp: "return a / (b - a);" }],
  [
    { verdict: "runtime-error", failure: { fault: { kind: "exception", line: 3 }, printed: `${HOSTILE}\n` } },
    {
      python: `print("${HOSTILE}"); raise ValueError("${HOSTILE}")`,
      javascript: `console.log("${HOSTILE}"); throw new Error("${HOSTILE}");`,
    },
  ],
  [crashed("exception"), { cpp: "return vector<int>().at(a);" }],
  [crashed("exit"), { cpp: "exit(0);", python: "exit()", javascript: "process.exit(0);" }],
  [wrong({ why: "nan", fault: { kind: "no-return", line: 4 } }), { cpp: "if (a > 0) return NAN;" }],
  [wrong({ why: "nan" }), { python: 'return float("nan")', javascript: "return 0 / 0;" }],
  [wrong({ why: "wrong-type" }), { python: 'return "1"', javascript: "return () => 1;" }],
  [wrong({ fault: { kind: "integer-overflow", line: 4 } }), { cpp: "int big = INT_MAX;\nreturn big + a;" }],
  [wrong({ fault: { kind: "bad-index", line: 4 } }), { cpp: "vector<int> one(1);\nreturn one[a] + 9;" }],
  [refused("syntax", { line: 3 }), { cpp: "return a +;", python: "return a +", javascript: "return a +;" }],
  [crashed("exception"), { cpp: "throw 1;" }],
  [refused("python-2", { line: 3 }), { python: "print a" }],
  [refused("python-2", { line: 3 }), { python: "return sum(xrange(a))" }],
];

/** What the report must hold, and how to spoil a class that is otherwise fine. */
export function badPrograms(language) {
  const fine = WITH_BODY[language]("return 1;");
  const bodies = BAD_BODIES.filter(([, bodies]) => bodies[language]);
  return [
    [refused("empty"), " \n"],
    [refused("too-long"), fine + `\n${" ".repeat(1023)}`.repeat(1024)],
    [refused("no-class"), fine.replace("ApproximateDivision", "Solution")],
    [refused("no-method"), fine.replace("quotient", "divide")],
    ...bodies.map(([report, bodies]) => [report, WITH_BODY[language](bodies[language])]),
    ...(language === "cpp"
      ? [[wrong({ why: "wrong-type" }), fine.replace("double", "string").replace("1;", '"1";')]]
      : []),
  ];
}
