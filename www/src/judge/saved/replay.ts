// Where the reader was in a replay, so that one press brings it back after a reload. The recording is made again.

import { loadRecord, saveRecord } from "../../app/records.js";
import { isCodeLanguage } from "../languages.js";
import type { CodeLanguage } from "../program.js";

/** A huge test would take the room that the rest of the page needs. */
const LONGEST_INPUT = 100_000;

export interface Place {
  step: number;
  /** Whether the first wrong state has been asked for. */
  isBlaming: boolean;
}

export interface Bookmark extends Place {
  tab: CodeLanguage;
  /** A test's, which the task must read again. */
  input: unknown;
}

const keyOf = (id: string): string => `upsolve.replay.${id}`;

export function saveBookmark(id: string, bookmark: Bookmark | undefined): void {
  const isHuge = typeof bookmark?.input === "string" && bookmark.input.length > LONGEST_INPUT;
  saveRecord(keyOf(id), (!isHuge && bookmark) || {}, "sessionStorage");
}

export function loadBookmark(id: string): Bookmark | undefined {
  const { tab, input, step, isBlaming } = loadRecord(keyOf(id), "sessionStorage");
  if (!isCodeLanguage(tab)) return undefined;
  return { tab, input, step: Number.isInteger(step) ? Number(step) : 0, isBlaming: isBlaming === true };
}
