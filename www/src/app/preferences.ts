// What the reader has chosen before. Storage may be refused, and then nothing is kept.

export const PREFERENCES_KEY = "upsolve.preferences";

interface Preferences {
  lang?: string;
  theme?: string;
  /** The public address for snippets. */
  address?: string;
}

export function loadPreferences(): Preferences {
  try {
    const stored = Object.entries(JSON.parse(localStorage.getItem(PREFERENCES_KEY) ?? "{}"));
    return Object.fromEntries(stored.filter(([, value]) => typeof value === "string"));
  } catch {
    return {};
  }
}

export function savePreferences(choices: Preferences): void {
  try {
    localStorage.setItem(PREFERENCES_KEY, JSON.stringify({ ...loadPreferences(), ...choices }));
  } catch {}
}
