// What a Linux judge does and ours cannot, by the words in which it shows here. The first row that matches counts.

import type { CodeLanguage, Fault, LimitKind } from "../program.js";
import { fault } from "./faults.js";

const KNOWN_LIMITS: Record<CodeLanguage, [LimitKind, RegExp][]> = {
  cpp: [
    ["library", /error: .*'(__gnu_pbds|__gnu_cxx)\b/],
    ["library", /error: '(atcoder|boost|sys|linux|experimental|tr2|parallel)\/.*' file not found/],
    ["library", /error: '(execinfo|omp|quadmath|cxxabi|termios|pwd)\.h' file not found/],
    ["library", /^\/usr\/include\/wasm32\S+ error: .*(wasm|WASI)/m],
    ["library", /undefined symbol: (longjmp|fork|mmap|getpid|popen|pthread_\w+|__\w+)$/m],
    ["library", /^system_error was thrown .*thread constructor failed/],
    ["gcc-only", /error: (no member named|no template named|unknown type name|.*undeclared identifier) '_(_|[A-Z]|mm)/],
    ["gcc-only", /error: .*(__float128|in asm|inline asm|variable-sized object may not be initialized)/],
    ["gcc-only", /error: implicit instantiation of undefined template 'std::char_traits</],
    ["constexpr-math", /non-constexpr function '(__builtin_)?(a?(sin|cos|tan)h?|atan2|sqrt|cbrt|hypot|pow)[fl]?\b/],
    ["constexpr-math", /non-constexpr function '(__builtin_)?(exp2?|log(2|10)?|floor|ceil|l*round|f?abs|fmod)[fl]?\b/],
    ["const-operator", /^\/usr\/include\S+ error: [\s\S]*^solution\.cpp\S+ note: .*(not marked const|lose const)/m],
    // On Linux, size_t is the same type as unsigned long and uint64_t.
    ["size-width", /conflicting types (?=.*'unsigned long')(?=.*'unsigned long long')/],
  ],
  python: [
    ["library", /^ModuleNotFoundError: .*'(numpy|scipy|numba|sympy|networkx|sortedcontainers|atcoder|pandas)\b/],
    ["library", /^ModuleNotFoundError: .*'(more_itertools|bitarray|gmpy2|mpmath|pypyjit|_\w+)\b/],
    ["library", /^(ModuleNotFound|Import)Error: .*(Pyodide|standard library)/s],
    ["library", /^(OSError: .*(not implemented|[Nn]ot support)|RuntimeError: can't start new thread)/],
    ["size-width", /^OverflowError: .*(C ssize_t|C long|index-sized integer)|^ValueError: .*sys\.maxsize/],
  ],
  javascript: [["library", /^Error: The judge has no /]],
};

/** `found`, unless its message shows that a limit of ours is to blame. */
export function excused(language: CodeLanguage, found: Fault, message = found.message): Fault {
  const [kind] = KNOWN_LIMITS[language].find(([, pattern]) => pattern.test(message)) ?? [];
  return kind ? fault(kind, message, found.line) : found;
}
