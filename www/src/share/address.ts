// Where readers will load Upsolve from.

import { home } from "../app/home.js";
import { loadPreferences, savePreferences } from "../app/preferences.js";
import { baseOf, isPrivate } from "./snippets.js";

export class Address {
  readonly own = home.address;
  /** Whether this copy has no address that readers can reach, so that the author must give one. */
  readonly isDoubtful = !this.own || isPrivate(this.own);
  typed = (this.isDoubtful ? loadPreferences().address : undefined) ?? this.own ?? "";

  /** Empty while there is no address to go by, or a bad one. */
  get base(): string {
    return baseOf(this.typed) ?? (this.typed === this.own ? this.own : "");
  }

  get fault(): "needsAddress" | "unreachable" | "badAddress" | undefined {
    if (this.typed !== this.own && !baseOf(this.typed)) return this.typed || this.own ? "badAddress" : "needsAddress";
    return isPrivate(this.base) ? "unreachable" : undefined;
  }

  type(text: string): void {
    this.typed = text;
    if (!this.fault) savePreferences({ address: this.base });
  }
}
