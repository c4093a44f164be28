// The examples, each in every language, and the recordings of the one that the page opens on.

import { CODE_LANGUAGES, DIALECTS } from "../languages.js";
import type { CodeLanguage } from "../program.js";

export { default as RECORDINGS } from "./examples/lcs.in?recordings";

const FILES = import.meta.glob<string>("./examples/*", { query: "?raw", import: "default", eager: true });

export const EXAMPLES = ["lcs", "knapsack", "sieve", "sort", "fibonacci"] as const;
export type Example = (typeof EXAMPLES)[number];
export const OPENING: Example = "lcs";

export function codeOf(example: Example, language: CodeLanguage): string {
  return FILES[`./examples/${example}.${DIALECTS[language].extension}`] ?? "";
}

export function inputOf(example: Example): string {
  return FILES[`./examples/${example}.in`]?.trimEnd() ?? "";
}

/** The example that `code` is, unchanged. */
export function exampleIn(code: string): Example | undefined {
  return EXAMPLES.find((example) => CODE_LANGUAGES.some((language) => codeOf(example, language) === code));
}
