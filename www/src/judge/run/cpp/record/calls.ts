// The calls in progress, and their variables.

import type { Value } from "../../../../replay/recording.js";
import type { Tape } from "../../record/tape.js";
import { type Contents, type Span, spansIn } from "./contents.js";
import type { Memory } from "./memory.js";
import { isLeaf, type Leaf, type Routine, type Variable } from "./plan.js";
import { Region, type Regions } from "./regions.js";
import { Slot, sized } from "./slots.js";

class Frame {
  /** Of the call that it is waiting for. */
  line = 0;
  regions: Map<Variable, Region> | undefined;
  /** Its variables that a deeper call has set. They show once it is back. */
  changed: Map<Slot, number> | undefined;
  /** The caller's variable that its result is built in. */
  covered: Region | undefined;
  /** The innermost call that the recording has, which may be this one. */
  readonly shown: Frame;

  constructor(
    readonly routine: Routine | undefined,
    readonly caller: Frame | undefined,
    isShown: boolean,
  ) {
    this.shown = isShown || !caller ? this : caller.shown;
  }
}

export class Calls {
  #frame = new Frame(undefined, undefined, true);
  /** What the solution is about to call goes by this name, if it has none. What the library calls is not announced. */
  #announced: string | undefined;
  #passed: [Variable, address: number][] = [];
  /** Those of the array that is about to be declared. */
  readonly lengths: number[] = [];

  constructor(
    private readonly tape: Tape,
    private readonly memory: Memory,
    private readonly regions: Regions,
    private readonly contents: Contents,
  ) {}

  calling(line: number, wrapper: number): void {
    this.#announced = (wrapper && this.regions.placeAt(wrapper)?.slot.name) || "";
    this.#frame.shown.line = line;
    this.tape.at(line);
  }

  pass(variable: Variable, address: number): void {
    this.#passed.push([variable, address]);
  }

  enter(routine: Routine): void {
    const [caller, passed] = [this.#frame, this.#passed];
    const isCalled = !routine.isQuiet && (this.#announced !== undefined || !caller.caller);
    const name = isCalled && (routine.name || this.#announced);
    if (isCalled) this.#announced = undefined;
    this.#passed = [];
    this.#frame = new Frame(routine, caller, Boolean(name));
    if (name) {
      const args: [string, Value][] = [];
      for (const [{ kind, name, shape }, address] of passed)
        if (kind !== "this") this.#values(name, shape, address, args);
      this.tape.call(routine.line, name, args);
    } else this.tape.tick();
    for (const [variable, address] of passed) {
      // The judge's object outlasts its constructor.
      const isJudges = variable.kind === "this" && !caller.caller;
      if (name || isJudges) this.#receive(routine.line, variable, address, isJudges ? caller : this.#frame);
    }
  }

  #values(name: string, shape: Variable["shape"], address: number, into: [string, Value][]): void {
    if (shape.kind === "struct" && !shape.isObject)
      for (const field of shape.fields)
        this.#values(`${name}.${field.name}`, field.shape, address + field.offset, into);
    else if (isLeaf(shape)) into.push([name, this.memory.value(shape, address)]);
  }

  /** What is passed by reference keeps the name that it has, if it has one. */
  #receive(line: number, variable: Variable, address: number, frame: Frame): void {
    const { kind, shape, isReference, isPlaced } = variable;
    if (!isPlaced || (isReference && (isLeaf(shape) || this.regions.find(address)))) return;
    const isObject = shape.kind === "struct" && shape.isObject;
    // An object that is still being built holds rubbish, unless it is the judge's, which starts as zeros.
    if (kind === "this" && (!isObject || (frame.caller && this.#frame.routine?.isConstructor))) return;
    const region = this.#place(variable, address, frame);
    for (const span of spansIn(region, region.start, region.end)) {
      if (!span.slot.leaf) this.contents.fill(line, span);
    }
  }

  leave(line: number, result: number): void {
    const { routine, caller, regions, covered, shown } = this.#frame;
    const value = routine?.result && this.memory.value(routine.result, result);
    if (regions) for (const region of regions.values()) this.regions.remove(region);
    if (covered) this.regions.add(covered);
    const isShown = shown === this.#frame;
    this.#frame = caller ?? this.#frame;
    if (!isShown) return;
    this.tape.return(line, value);
    const back = this.#frame.shown;
    if (!back.changed) return;
    for (const [slot, address] of back.changed) this.set(back.line, { slot, address, indices: [] });
    back.changed = undefined;
  }

  declare(variable: Variable, address: number): void {
    const { kind, line, shape } = variable;
    const frame = this.#frame;
    const earlier = frame.regions?.get(variable);
    if (earlier?.start === address && earlier.slot.leaf) return;
    if (earlier) this.regions.remove(earlier);
    const outer = kind === "result" ? this.regions.find(address) : undefined;
    if (outer && (outer.parent || outer.end - outer.start !== shape.size)) return;
    if (outer) this.regions.remove(outer);
    frame.covered ??= outer;
    const region = this.#place(variable, address, frame);
    for (const span of spansIn(region, region.start, region.end)) {
      if (kind === "global" && span.slot.leaf) this.set(line, span);
      else if (kind === "global") this.contents.fill(line, span);
      else if (!span.slot.canShrink) this.contents.measure(span);
    }
  }

  #place(variable: Variable, address: number, frame: Frame): Region {
    const owner = isShared(variable) ? undefined : frame;
    const slot = new Slot(this.tape, sized(variable.shape, this.lengths), variable.name, owner);
    const region = this.regions.add(new Region("variable", address, address + slot.shape.size, slot));
    frame.regions ??= new Map();
    frame.regions.set(variable, region);
    return region;
  }

  /** The stack has been cut back to `top`, which ends the arrays that were below it. */
  restore(top: number): void {
    for (const region of this.#frame.regions?.values() ?? []) if (region.start < top) this.regions.remove(region);
  }

  /** A variable that the code has set by its name. */
  assign(line: number, variable: Variable, address: number): void {
    const isGlobal = isShared(variable);
    if (this.tape.isCut || !(isGlobal || this.#frame.shown === this.#frame)) return;
    this.tape.assign(line, variable.name, this.memory.value(variable.shape as Leaf, address), isGlobal);
  }

  /** A reference to a temporary object, as in `auto [a, b] = …`, is as good as a variable. */
  bind(line: number, reference: Variable, address: number, isOnStack: boolean): void {
    const known = this.regions.find(address);
    if (known && known !== this.#frame.regions?.get(reference)) return;
    if (isOnStack) this.declare(reference, address);
    this.assign(line, reference, address);
  }

  /** A reference to a value shows as a variable if it is a parameter, or if what it refers to does not show. */
  refer(line: number, reference: Variable, address: number): void {
    if (reference.kind === "parameter" || !this.regions.find(address)) this.assign(line, reference, address);
  }

  /** A variable that has been set through its address. */
  set(line: number, { slot, address }: Span): void {
    const { leaf, name, owner } = slot;
    if (!leaf || this.tape.isCut) return;
    if (!owner || owner === this.#frame.shown) this.tape.assign(line, name, this.memory.value(leaf, address), !owner);
    else if (owner instanceof Frame) {
      owner.changed ??= new Map();
      owner.changed.set(slot, address);
    }
  }
}

function isShared({ kind }: Variable): boolean {
  return kind === "global" || kind === "captured";
}
