// The text in the fields, and what the core makes of it.

import { exampleField, play, randomFields, solve, splitExample } from "../../core/api.js";
import { attempt } from "../../core/errors.js";
import type { Claim } from "../../core/generated/all.js";
import { isLoaded, watchShortfalls } from "../../core/instance.js";
import { isLong } from "../../core/jobs.js";
import type { Fields, ProblemId, Solution, UpsolveError } from "../../core/types.js";
import type { Problem } from "../problem.js";
import { sameKey } from "./effects.js";
import type { History } from "./history.js";
import { isCut, shortened } from "./long-text.js";
import { fieldNames, isOn, newSeed } from "./settings.js";
import type { AttributeStore, Changes } from "./store.js";

export interface Reading<Id extends ProblemId = ProblemId> {
  /** The text in each field. */
  typed: Fields;
  /** The fields, or the text of one that holds a whole example. It is a new value exactly when they change. */
  value: Fields | string;
  /** The field that holds a whole example, if one does. */
  exampleField?: string | undefined;
  /** Each field's clean text, where a long text has been read for it. */
  clean?: Fields | undefined;
  solution?: Solution<Id> | undefined;
  error?: UpsolveError | undefined;
}

function read<Id extends ProblemId>(id: Id, typed: Fields): Reading<Id> {
  if (!isLoaded(id)) return { typed, value: typed };
  const fellShort = watchShortfalls();
  const [first = "", second, ...rest] = Object.keys(typed);
  // A fraction in the first field stands for the first two, and the others stay as they are.
  const isFraction = rest.length > 0 && /^ *\d+ *\/ *\d+ *$/.test(typed[first] ?? "");
  const field = second === undefined || isFraction ? first : attempt(() => exampleField(id, typed)).value;
  const value = field === undefined ? typed : [field, ...(isFraction ? rest : [])].map((name) => typed[name]).join(" ");
  const { value: solution, error } = attempt(() => solve(id, value));
  return fellShort() ? { typed, value: typed } : { typed, value, exampleField: field, solution, error };
}

export class Input<Id extends ProblemId = ProblemId> {
  /** What the attributes hold. A game starts from here. */
  start: Reading<Id> = { typed: {}, value: {} };
  /** What is shown and explained: the start, or the position that a game has reached. */
  current = this.start;
  /** The text that the reader last typed, which its field keeps exactly. */
  lastTyped: string | undefined;

  /** How much of a long text has been read, from 0 to 1. Nothing once there is an answer or an error. */
  progress: number | undefined;

  /** The last paste. If it is a long example, it fills all the fields once it has been read. */
  #toSpread: string | undefined;
  #startKey: unknown[] = [];
  #pasted: { fields: Fields; text: Fields | string; claim: Claim | null | undefined } | undefined;

  constructor(
    private readonly store: AttributeStore,
    private readonly problem: Problem<Id>,
    private readonly history: History,
  ) {}

  /** The answer that a pasted example states, with that example, while its input stands. */
  get claim(): (Claim & { example: Fields | string }) | undefined {
    const { typed, value, solution } = this.current;
    const pasted = this.#pasted;
    if (pasted?.claim && sameKey(Object.values(pasted.fields), Object.values(typed))) {
      return { ...pasted.claim, example: pasted.text };
    }
    return solution?.claim ? { ...solution.claim, example: value } : undefined;
  }

  /** `atPosition` asks for the game's position in place of its start, where a problem has such an input. */
  update(atPosition: boolean): void {
    const { id, examples, inputAt } = this.problem;
    const { attributes, effects } = this.store;
    const names = fieldNames(this.problem);
    const typed = Object.fromEntries(names.map((name) => [name, attributes[name] ?? examples[0][name] ?? ""]));
    this.#readStart(typed);

    const { start } = this;
    const { moves } = attributes;
    const readPosition = (): Reading<Id> => {
      const fields = attempt(() => inputAt?.(play(id, start.value, { moves }))).value;
      return fields ? read(id, fields) : start;
    };
    this.current = atPosition && inputAt ? effects.keep("position", [start, moves], readPosition) : start;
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
    if (hasOthers && !isLong(text) && this.#spread(text)) return true;
    // A one-line field would lose the line ends of a faulty example, and so its real fault.
    const hasLines = hasOthers && text.trim().includes("\n");
    const replaces = hasLines || isCut(text) || isCut(typed[field]);
    this.#toSpread = text;
    if (replaces) this.setInput({ [field]: text }, text);
    return replaces;
  }

  /** The reader has finished with a field. A whole example that was typed into it now fills them all. */
  leaveField(): void {
    const { value } = this.current;
    this.history.endGroup();
    if (typeof value === "string" && Object.keys(this.current.typed).length > 1) this.#spread(value);
  }

  randomize(): void {
    this.setInput(randomFields(this.problem.id, Number(newSeed())));
  }

  #readStart(typed: Fields): void {
    const { id } = this.problem;
    const { effects } = this.store;
    const { fields, field = "", job } = shortened(effects, id, typed);
    // All that follows takes a long text's clean form, so that nothing reads the text again.
    const value = effects.keep("clean", [job?.value], () => {
      const [first = "", second] = Object.values(fields ?? {});
      return second && fields ? fields : first;
    });
    const solving = job?.value && effects.job<Solution<Id>>("solving", { id, goal: "Solution", input: value });
    const last = solving ?? job;
    const isBusy = fields ? last?.isDone === false : !job?.error;
    this.progress = isBusy ? (job?.progress ?? 0) : undefined;
    const key = Object.values(typed);
    const isRead = this.start.solution ?? this.start.error;
    if (!isRead || !sameKey(key, this.#startKey)) {
      this.#startKey = key;
      if (isBusy) this.start = { typed, value: "" };
      else if (!job) this.start = { ...read(id, fields ?? typed), typed };
      else {
        this.start = { typed, value, exampleField: field, clean: fields, solution: solving?.value, error: last?.error };
        const claim = job.value?.[1];
        // The wrong solutions are tried on the example too, unless it is long even when clean.
        const isTried = claim && fields && !isLong(value);
        const text = isTried ? `${Object.values(fields).join("\n")}\nReturns: ${claim.text}` : value;
        this.#pasted = { fields: typed, text, claim };
      }
    }
    const { clean } = this.start;
    if (clean !== value || typed[field] !== this.#toSpread) return;
    effects.timer("spread", [clean], 0, () => {
      this.#pasted &&= { ...this.#pasted, fields: clean };
      this.setInput(clean, this.#toSpread);
      this.#toSpread = undefined;
    });
  }

  #spread(text: string): boolean {
    const { id } = this.problem;
    const fields = attempt(() => splitExample(id, text)).value;
    if (!fields) return false;
    this.store.act(() => {
      this.#pasted = { fields, text, claim: attempt(() => solve(id, text)).value?.claim };
      this.setInput(fields);
    });
    return true;
  }
}
