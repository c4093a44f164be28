// The text in the fields, and the reader's actions on it.

import { sameKey } from "../../app/effects.js";
import { play, randomFields, solve, splitExample } from "../../core/api.js";
import { attempt } from "../../core/errors.js";
import type { Fields, ProblemId } from "../../core/types.js";
import type { Problem } from "../problem.js";
import type { History } from "./history.js";
import { type ExampleClaim, type Reading, read } from "./reading.js";
import { fieldNames, isOn, newSeed } from "./settings.js";
import type { AttributeStore, Changes } from "./store.js";

/** A browser takes seconds to lay out a much longer text. Attributes may be longer. */
const LONGEST_TEXT = 100_000;

export function fitsField(text: string): boolean {
  return text.length <= LONGEST_TEXT;
}

export class Input<Id extends ProblemId = ProblemId> {
  /** What the attributes hold. A game starts from here. */
  start: Reading<Id> = { typed: {}, value: {} };
  /** What is shown and explained: the start, or the position that a game has reached. */
  current = this.start;
  /** The text that the reader last typed, which its field keeps exactly. */
  lastTyped: string | undefined;

  #example: Fields | undefined;
  /** The input that stood when a text was refused as too long. */
  #refusedAt: Reading<Id> | undefined;
  /** The fields that an example has filled, and the answer that it stated. */
  #spread: { fields: Fields; claim: ExampleClaim | undefined } | undefined;

  constructor(
    private readonly store: AttributeStore,
    private readonly problem: Problem<Id>,
    private readonly history: History,
  ) {}

  /** The answer that a pasted example states, while its input stands. */
  get claim(): ExampleClaim | undefined {
    const { typed, value, solution } = this.current;
    const spread = this.#spread;
    if (spread?.claim && sameKey(Object.values(spread.fields), Object.values(typed))) return spread.claim;
    return solution?.claim ? { ...solution.claim, example: value } : undefined;
  }

  /** The example that the reader chose, while it stands. Its menu stays on it, so that an arrow key goes to the next. */
  get example(): Fields | undefined {
    const isCurrent = sameKey(Object.values(this.#example ?? {}), Object.values(this.current.typed));
    return isCurrent ? this.#example : undefined;
  }

  /** What a change of input does to the game. */
  get gameEnding(): Changes {
    return this.problem.keepsMoves ? {} : { moves: null, position: null };
  }

  /** Whether the last text that was typed or pasted was too long, and so changed nothing. */
  get hasRefused(): boolean {
    return this.#refusedAt === this.current;
  }

  /** `atPosition` asks for the game's position in place of its start, where a problem has such an input. */
  update(atPosition: boolean): void {
    const { id, examples, inputAt } = this.problem;
    const { attributes, effects } = this.store;
    const names = fieldNames(this.problem);
    const typed = Object.fromEntries(names.map((name) => [name, attributes[name] ?? examples[0][name] ?? ""]));
    const { solution, error, typed: before } = this.start;
    if (!(solution ?? error) || !sameKey(Object.values(typed), Object.values(before))) this.start = read(id, typed);

    const { start } = this;
    const { moves } = attributes;
    const readPosition = (): Reading<Id> => {
      const fields = attempt(() => inputAt?.(play(id, start.value, { moves }))).value;
      return fields ? read(id, fields) : start;
    };
    this.current = atPosition && inputAt ? effects.keep("position", [start, moves], readPosition) : start;
  }

  /** Changes some fields. The walk-through starts again, and a game is set aside. See `History.group` for `group`. */
  setInput(fields: Fields, group?: unknown): void {
    const { typed } = this.current;
    if (Object.entries(fields).every(([name, text]) => text === typed[name])) return;
    // A reader who is looking at the answer's picture goes on looking at it, unless answers are being held back.
    const step = this.store.isAtLastStep && !isOn(this.store.attributes.suspense) ? "last" : null;
    this.history.group(group);
    this.store.set({ ...typed, ...fields, step, steps: null, ...this.gameEnding });
  }

  type(field: string, text: string): void {
    if (this.#refuses(text)) return;
    this.lastTyped = text;
    this.setInput({ [field]: text }, field);
  }

  /** Returns whether the paste has been dealt with. If not, the field should take it as usual. */
  paste(field: string, text: string): boolean {
    if (this.#refuses(text)) return true;
    if (Object.keys(this.current.typed).length === 1) return false;
    if (this.#fillFrom(text)) return true;
    // A one-line field would lose the line ends of a faulty example, and so its real fault.
    const hasLines = text.trim().includes("\n");
    if (hasLines) this.setInput({ [field]: text }, text);
    return hasLines;
  }

  /** The reader has finished with a field. A whole example that was typed into it now fills them all. */
  leaveField(): void {
    const { value } = this.current;
    this.history.endGroup();
    if (typeof value === "string" && Object.keys(this.current.typed).length > 1) this.#fillFrom(value);
  }

  chooseExample(example: Fields | undefined): void {
    this.store.act(() => {
      this.#example = example;
      if (example) this.setInput(example);
    });
  }

  randomize(): void {
    this.setInput(randomFields(this.problem.id, Number(newSeed())));
  }

  #refuses(text: string): boolean {
    if (fitsField(text)) return false;
    this.store.act(() => {
      this.#refusedAt = this.current;
    });
    return true;
  }

  /** Fills all the fields, if `example` is a whole one. */
  #fillFrom(example: string): boolean {
    const { id } = this.problem;
    const fields = attempt(() => splitExample(id, example)).value;
    if (!fields) return false;
    const claim = attempt(() => solve(id, example)).value?.claim;
    this.store.act(() => {
      this.#spread = { fields, claim: claim ? { ...claim, example } : undefined };
      this.setInput(fields, example);
    });
    return true;
  }
}
