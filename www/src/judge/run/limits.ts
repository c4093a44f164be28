// What a program may use.

export const MAX_CODE_BYTES = 2 ** 20;
export const MAX_MEMORY_BYTES = 256 * 2 ** 20;

/** For one test. A browser is slower than a contest's judge, and its Python slower still. */
export const TIME_LIMIT_MS = { cpp: 10_000, javascript: 10_000, python: 30_000 };
/** For one run that is being recorded. On a phone, filling millions of cells takes most of it. */
export const RECORD_LIMIT_MS = { cpp: 10_000, javascript: 10_000, python: 10_000 };
export const COMPILE_LIMIT_MS = 90_000;

/** Output beyond either of these is a flood. */
export const MAX_OUTPUT = { characters: 8 * 2 ** 20, lines: 200_000 };
/** How much of an output or a message is kept to be shown, in characters. */
export const KEPT_TEXT = 16_000;
