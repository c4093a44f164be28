import { Store } from "../../app/store.js";
import type { Fields } from "../../core/types.js";
import { readSettings, type Settings } from "./settings.js";

/** Attributes to set, or with null to remove. */
export type Changes = Readonly<Record<string, string | null>>;

/** The changes in what storage gave, which may be anything. */
export function changesIn(stored: Changes | undefined): Changes {
  return Object.fromEntries(
    Object.entries(stored ?? {}).filter(([, value]) => value === null || typeof value === "string"),
  );
}

/** A store whose lasting state is a widget's attributes. */
export abstract class AttributeStore extends Store {
  attributes: Fields = {};
  settings: Settings = readSettings({});
  #changes: Changes = {};

  /** `listener` is told after each action, with the attributes that the reader changed by it. */
  constructor(private readonly listener: (changes: Changes) => void) {
    super();
  }

  /** Whether the walk-through is on its answer. */
  abstract readonly isAtLastStep: boolean;

  /** Changes attributes on the reader's behalf. */
  set(changes: Changes): void {
    this.act(() => {
      this.#changes = { ...this.#changes, ...this.apply(changes) };
    });
  }

  /** Returns those of `changes` that made a difference. */
  protected apply(changes: Changes): Changes {
    const real = Object.entries(changes).filter(([name, value]) => value !== (this.attributes[name] ?? null));
    const all = Object.entries({ ...this.attributes, ...changes });
    this.attributes = Object.fromEntries(all.filter((entry): entry is [string, string] => entry[1] !== null));
    this.settings = readSettings(this.attributes);
    return Object.fromEntries(real);
  }

  protected notify(): void {
    const changes = this.#changes;
    this.#changes = {};
    this.listener(changes);
  }
}
