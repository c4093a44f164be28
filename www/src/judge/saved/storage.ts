// What the judge keeps in the browser. Storage may be refused or full, and may hold anything.

/** Each record names its format, so that a later release can read what this one wrote. */
const VERSION = 1;

/** Session storage lasts as long as the browser's tab. */
type StorageName = "localStorage" | "sessionStorage";

export type Saved = Readonly<Record<string, unknown>>;

/** Empty where there is no record that this release can read. */
export function loadRecord(key: string, place: StorageName = "localStorage"): Saved {
  try {
    const record = JSON.parse(globalThis[place].getItem(key) ?? "{}");
    return record.version === VERSION ? record : {};
  } catch {
    return {};
  }
}

/** Returns whether it was kept. */
export function saveRecord(key: string, record: object, place: StorageName = "localStorage"): boolean {
  try {
    globalThis[place].setItem(key, JSON.stringify({ ...record, version: VERSION }));
    return true;
  } catch {
    return false;
  }
}
