// Puts the probes into one function of the solution.

import { type Call, callOf, debugOf, type Operand, operandOf, partsOf } from "./ir.js";
import { type Declaration, Locals } from "./locals.js";
import { isLeaf, type Probe, ROLES, type Routine, type Site } from "./plan.js";
import { prints, type Use, usesOf } from "./roles.js";
import type { Unit } from "./unit.js";

/** Holds twice the line that is running, plus one while it uses an index. A crash leaves it there to be read. */
export const MARK = "@upsolve.mark";
const [RESULT, RETURN_LINE] = ["%upsolve.result", "%upsolve.line"];

/** A number, or a pointer's text. */
type Argument = number | string;

export function probe(name: Probe, ...args: Argument[]): string {
  const pointers = args.map((arg) => `ptr ${typeof arg === "number" ? `inttoptr (i32 ${arg} to ptr)` : arg}`);
  return `  call void @upsolve.${name}(${pointers.join(", ")})`;
}

export class Body {
  readonly #out: string[] = [];
  readonly #locals: Locals;
  readonly #labels = new Set<string>();
  /** What follows the instruction, which after an `invoke` is in the next block. */
  #after: string[] = [];
  #line = 0;
  #mark = 0;
  #registers = 0;

  /** `lines` are those between the function's braces. */
  constructor(
    private readonly unit: Unit,
    private readonly routine: Routine,
    private readonly lines: readonly string[],
  ) {
    this.#locals = new Locals(unit, lines);
  }

  instrumented(): string[] {
    const { lines, routine } = this;
    const parameters = [...this.#locals.declarations].filter(([, { isParameter }]) => isParameter);
    const start = (parameters.at(-1)?.[0] ?? 0) + 1;
    const own = [`  ${RESULT} = alloca i128`, `  ${RETURN_LINE} = alloca ptr`];
    this.#out.push(...lines.slice(0, 1), ...own, ...lines.slice(1, start), `  store ptr null, ptr ${RETURN_LINE}`);
    for (const [, declaration] of parameters) this.#declare("pass", declaration);
    this.#out.push(probe("enter", this.unit.plan.routines.push(routine) - 1));
    this.#line = routine.line;
    for (const [at, line] of lines.entries()) {
      if (at < start) continue;
      const declaration = this.#locals.declarations.get(at);
      const [, label] = /^([^\s:]+):/.exec(line) ?? [];
      if (label) {
        this.#labels.add(`%${label}`);
        this.#mark = 0;
      } else if (declaration?.variable?.isPlaced && !declaration.variable.isReference) {
        this.#declare("declare", declaration);
      } else this.#instruction(line);
      this.#out.push(line);
      if (line && !/^ +(\S+ = )?invoke /.test(line)) this.#out.push(...this.#after.splice(0));
    }
    return this.#out;
  }

  #register(into: string[], definition: string): string {
    const register = `%upsolve.${this.#registers++}`;
    into.push(`  ${register} = ${definition}`);
    return register;
  }

