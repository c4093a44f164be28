// How far the reader has got with a problem.

import { loadRecord, saveRecord } from "../../app/records.js";
import type { Fields } from "../../core/types.js";

export interface Progress {
  isAccepted: boolean;
  /** Whether the statement is folded away. */
  isFolded: boolean;
  /** How many hints are open. */
  hints: number;
  /** The editor's tab, once the reader has chosen one. */
  tab: string | undefined;
  /** The reader's own input, as it was typed. */
  input: Fields;
}

const keyOf = (id: string): string => `upsolve.progress.${id}`;

export function loadProgress(id: string): Progress {
  const { isAccepted, isFolded, hints, tab, input } = loadRecord(keyOf(id));
  const fields = Object.entries(input ?? {}).filter(([, text]) => typeof text === "string");
  return {
    isAccepted: isAccepted === true,
    isFolded: isFolded === true,
    hints: typeof hints === "number" && hints > 0 ? Math.floor(hints) : 0,
    tab: typeof tab === "string" ? tab : undefined,
    input: Object.fromEntries(fields),
  };
}

/** Changes only these parts, since another tab may have changed the rest. */
export function saveProgress(id: string, changes: Partial<Progress>): void {
  saveRecord(keyOf(id), { ...loadProgress(id), ...changes });
}
