// What Clang's and the linker's complaints mean.

import type { Fault } from "../../program.js";
import { fault } from "../faults.js";
import { excused } from "../known-limits.js";
import type { LineAndColumn } from "./gcc.js";

const CLASH = /error: (?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind of symbol)/g;

/** Names such as `visit` and `y1`, which were free with the headers that the solution was written for. */
export function clashesIn(errors: string): string[] {
  const isLibrarys = (name: string): boolean =>
    new RegExp(`'${name}'.*\\n(?:(?!.*error:).*\\n)*?/usr/include/.*note: (candidate found|previous)`).test(errors);
  const names = [...errors.matchAll(CLASH)].map(([, ambiguous, redefined]) => ambiguous ?? redefined ?? "");
  return [...new Set(names)].filter(isLibrarys);
}

/** Where an array whose length is not constant has an initializer. */
export function initializedArraysIn(errors: string): LineAndColumn[] {
  const found = errors.matchAll(/^solution\.cpp:(\d+):(\d+): error: variable-sized object may not be initialized/gm);
  return [...found].map(([, line, column]) => [Number(line), Number(column)]);
}

/** The end of the first function that may reach it without a return. */
export function missingReturnIn(warnings: string): Fault | undefined {
  const [, line] = /^solution\.cpp:(\d+):\d+: warning: non-void \w+ .*does not return a value/m.exec(warnings) ?? [];
  return line ? fault("no-return", "", Number(line)) : undefined;
}

export function compileFault(output: string, source: string): Fault {
  const lastLine = source.trimEnd().split("\n").length;
  const errors = output.replace(/^\d+ errors? generated\.$/m, "");
  // The first error may be in a header, with notes that lead back to the solution.
  const [first = errors] = errors.split(/^(?=\S+ (?:fatal )?error:)/m).filter((part) => /error:/.test(part));
  const place = /^solution\.cpp:(\d+):/m.exec(first);
  const line = place ? Math.min(Number(place[1]), lastLine) : undefined;
  if (/array is too large|maximum memory too small|stack frame size/.test(first))
    return fault("memory", first.trim(), line);
  if (!first.startsWith("judge.cpp")) {
    const own = errors.replace(/^judge\.cpp.*error:[\s\S]*/m, "");
    return excused("cpp", fault("syntax", own.trim(), line), first.trim());
  }
  // The solution's own text was fine, unless a brace that it left open has swallowed what follows.
  const message = /error: (.*)/.exec(first)?.[1] ?? "";
  const isInCall = /__upsolve::__answer\(/.test(first) && !/__checking/.test(errors);
  return isInCall ? fault("no-method", message, line) : fault("syntax", "expected '}' at the end", lastLine);
}