  /** An operand as a probe takes it. */
  #argument(into: string[], operand: Operand | undefined): Argument {
    if (operand?.type === "ptr") return operand.value;
    const isNumber = operand && /^i(1|32)$/.test(operand.type);
    return isNumber ? this.#register(into, `inttoptr ${operand.type} ${operand.value} to ptr`) : 0;
  }

  #site(site: Partial<Site>): number {
    const blank = { line: this.#line, size: 0, role: undefined, variable: undefined, isInVector: false };
    return this.unit.plan.sites.push({ ...blank, ...site }) - 1;
  }

  #markLine(isIndexed = false): void {
    const mark = 2 * this.#line + Number(isIndexed);
    if (mark !== this.#mark) this.#out.push(`  store i32 ${mark}, ptr ${MARK}`);
    this.#mark = mark;
  }

  #declare(name: "pass" | "declare", { variable, register, isIndirect, lengths }: Declaration): void {
    if (!variable) return;
    const loaded = (pointer: string): string => this.#register(this.#out, `load ptr, ptr ${pointer}`);
    for (const length of lengths) this.#out.push(probe("length", loaded(length)));
    const address = isIndirect ? loaded(register) : register;
    this.#out.push(probe(name, this.unit.plan.variables.push(variable) - 1, address));
  }

  #instruction(text: string): void {
    const { info, source } = this.unit;
    const location = debugOf(text);
    const line = info.lineOf(location);
    this.#line = line || this.#line;
    const [, operation = "", rest = ""] = /^ {2}(?:\S+ = )?(\w+) (?:volatile )?(.*)/.exec(text) ?? [];
    const [first, second] = /^(load|store|ret)$/.test(operation) ? partsOf(rest) : [];
    const isReturn = source[line]?.startsWith("return", Number(info.field(location, "column")) - 1);
    // Several returns share one `ret`, which is at the closing brace.
    if (line && ((isReturn && /^(br|store)$/.test(operation)) || (operation === "store" && second === "ptr %retval")))
      this.#out.push(`  store ptr inttoptr (i32 ${line} to ptr), ptr ${RETURN_LINE}`);
    const call = callOf(text);
    if (call) this.#call(call);
    else if (operation === "load" && first !== "ptr") this.#load(operandOf(second), this.#after);
    else if (operation === "store") this.#store(operandOf(first), operandOf(second).value);
    else if (operation === "ret") this.#return(first ?? "");
    else if (/^[su](div|rem)$/.test(operation)) this.#markLine();
    else if (operation === "br" && rest.match(/(?<=label )[^,\s]+/g)?.some((label) => this.#labels.has(label))) {
      this.#markLine();
      this.#out.push(probe("tick"));
    }
  }

  /** The probe is told which array or vector the address should be in, if the code says. */
  #access(name: "load" | "store", pointer: string, size = 0): string {
    const { root, isIndexed, vector } = this.#locals.originOf(pointer);
    this.#markLine(isIndexed);
    const variable = name === "store" ? this.#locals.referenceOf(pointer) : undefined;
    const base = vector ?? (this.#locals.variableAt(root) ? root : 0);
    return probe(name, this.#site({ size, variable, isInVector: vector !== undefined }), pointer, base);
  }

  #load({ value, size }: Operand, into: string[]): void {
    if (this.#locals.mayBeCell(value)) into.push(this.#access("load", value, size));
  }

  #store({ type, value }: Operand, pointer: string): void {
    const variable = this.#locals.variableAt(pointer);
    const isValue = variable && isLeaf(variable.shape);
    if (type === "ptr") {
      if (isValue && variable.isReference) this.#after.push(probe("bind", this.#site({ variable }), value));
    } else if (isValue) this.#after.push(probe("assign", this.#site({ variable }), pointer));
    else if (this.#locals.mayShow(pointer)) this.#after.push(this.#access("store", pointer));
  }

  #return(typed: string): void {
    const out = this.#out;
    const { result } = this.routine;
    const isNumber = result && result.kind !== "string";
    if (isNumber) {
      const wide = typed.startsWith("i1 ") ? `i8 ${this.#register(out, `zext ${typed} to i8`)}` : typed;
      if (typed !== "void") out.push(`  store ${wide}, ptr ${RESULT}`);
    }
    const noted = this.#register(out, `load ptr, ptr ${RETURN_LINE}`);
    const isBlank = this.#register(out, `icmp eq ptr ${noted}, null`);
    const line = this.#register(out, `select i1 ${isBlank}, ptr inttoptr (i32 ${this.#line} to ptr), ptr ${noted}`);
    out.push(probe("leave", line, !result ? 0 : typed === "void" ? "%agg.result" : RESULT));
  }

  #call(call: Call): void {
    const { callee: symbol, args, into } = call;
    if (symbol.startsWith("@llvm.stackrestore")) this.#out.push(probe("restore", args[0]?.value ?? 0));
    if (/^@llvm\.(?!mem|trap)/.test(symbol)) return;
    const routine = this.unit.routine(symbol);
    const callee = this.#locals.calleeOf(symbol);
    const isWrapper = callee.owner === "function" && callee.name === "operator()";
    const isOwn = routine !== undefined || isWrapper || symbol.startsWith("%");
    for (const use of isOwn ? [] : usesOf(callee, call)) this.#use(use, call);
    if (into) this.#use(["make", { ...into, size: this.#locals.variableAt(into.value)?.shape.size ?? 0 }], call);
    this.#markLine(!isOwn && /^(operator\[\]|at)$/.test(callee.name));
    if (isOwn && !routine?.isQuiet) this.#out.push(probe("calling", this.#line, (isWrapper && args[0]?.value) || 0));
    if (!isOwn && prints(callee)) this.#after.push(probe("printed"));
    this.#mark = 0;
  }

  #use([role, a, b]: Use, { args, result }: Call): void {
    // Returning a variable moves from it, which the reader need not see.
    if (a?.type !== "ptr" || (role === "touch" && args[0]?.value === "%agg.result")) return;
    if (role === "look") {
      this.#load(a, this.#out);
      return;
    }
    // These are given a temporary object that leads elsewhere.
    const isIndirect = /^(tie|bits|readBit|writeBit|swap)$/.test(role);
    if (!isIndirect && !this.#locals.mayShow(a.value)) return;
    if (role === "open") {
      this.#after.push(probe("open", this.#site({}), a.value));
      return;
    }
    // A map is asked for a key of another type only if its comparison allows that.
    const size = /^(find|count|erase)$/.test(role) ? (b?.size ?? 0) : a.size;
    const site = this.#site({ role, size, variable: this.#locals.referenceOf(a.value) });
    const second = this.#argument(this.#out, b);
    if (ROLES[role] === "both") this.#out.push(probe("before", site, a.value, second));
    this.#after.push(probe("after", site, a.value, second, this.#argument(this.#after, result)));
  }
}
