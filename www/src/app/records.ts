// JSON in the browser's storage, which may be refused or full, and may hold anything.

/** Session storage lasts as long as the browser's tab. */
type StorageName = "localStorage" | "sessionStorage";

/** What no storage would take. It lasts as long as the page. */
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

export class Stored<Value> {
  /** `check` makes a value of whatever is there, which may be nothing. It may throw. */
  constructor(
    private readonly place: StorageName,
    readonly key: string,
    private readonly check: (stored: Value | undefined) => Value,
  ) {}

  /** Another page or tab may write at any time, so no copy is kept. */
  load(): Value {
    const { place, key } = this;
    try {
      const text = unstored.get(key) ?? read("sessionStorage", key) ?? read(place, key);
      return this.check(JSON.parse(text ?? "null") ?? undefined);
    } catch {
      return this.check(undefined);
    }
  }

  /**
   * What local storage will not take goes to session storage, which has room of its own, or else stays in the page.
   * Returns whether the tab's next page will see it.
   */
  save(value: Value): boolean {
    const { place, key } = this;
    const text = JSON.stringify(value);
    unstored.delete(key);
    if (place === "localStorage" && write(place, key, text)) write("sessionStorage", key, null);
    else if (!write("sessionStorage", key, text)) unstored.set(key, text);
    return !unstored.has(key);
  }
}

/** How long what was last saved under `key` in local storage will last. */
export function lifeOf(key: string): "page" | "tab" | "lasting" {
  return unstored.has(key) ? "page" : read("sessionStorage", key) === null ? "lasting" : "tab";
}

/** Calls `resume` when Back or Forward wakes this page from the browser's cache. Other pages have written since. */
export function onResume(resume: () => void, signal?: AbortSignal): void {
  addEventListener("pageshow", ({ persisted }) => persisted && resume(), signal && { signal });
}

/** A record names its format, so that a later release can read what this one wrote. */
const VERSION = 1;

export type Saved = Readonly<Record<string, unknown>>;

function recordAt(key: string, place: StorageName): Stored<Saved> {
  return new Stored<Saved>(place, key, (record) => (record?.version === VERSION ? record : {}));
}

/** Empty where there is no record that this release can read. */
export function loadRecord(key: string, place: StorageName = "localStorage"): Saved {
  return recordAt(key, place).load();
}

export function saveRecord(key: string, record: object, place: StorageName = "localStorage"): void {
  recordAt(key, place).save({ ...record, version: VERSION });
}
