// What the reader has chosen before.

import { Stored } from "./records.js";

export const PREFERENCES_KEY = "upsolve.preferences";
/** The record of the programming language that the reader last chose, in a judge or a lesson. */
export const EDITOR_KEY = "upsolve.editor";

interface Preferences {
  lang?: string;
  theme?: string;
  /** The public address for snippets. */
  address?: string;
}

const stored = new Stored<Preferences>("localStorage", PREFERENCES_KEY, (all = {}) =>
  Object.fromEntries(Object.entries(all).filter(([, value]) => typeof value === "string")),
);

export function loadPreferences(): Preferences {
  return stored.load();
}

export function savePreferences(choices: Preferences): void {
  stored.save({ ...stored.load(), ...choices });
}
