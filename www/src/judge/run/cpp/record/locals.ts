// What the registers of one function stand for.

import { callOf, NAME, operandOf, partsOf } from "./ir.js";
import { isLeaf, type Variable } from "./plan.js";
import { type Callee, calleeOf, picks } from "./roles.js";
import type { Unit } from "./unit.js";

const DECLARATION = new RegExp(`^ +#dbg_declare\\(ptr (${NAME}), (!\\d+), !DIExpression\\((.*?)\\)`);
const DEFINITION = new RegExp(`^ +(${NAME}) = (.*)`);
const NAMES = new RegExp(NAME, "g");
/** Uses of a variable that give its address to nothing that could change it. */
const PRIVATE_USE = /^ +(\S+ = (load|alloca) |store (?!ptr)|#dbg_)|@llvm\.lifetime|@_ZNSt3__23(min|max)B/;

export interface Declaration {
  variable: Variable | undefined;
  register: string;
  isParameter: boolean;
  /** Whether the register holds the variable's address, and is not that address itself. */
  isIndirect: boolean;
  /** The registers that hold an array's lengths. */
  lengths: string[];
}

/** Where a pointer comes from. */
export interface Origin {
  /** What is left with all indices and fields taken off. */
  root: string;
  isIndexed: boolean;
  /** The vector that `root` is an item of. */
  vector: string | undefined;
}

export class Locals {
  /** By the line of the function's text. */
  readonly declarations = new Map<number, Declaration>();
  /** By the register that is its address, or that holds it for a reference. */
  readonly #variables = new Map<string, Variable>();
  readonly #definitions = new Map<string, string>();

  constructor(
    private readonly unit: Unit,
    lines: readonly string[],
  ) {
    for (const line of lines) {
      const [, register, definition] = DEFINITION.exec(line) ?? [];
      if (register && definition) this.#definitions.set(register, definition);
    }
    const registers = new Map<string, string>();
    for (const [at, line] of lines.entries()) this.#declare(at, line, registers);
    const shared = new Set(lines.flatMap((line) => (PRIVATE_USE.test(line) ? [] : (line.match(NAMES) ?? []))));
    for (const [register, variable] of this.#variables) {
      if (isLeaf(variable.shape) && variable.shape.kind !== "string") variable.isPlaced = shared.has(register);
    }
    for (const line of lines) this.#capture(line);
  }

  variableAt(register: string): Variable | undefined {
    return this.#variables.get(register) ?? this.unit.globals.get(register);
  }

  /** The reference to a value that `pointer` was loaded from. */
  referenceOf(pointer: string): Variable | undefined {
    const variable = this.#variables.get(
      /^load ptr, ptr ([^,]+)/.exec(this.#definitions.get(pointer) ?? "")?.[1] ?? "",
    );
    return variable?.isReference && isLeaf(variable.shape) ? variable : undefined;
  }

  calleeOf(symbol: string): Callee {
    return calleeOf(symbol, this.unit.info.name(this.unit.subprograms.get(symbol) ?? ""));
  }

  originOf(pointer: string): Origin {
    const definition = this.#definitions.get(pointer) ?? pointer;
    const [head] = /^getelementptr (?:(?:inbounds|nuw|nusw) )*\(?/.exec(definition) ?? [];
    if (head) {
      const origin = this.originOf(operandOf(partsOf(definition.slice(head.length))[1]).value);
      return { ...origin, isIndexed: origin.isIndexed || pointer.startsWith("%arrayidx") };
    }
    const call = callOf(` ${definition}`);
    const { owner, name = "" } = call ? this.calleeOf(call.callee) : {};
    const isItem = /^(operator\[\]|front|back)$/.test(name);
    return {
      root: pointer,
      isIndexed: isItem,
      vector: isItem && owner === "vector" ? call?.args[0]?.value : undefined,
    };
  }

  /** Whether `pointer` could lead to something that is recorded. */
  mayShow(pointer: string): boolean {
    const { root } = this.originOf(pointer);
    const variable = this.variableAt(root);
    if (variable) return !variable.isReference;
    return root.startsWith("%") && !this.#definitions.get(root)?.startsWith("alloca ");
  }

  /** Whether reading through `pointer` could be a read of a cell, and one that no call has made already. */
  mayBeCell(pointer: string): boolean {
    const variable = this.variableAt(pointer);
    if ((variable && isLeaf(variable.shape)) || !this.mayShow(pointer)) return false;
    const call = callOf(` ${this.#definitions.get(pointer)}`);
    return !call || !picks(this.calleeOf(call.callee));
  }

  #declare(at: number, line: string, registers: Map<string, string>): void {
    const [, register, node = "", expression] = DECLARATION.exec(line) ?? [];
    if (!register) return;
    const { unit } = this;
    const { info } = unit;
    registers.set(node, register);
    const isParameter = info.field(node, "arg") !== "";
    const isResult = register === "%result.ptr";
    const kind = info.has(node, "ObjectPointer") && info.name(node) === "this" ? "this" : undefined;
    const isPlain = !expression || (expression === "DW_OP_deref" && (isParameter || isResult));
    const variable = isPlain
      ? unit.variable(node, kind ?? (isParameter ? "parameter" : isResult ? "result" : "local"))
      : undefined;
    const lengths = unit.shapes.lengthsOf(info.field(node, "type")).map((length) => registers.get(length) ?? "");
    if (lengths.includes("")) return;
    const isIndirect = Boolean(expression) || variable?.isReference === true;
    this.declarations.set(at, { variable, register, isParameter, isIndirect, lengths });
    if (variable) this.#variables.set(isResult ? "%agg.result" : register.replace(".indirect_addr", ""), variable);
  }

  /** A variable that a lambda shares is shown in every call, unless another of the function's has its name. */
  #capture(line: string): void {
    const [, register = "", field = ""] = /^ +store ptr (\S+), ptr ([^,]+)/.exec(line) ?? [];
    const variable = this.#variables.get(register);
    if (variable?.kind !== "local" || !/^getelementptr [\w ]*%class\.anon/.test(this.#definitions.get(field) ?? ""))
      return;
    const namesakes = [...this.#variables.values()].filter(({ name }) => name === variable.name);
    if (namesakes.length === 1) variable.kind = "captured";
  }
}
