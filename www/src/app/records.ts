// Records in the browser's storage, which may be refused or full, and may hold anything.

/** Each record names its format, so that a later release can read what this one wrote. */
const VERSION = 1;

/** Session storage lasts as long as the browser's tab. */
type StorageName = "localStorage" | "sessionStorage";

export type Saved = Readonly<Record<string, unknown>>;

/** The records that no storage would take. They last as long as the page. */
const unstored = new Map<string, string>();

function read(place: StorageName, key: string): string | null {
  try {
    return globalThis[place].getItem(key);
  } catch {
    return null;
  }
}

/** With null it removes the key. Returns whether that worked. */
function write(place: StorageName, key: string, text: string | null): boolean {
  try {
    if (text === null) globalThis[place].removeItem(key);
    else globalThis[place].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Empty where there is no record that this release can read. */
export function loadRecord(key: string, place: StorageName = "localStorage"): Saved {
  try {
    const record = JSON.parse(unstored.get(key) ?? read("sessionStorage", key) ?? read(place, key) ?? "{}");
    return record.version === VERSION ? record : {};
  } catch {
    return {};
  }
}

/** What local storage will not take goes to session storage, which has room of its own, or else stays in the page. */
export function saveRecord(key: string, record: object, place: StorageName = "localStorage"): void {
  const text = JSON.stringify({ ...record, version: VERSION });
  unstored.delete(key);
  if (place === "localStorage" && write(place, key, text)) write("sessionStorage", key, null);
  else if (!write("sessionStorage", key, text)) unstored.set(key, text);
}

/** How long the record that was last saved under `key` in local storage will last. */
export function lifeOf(key: string): "page" | "tab" | "lasting" {
  return unstored.has(key) ? "page" : read("sessionStorage", key) === null ? "lasting" : "tab";
}
