// The text in the fields, and the reader's actions on it.

import { play, randomFields, solve, splitExample } from "../../core/api.js";
import { attempt } from "../../core/errors.js";
import { loadFor, watchShortfalls } from "../../core/instance.js";
import { isLong } from "../../core/jobs.js";
import type { Fields, ProblemId } from "../../core/types.js";
import type { Problem } from "../problem.js";
import { sameKey } from "./effects.js";
import type { History } from "./history.js";
import { type ExampleClaim, isCut, type Reading, read } from "./reading.js";
import { fieldNames, isOn, newSeed } from "./settings.js";
import type { AttributeStore, Changes } from "./store.js";

export class Input<Id extends ProblemId = ProblemId> {
  /** What the attributes hold. A game starts from here. */
  start: Reading<Id> = { typed: {}, value: {} };
  /** What is shown and explained: the start, or the position that a game has reached. */
  current = this.start;
  /** The text that the reader last typed, which its field keeps exactly. */
  lastTyped: string | undefined;

  /** A paste that could not be tried as an example at once. If it is one, it fills the fields when it has been read. */
  #untried: string | undefined;
  /** The fields that an example has filled, and the answer that it stated. */
  #spread: { fields: Fields; claim: ExampleClaim | undefined } | undefined;

  constructor(
    private readonly store: AttributeStore,
    private readonly problem: Problem<Id>,
    private readonly history: History,
  ) {}

  /** The answer that a pasted example states, while its input stands. */
  get claim(): ExampleClaim | undefined {
    const { typed, value, solution, claim } = this.current;
    const spread = this.#spread;
    if (spread?.claim && sameKey(Object.values(spread.fields), Object.values(typed))) return spread.claim;
    return solution?.claim ? { ...solution.claim, example: value } : claim;
  }

  /** `atPosition` asks for the game's position in place of its start, where a problem has such an input. */
  update(atPosition: boolean): void {
    const { id, examples, inputAt } = this.problem;
    const { attributes, effects } = this.store;
    const names = fieldNames(this.problem);
    const typed = Object.fromEntries(names.map((name) => [name, attributes[name] ?? examples[0][name] ?? ""]));
    this.#readStart(typed);
    this.#tryPaste();

    const { start } = this;
    const { moves } = attributes;
    const readPosition = (): Reading<Id> => {
      const fields = attempt(() => inputAt?.(play(id, start.value, { moves }))).value;
      return fields ? read(id, fields) : start;
    };
    this.current = atPosition && inputAt ? effects.keep("position", [start, moves], readPosition) : start;
  }

  /** Reads a long text in one go, for a script that asks for its result. */
  finishReading(): void {
    const { progress, typed } = this.start;
    if (progress === undefined) return;
    this.store.act(() => {
      this.start = read(this.problem.id, typed);
    });
  }

  /** Changes some fields. The walk-through starts again, and a game is set aside. See `History.replace` for `group`. */
  setInput(fields: Fields, group?: unknown): void {
    const { typed } = this.current;
    if (Object.entries(fields).every(([name, text]) => text === typed[name])) return;
    const game: Changes = this.problem.keepsMoves ? {} : { moves: null, redo: null, position: null };
    // A reader who is looking at the answer's picture goes on looking at it, unless answers are being held back.
    const step = this.store.isAtLastStep && !isOn(this.store.attributes.suspense) ? "last" : null;
    this.history.replace({ ...typed, ...fields, step, steps: null, ...game }, { group });
  }

  type(field: string, text: string): void {
    this.lastTyped = text;
    this.setInput({ [field]: text }, field);
  }

  /** Returns whether the paste has been dealt with. If not, the field should take it as usual. */
  paste(field: string, text: string): boolean {
    const { typed } = this.current;
    const hasOthers = Object.keys(typed).length > 1;
    const fellShort = watchShortfalls();
    if (hasOthers && !isLong(text) && this.#fillFrom(text)) return true;
    // A one-line field would lose the line ends of a faulty example, and so its real fault.
    const hasLines = hasOthers && text.trim().includes("\n");
    const replaces = hasLines || isCut(text) || isCut(typed[field]);
    this.#untried = hasOthers && (isLong(text) || fellShort()) ? text : undefined;
    if (replaces) this.setInput({ [field]: text }, text);
    return replaces;
  }

  /** The reader has finished with a field. A whole example that was typed into it now fills them all. */
  leaveField(): void {
    const { value } = this.current;
    this.history.endGroup();
    if (typeof value === "string" && Object.keys(this.current.typed).length > 1) this.#fillFrom(value);
  }

  randomize(): void {
    this.setInput(randomFields(this.problem.id, Number(newSeed())));
  }

  #readStart(typed: Fields): void {
    const { id } = this.problem;
    const { effects } = this.store;
    const texts = Object.values(typed);
    const { solution, error, typed: before } = this.start;
    if (!(solution ?? error) || !sameKey(texts, Object.values(before))) {
      this.start = texts.some(isLong)
        ? (effects.download("long text", () => import("./long-text.js"))?.readLong(effects, id, typed) ?? {
            typed,
            value: "",
            progress: 0,
          })
        : read(id, typed);
    }
  }

  #tryPaste(): void {
    const { effects } = this.store;
    const { typed, progress, clean, claim } = this.start;
    const text = this.#untried;
    if (!text || !Object.values(typed).includes(text) || progress !== undefined) return;
    // Without the rest of the core, the text stays in its field.
    const load = (): Promise<unknown> => Promise.allSettled([loadFor(this.problem.id)]);
    if (!effects.download("core for a paste", load)) return;
    effects.timer("paste", [text], 0, () => {
      this.#untried = undefined;
      if (clean) this.#fill(clean, claim, text);
      else if (!isLong(text)) this.#fillFrom(text);
    });
  }

  /** Fills all the fields, if `example` is a whole one. */
  #fillFrom(example: string): boolean {
    const { id } = this.problem;
    const fields = attempt(() => splitExample(id, example)).value;
    const claim = fields && attempt(() => solve(id, example)).value?.claim;
    if (fields) this.#fill(fields, claim ? { ...claim, example } : undefined, example);
    return fields !== undefined;
  }

  #fill(fields: Fields, claim: ExampleClaim | undefined, group: string): void {
    this.store.act(() => {
      this.#spread = { fields, claim };
      this.setInput(fields, group);
    });
  }
}
