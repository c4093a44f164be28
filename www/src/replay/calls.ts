import { History } from "./history.js";
import type { Value, Variables } from "./recording.js";

/** One call of a function, in the tree of them all. */
export class Call {
  readonly children: Call[] = [];
  /** The step at which it returned, if it did. */
  end: number | undefined;
  result: Value | undefined;
  readonly #variables = new Map<string, History<Value>>();

  constructor(
    readonly name: string,
    readonly start: number,
    readonly args: Variables,
    readonly parent: Call | undefined,
  ) {
    parent?.children.push(this);
  }

  /** The calls that led here, and this one last. */
  get stack(): Call[] {
    const calls: Call[] = [];
    for (let call: Call = this; call.parent; call = call.parent) calls.push(call);
    return calls.reverse();
  }

  set(step: number, variables: Variables = {}): void {
    for (const [name, value] of Object.entries(variables)) {
      const history = this.#variables.get(name) ?? new History();
      this.#variables.set(name, history);
      history.add(step, value);
    }
  }

  /** Gives the call that goes on. */
  finish(step: number, result: Value | undefined): Call {
    [this.end, this.result] = [step, result];
    return this.parent ?? this;
  }

  variablesAt(step: number): Variables {
    const set = [...this.#variables].filter(([, history]) => history.countAt(step) > 0);
    return Object.fromEntries(set.map(([name, history]) => [name, history.at(step) ?? null]));
  }
}
