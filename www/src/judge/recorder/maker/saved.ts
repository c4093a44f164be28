// The tests file in the making. Its tests have a record of their own, so that typing a name does not write them all.

import { lifeOf, loadRecord, saveRecord } from "../../../app/records.js";
import type { Entry } from "./entries.js";

const [TESTS, HEAD] = ["upsolve.maker.tests", "upsolve.maker.head"];

/** As they were typed. */
export interface Head {
  name: string;
  tolerance: string;
}

const isText = (value: unknown): value is string => typeof value === "string";

export function loadEntries(): Entry[] {
  const { entries } = loadRecord(TESTS);
  return (Array.isArray(entries) ? entries : []).flatMap((entry) => {
    const { name, input, output, isPrinted }: Record<string, unknown> = Object(entry);
    if (!isText(name)) return [];
    return { name, ...(isText(input) && { input }), ...(isText(output) && { output }), isPrinted: isPrinted === true };
  });
}

export function loadHead(): Head {
  const { name, tolerance } = loadRecord(HEAD);
  return { name: isText(name) ? name : "", tolerance: isText(tolerance) ? tolerance : "" };
}

function askBeforeLosing(event: Event): void {
  if (lifeOf(TESTS) === "page" && loadEntries().length > 0) event.preventDefault();
}

export function saveEntries(entries: readonly Entry[]): void {
  saveRecord(TESTS, { entries });
  if (lifeOf(TESTS) === "page") globalThis.addEventListener?.("beforeunload", askBeforeLosing);
}

export function saveHead(head: Head): void {
  saveRecord(HEAD, head);
}

export function isSaved(): boolean {
  return [TESTS, HEAD].every((key) => lifeOf(key) === "lasting");
}
