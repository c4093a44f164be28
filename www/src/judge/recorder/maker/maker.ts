// Making a tests file: its state and actions. It lives inside the page's store.

import type { Store } from "../../../app/store.js";
import { Address } from "../../../share/address.js";
import { Attempt, type Result } from "../../attempt.js";
import type { CodeLanguage } from "../../program.js";
import type { Examiner } from "../../tasks/task.js";
import { cleanText } from "../../tests-file.js";
import { type Entry, type Flaw, fileOf, flawsOf, type Notice, withHalves, withInput } from "./entries.js";
import { readFiles } from "./files.js";
import { type Head, isSaved, loadEntries, loadHead, saveEntries, saveHead } from "./saved.js";

/** The author's solution, run on the inputs of these tests. */
interface Solving {
  attempt: Attempt;
  entries: readonly Entry[];
}

const needsOutput = ({ input, output, isPrinted }: Entry): boolean =>
  input !== undefined && (output === undefined || isPrinted === true);

/** Nothing for an empty field, and NaN for what is no tolerance. */
function toleranceIn(text: string): number | undefined {
  const plain = text.normalize("NFKC").replace(/\s/g, "").replace("−", "-").replace(/^10\^/, "1e").replace(",", ".");
  const number = Number(plain);
  return plain === "" ? undefined : number >= 0 && number <= 1 ? number : Number.NaN;
}

export class Maker {
  entries: readonly Entry[] = loadEntries();
  head = loadHead();
  readonly address = new Address();
  /** About the last files that were given. */
  notices: readonly Notice[] = [];
  solving: Solving | undefined;
  /** The lists that Undo and Redo lead to, the nearest last. */
  readonly history: Record<"past" | "future", (readonly Entry[])[]> = { past: [], future: [] };
  /** These follow from the rest, in `update`. */
  flaws: readonly Flaw[] = [];
  isSaved = true;

  constructor(private readonly store: Store) {}

  get tolerance(): number | undefined {
    return toleranceIn(this.head.tolerance);
  }

  /** The tests that a run of the solution would give an output to. */
  get unsolved(): Entry[] {
    return this.entries.filter(needsOutput);
  }

  get isSolving(): boolean {
    return this.solving !== undefined && !this.solving.attempt.result;
  }

  get isReady(): boolean {
    return this.entries.length > 0 && this.flaws.length === 0 && !this.isSolving && !Number.isNaN(this.tolerance);
  }

  get fileName(): string {
    const words = this.head.name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
    return [...words.slice(0, 6).map((word) => [...word].slice(0, 12).join("")), "tests.json"].join("-");
  }

  file(): string {
    return fileOf(this.entries, this.head.name.trim(), this.tolerance);
  }

  async addFiles(files: readonly File[]): Promise<void> {
    const read = await readFiles(files);
    this.store.act(() => {
      const { entries, notices } = withHalves(this.entries, read.halves);
      if (read.halves.length > 0) this.#change(entries);
      this.notices = [...read.notices, ...notices];
    });
  }

  addInput(text: string): void {
    this.store.act(() => this.#change(withInput(this.entries, cleanText(text))));
  }

  remove(removed: readonly Entry[]): void {
    this.store.act(() => this.#change(this.entries.filter((entry) => !removed.includes(entry))));
  }

  /** Undo goes to the past, and Redo to the future. */
  travel(to: "past" | "future"): void {
    this.store.act(() => {
      const entries = this.history[to].pop();
      if (!entries) return;
      this.history[to === "past" ? "future" : "past"].push(this.entries);
      this.#take(entries);
    });
  }

  setHead(changes: Partial<Head>): void {
    this.store.act(() => {
      this.head = { ...this.head, ...changes };
      saveHead(this.head);
    });
  }

  setAddress(text: string): void {
    this.store.act(() => this.address.type(text));
  }

  /** Runs the solution on each input that has no output from a file. */
  solve(tab: CodeLanguage, code: string, examiner: Examiner): void {
    const entries = this.unsolved;
    const tests = entries.map(({ input }) => examiner.testOf(input));
    const attempt = new Attempt({ kind: "run", tab, code, tests, isOwnInput: false }, examiner, () =>
      this.store.act(() => attempt.result && this.#takeOutputs({ attempt, entries }, attempt.result)),
    );
    this.store.act(() => {
      [this.solving, this.notices] = [{ attempt, entries }, []];
    });
  }

  cancel(): void {
    this.store.act(() => {
      this.solving = undefined;
    });
  }

  /** Takes up what another page has saved. */
  refresh(): void {
    const entries = loadEntries();
    const isSame = (one: Entry, at: number): boolean =>
      (["name", "input", "output"] as const).every((part) => one[part] === this.entries[at]?.[part]);
    this.store.act(() => {
      this.head = loadHead();
      if (entries.length === this.entries.length && entries.every(isSame)) return;
      this.history.past.push(this.entries);
      [this.entries, this.solving] = [entries, undefined];
    });
  }

  update(): void {
    const { effects } = this.store;
    const { entries, head } = this;
    const attempt = this.solving?.attempt;
    effects.keep(
      "solving",
      [attempt],
      () => attempt,
      (dropped) => dropped?.cancel(),
    );
    this.flaws = effects.keep("flaws", [entries], () => flawsOf(entries));
    this.isSaved = effects.keep("tests saved", [entries, head], isSaved);
  }

  /** If the solution fails anywhere, none of what it printed is kept, in this run or before. */
  #takeOutputs(solving: Solving, result: Result): void {
    if (solving.attempt !== this.solving?.attempt || result.kind === "cancelled" || result.kind === "error") return;
    const trials = result.kind === "ran" && result.trials.every(({ hasPassed }) => hasPassed) ? result.trials : [];
    const solved = (entry: Entry): Entry => {
      const at = solving.entries.indexOf(entry);
      const { output: _output, ...bare } = entry;
      const outcome = trials[at]?.outcome;
      if (outcome?.kind === "wrote") return { ...bare, output: cleanText(outcome.stdout), isPrinted: true };
      return at < 0 || entry.output === undefined ? entry : bare;
    };
    const entries = this.entries.map(solved);
    if (entries.some((entry, at) => entry !== this.entries[at])) this.#change(entries);
    this.solving = solving;
  }

  #change(entries: readonly Entry[]): void {
    this.history.past.push(this.entries);
    // What was undone stays within reach of Undo.
    this.history.past.unshift(...this.history.future.splice(0));
    this.#take(entries);
  }

  /** A run is for the list that it began with, so a change ends it. */
  #take(entries: readonly Entry[]): void {
    [this.entries, this.notices, this.solving] = [entries, [], undefined];
    saveEntries(entries);
  }
}
