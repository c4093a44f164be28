// A problem's drafts, one for each tab of the editor.
//
// Only the reader's own typing ever drops what the reader wrote. Whatever else takes its place sets it aside.

import { lifeOf, loadRecord, saveRecord } from "../../app/records.js";
import type { Tab } from "../languages.js";

type Giver = "script" | "reset";

interface Draft {
  code: string | undefined;
  /** What put `code` there, until the reader edits it. */
  givenBy: Giver | undefined;
  /** The reader's code that it replaced, until the next edit. */
  replaced: string | undefined;
  /** The reader's other drafts, in the order that they are offered. */
  kept: readonly string[];
}

type Text = string | undefined;

const isText = (value: unknown): value is string => typeof value === "string";
const ownIn = ({ code, givenBy }: Draft): Text => (givenBy ? undefined : code);
const asideIn = ({ replaced, kept }: Draft): readonly string[] => [replaced, ...kept].filter(isText);

/** The keys of the drafts that the reader has written in on this page. */
const edited = new Set<string>();

function askBeforeLosing(event: Event): void {
  if ([...edited].some((key) => lifeOf(key) === "page")) event.preventDefault();
}

export class Drafts {
  /** As this judge shows them. Another judge of the problem may since have saved something else. */
  readonly #shown = new Map<Tab, Draft>();

  constructor(
    private readonly id: string,
    private readonly starterOf: (tab: Tab) => string,
  ) {}

  /** Nothing until something has been written there. */
  read(tab: Tab): string | undefined {
    return this.#shownIn(tab).code;
  }

  /** Whether the reader's code has been replaced since the last edit. */
  isReplaced(tab: Tab): boolean {
    return this.#shownIn(tab).replaced !== undefined;
  }

  /** The code that is set aside, starting with the next to offer. */
  aside(tab: Tab): readonly string[] {
    return asideIn(this.#shownIn(tab));
  }

  isSaved(tab: Tab): boolean {
    return lifeOf(this.#keyOf(tab)) === "lasting";
  }

  /** The reader's edit. One that arrives at a draft that was set aside, as Undo may, changes places with it. */
  edit(tab: Tab, code: string): void {
    const [shown, saved] = [this.#shownIn(tab), this.#load(tab)];
    const others = [ownIn(saved), ...asideIn(saved)].filter((other) => other !== shown.code);
    const left = asideIn(shown).includes(code) ? ownIn(shown) : undefined;
    const kept = this.#worthKeeping(tab, [...others, left], code);
    this.#save(tab, { code, givenBy: undefined, replaced: undefined, kept });
    edited.add(this.#keyOf(tab));
    if (lifeOf(this.#keyOf(tab)) === "page") globalThis.addEventListener?.("beforeunload", askBeforeLosing);
  }

  /** Puts in code that the reader did not write. */
  replace(tab: Tab, code: string, giver: Giver): void {
    const [shown, saved] = [this.#shownIn(tab), this.#load(tab)];
    if (code === shown.code) return;
    const own = [ownIn(shown), ownIn(saved), saved.replaced];
    // Reset can be undone even if all that it removes is a script's code.
    const latest = giver === "reset" ? [...own, shown.code] : own;
    const isOwn = [...own, ...saved.kept].includes(code);
    const [replaced] = isOwn ? [] : this.#worthKeeping(tab, latest, code);
    const kept = this.#worthKeeping(tab, [...own, ...saved.kept], code).filter((other) => other !== replaced);
    this.#save(tab, { code, givenBy: isOwn ? undefined : giver, replaced, kept });
  }

  /** Takes up what the reader has done on another page. A script's code shows only where it was set. */
  refresh(): void {
    for (const tab of this.#shown.keys()) {
      const saved = this.#load(tab);
      if (saved.givenBy !== "script") this.#shown.set(tab, saved);
    }
  }

  #worthKeeping(tab: Tab, texts: readonly Text[], code: string): string[] {
    const bare = (text: string): string => text.replace(/\s/g, "");
    const unwritten = ["", bare(this.starterOf(tab))];
    return [...new Set(texts)].filter(isText).filter((text) => text !== code && !unwritten.includes(bare(text)));
  }

  #shownIn(tab: Tab): Draft {
    const draft = this.#shown.get(tab) ?? this.#load(tab);
    this.#shown.set(tab, draft);
    return draft;
  }

  #load(tab: Tab): Draft {
    const { code, givenBy, replaced, kept } = loadRecord(this.#keyOf(tab));
    return {
      code: isText(code) ? code : undefined,
      // A record may have `replaced` without `givenBy`.
      givenBy: givenBy === "script" ? givenBy : givenBy === "reset" || isText(replaced) ? "reset" : undefined,
      replaced: isText(replaced) ? replaced : undefined,
      kept: Array.isArray(kept) ? kept.filter(isText) : [],
    };
  }

  #save(tab: Tab, draft: Draft): void {
    this.#shown.set(tab, draft);
    saveRecord(this.#keyOf(tab), { ...draft, kept: draft.kept.length > 0 ? draft.kept : undefined });
  }

  #keyOf(tab: Tab): string {
    return `upsolve.draft.${this.id}.${tab}`;
  }
}
