// From the reader's C++ to the file that is compiled.

import type { Form, Signature, ValueType } from "../../program.js";
import type { Outline } from "../form.js";
import { headersFor } from "./gcc.js";
import { tokensOf } from "./tokens.js";

const READERS: Record<ValueType, string> = { int: "int", double: "double", string: "string", "string[]": "strings" };
const INPUT = /^(w?cin|scanf(_s)?|stdin|STDIN_FILENO|getchar(_unlocked)?|gets|read|"\/dev\/stdin")$/;

export function outlineOf(source: string, { className, method }: Signature): Outline {
  const words = tokensOf(source).map(({ text }) => text);
  const has = (first: RegExp, next: string): boolean =>
    words.some((word, index) => words[index + 1] === next && first.test(word));
  return {
    hasClass: has(/^(class|struct)$/, className),
    hasFunction: false,
    usesClasses: true,
    callsMethod: has(/^[.>]$/, method) || words.filter((word) => word === method).length > 1,
    readsInput: has(/^main$/, "(") && words.some((word) => INPUT.test(word)),
  };
}

export function catchesIn(source: string): boolean {
  return tokensOf(source).some(({ text }) => text === "catch");
}

/** It names nothing that a solution's macros might redefine, such as `int` or `string`. */
function caller({ className, method, parameters }: Signature): string {
  const names = parameters.map((_, index) => `__argument${index}`);
  return `__attribute__((export_name("call"))) void __upsolve_call() {
${parameters.map(({ type }, index) => `auto ${names[index]} = __upsolve::__read_${READERS[type]}();`).join("\n")}
__upsolve::__answer(__upsolve::__create<class ${className}>()->${method}(${names.join(", ")}));
}`;
}

export interface Unit {
  source: string;
  signature: Signature | undefined;
  form: Form;
  /** Whether overflows and indices are checked. */
  isChecked: boolean;
  /** Whether it reports all that it does. */
  isRecorded?: boolean;
}

/** `renamed` are the solution's names that the standard library has too. */
export function fileOf({ source, signature, form, isChecked }: Unit, renamed: string[]): string {
  return [
    ...headersFor(source).map((header) => `#include <${header}>`),
    ...renamed.map((name) => `#define ${name} ${name}_`),
    '#line 1 "solution.cpp"',
    source,
    "",
    '#line 1 "judge.cpp"',
    "#undef bool",
    `inline bool __upsolve::__checking() { return ${Number(isChecked)}; }`,
    form === "method" && signature ? caller(signature) : "",
    "",
  ].join("\n");
}
