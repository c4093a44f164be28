// Makes a solution mean to Clang in 32-bit WebAssembly what it means to g++ on 64-bit Linux. Every line keeps its
// number. What can be declared once for all solutions is in prelude.h.

import { rewritten, type Token, tokensOf } from "./tokens.js";

/** `#line` would move the errors off the reader's lines. The headers are GCC's or Windows', and seldom really used. */
const IGNORED = /^[ \t]*#[ \t]*(line\b|include[ \t]*[<"](bits\/|ext\/|tr1\/|(conio|windows|stdafx|\w*intrin)\.h)).*/gm;

/** Parts of <bits/stdc++.h> that are too large to precompile for everyone, and the names that call for them. */
const RARE_HEADERS = {
  any: /^(any|any_cast)$/,
  atomic: /^atomic/,
  cfenv: /^fe[sg]etround$/,
  charconv: /^(to|from)_chars$/,
  csetjmp: /^longjmp$/,
  csignal: /^SIG[A-Z]+$/,
  filesystem: /^filesystem$/,
  format: /^format$/,
  forward_list: /^forward_list$/,
  future: /^(future|async|promise)$/,
  memory_resource: /^pmr$/,
  mutex: /^(mutex|call_once)$/,
  regex: /^(w?regex(_\w+)?|[sc]match)$/,
  source_location: /^source_location$/,
  span: /^span$/,
  thread: /^(j?thread|this_thread)$/,
  typeindex: /^type_index$/,
  variant: /^variant$/,
};

/** What takes or gives a `long`, and its twin for `long long`. */
const WIDE_NAMES = new Map([
  ...Object.entries({ LONG_MAX: "LLONG_MAX", LONG_MIN: "LLONG_MIN", ULONG_MAX: "ULLONG_MAX" }),
  ...Object.entries({ __LONG_MAX__: "__LONG_LONG_MAX__", labs: "llabs", lround: "llround", lrint: "llrint" }),
  ...Object.entries({ ldiv: "lldiv", ldiv_t: "lldiv_t", lroundl: "llroundl", lroundf: "llroundf" }),
  ...["atol", "stol", "stoul", "strtol", "strtoul"].map((name) => [name, `${name}l`] as const),
  ...["clz", "ctz", "ffs", "parity", "popcount"].map((name) => [`__builtin_${name}l`, `__builtin_${name}ll`] as const),
]);

const SPECIFIER = /^(long|double|int|signed|unsigned|const|volatile|static|constexpr|register)$/;
const CONVERSION = /%%|(%[-+ #\d.*']*)(l[diuxXon]|ll[aefgAEFG])/g;

/** Whether the `long` at `index` has no other `long` and no `double` in its type. */
function isLoneLong(tokens: Token[], index: number): boolean {
  return [-1, 1].every((step) => {
    for (let at = index + step; SPECIFIER.test(tokens[at]?.text ?? ""); at += step) {
      // The `long` that ends a `#define` has nothing to do with the next line.
      if (tokens[at]?.isDirective !== tokens[index]?.isDirective) break;
      if (/^(long|double)$/.test(tokens[at]?.text ?? "")) return false;
    }
    return true;
  });
}

function widened({ text }: Token, index: number, tokens: Token[]): string {
  if (text === "long") return isLoneLong(tokens, index) ? "long long" : text;
  if (/^(0[xb][\da-f']+|[\d']+)(u?l|lu)$/i.test(text)) return text.replace(/l/i, "LL");
  if (!text.startsWith('"')) return WIDE_NAMES.get(text) ?? text;
  return text.replace(CONVERSION, (whole, start?: string, type = "") => {
    // glibc takes %llf for %Lf.
    return start ? start + (type.startsWith("ll") ? `L${type.slice(2)}` : `l${type}`) : whole;
  });
}

/** GCC takes a `main` with no type for one that returns int. */
function typed({ text, isDirective }: Token, index: number, tokens: Token[]): string {
  const before = tokens[index - 1];
  if (text !== "main" || isDirective || tokens[index + 1]?.text !== "(") return text;
  const earlier = tokens.slice(0, index).filter((token) => !token.isDirective);
  const count = (brace: string): number => earlier.filter((token) => token.text === brace).length;
  const isBare = !before || before.isDirective || /^[;}]$/.test(before.text);
  return isBare && count("{") === count("}") ? "signed main" : text;
}

/** Without `isWide`, `long` keeps its 32 bits. */
export function asForGcc(source: string, isWide: boolean): string {
  const plain = rewritten(source.replace(IGNORED, ""), typed);
  return isWide ? rewritten(plain, widened) : plain;
}

export function headersFor(source: string): string[] {
  const names = [...new Set(tokensOf(source).map(({ text }) => text))];
  const needed = Object.entries(RARE_HEADERS).filter(([, pattern]) => names.some((name) => pattern.test(name)));
  return needed.map(([header]) => header);
}

/** A line and a column, from 1. */
export type LineAndColumn = [line: number, column: number];

const INITIALIZED = /(\w+)\s*((?:\[(?:[^[\]]|\[[^[\]]*\])*\]\s*)+)=?\s*(\{(?:[^{}]|\{[^{}]*\})*\})/g;

/** Turns `a[n] = {0}` at each of `places` into a bare array, and a second variable whose initializer fills it. */
export function withArraysFilled(source: string, places: LineAndColumn[]): string {
  const lines = source.split("\n");
  const offsets = places.map(([line, column]) => ["", ...lines.slice(0, line - 1)].join("\n").length + column - 1);
  return source.replace(INITIALIZED, (whole, name: string, lengths: string, items: string, at: number) => {
    if (!offsets.some((offset) => at <= offset && offset < at + whole.length)) return whole;
    const depth = lengths.replace(/\[(?:[^[\]]|\[[^[\]]*\])*\]\s*/g, "x").length;
    const row = depth > 1 ? items.replace(/^\{\s*(\{[^{}]*\})\s*\}$/, "$1") : items;
    // Several rows are left to the compiler's error.
    if (depth > 1 && row.lastIndexOf("{") > 0) return whole;
    return `${name}${lengths}, *__filled_${name} = __upsolve::__fill(&${name}${"[0]".repeat(depth)}, sizeof ${name}, ${row})`;
  });
}
