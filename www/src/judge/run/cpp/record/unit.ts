// What the functions of one module share while they are instrumented.

import { debugOf, NAME } from "./ir.js";
import { Metadata } from "./metadata.js";
import { isLeaf, type Plan, type Routine, type Variable } from "./plan.js";
import { Shapes } from "./shapes.js";

const DEFINED = new RegExp(`^define .*?(${NAME.replace("%", "")})\\(`);

export class Unit {
  readonly plan: Plan = { routines: [], variables: [], sites: [] };
  readonly info: Metadata;
  readonly shapes: Shapes;
  /** Each function's debugging information, by its symbol. */
  readonly subprograms = new Map<string, string>();
  /** The solution's own, by their symbols. */
  readonly globals = new Map<string, Variable>();
  /** The lines of the solution, from 1. */
  readonly source: string[];
  /** The name of the variable that holds each lambda, by the lambda's type. */
  readonly #lambdas = new Map<string, string>();

  /** `file` is the C++ that `lines` were compiled from. */
  constructor(
    lines: readonly string[],
    private readonly file: string,
  ) {
    const nodes = lines.filter((line) => line.startsWith("!"));
    this.info = new Metadata(nodes);
    for (const line of lines) if (line.startsWith("define ")) this.subprograms.set(Unit.symbolOf(line), debugOf(line));
    this.shapes = new Shapes(this.info, this.#objects());
    this.source = file.slice(file.indexOf('#line 1 "solution.cpp"')).split("\n");
    for (const node of nodes) if (/!DI(Local|Global)Variable/.test(node)) this.#nameLambda(node.split(" ", 1)[0] ?? "");
    for (const line of lines) {
      if (!line.startsWith("@") || / (external|thread_local) /.test(line)) continue;
      const node = this.info.field(debugOf(line), "var");
      const variable = this.info.isSolutions(node) ? this.variable(node, "global") : undefined;
      if (variable && !variable.isReference) this.globals.set(line.slice(0, line.indexOf(" = ")), variable);
    }
  }

  static symbolOf(definition: string): string {
    return DEFINED.exec(definition)?.[1] ?? "";
  }

  /** As the reader wrote it, even if it had to be changed to keep clear of the library's. */
  nameOf(node: string): string {
    const name = this.info.name(node);
    const original = name.slice(0, -1);
    return name.endsWith("_") && this.file.includes(`#define ${original} ${name}\n`) ? original : name;
  }

  /** Nothing if it cannot be shown. */
  variable(node: string, kind: Variable["kind"]): Variable | undefined {
    const { info } = this;
    const [name, type] = [this.nameOf(node), info.plain(info.field(node, "type"))];
    const isReference = kind === "this" || info.tag(type).endsWith("reference_type");
    const shape = this.shapes.of(isReference ? info.field(type, "baseType") : type);
    if (!shape || !name || name.startsWith("__")) return undefined;
    return { name, line: Number(info.field(node, "line")), shape, kind, isReference, isPlaced: true };
  }

  /** Nothing if it is not the solution's. */
  routine(symbol: string): Routine | undefined {
    const { info, shapes } = this;
    const node = this.subprograms.get(symbol) ?? "";
    const isInitializer = symbol.startsWith("@__cxx_global_var_init");
    if (!info.isSolutions(node) && !isInitializer) return undefined;
    const [own, scope] = [this.nameOf(node), info.field(node, "scope")];
    const isFunctor = own === "operator()" && !this.#wrapped(scope);
    const isQuiet = isInitializer || !own || info.has(node, "Artificial") || (/^operator\W/.test(own) && !isFunctor);
    const name = isFunctor ? (this.#lambdas.get(scope) ?? info.name(scope)) : own;
    const result = shapes.of(info.list(info.field(node, "type"), "types")[0] ?? "");
    const line = Number(info.field(node, "line")) || 1;
    return {
      name,
      line,
      isQuiet,
      isConstructor: own === info.name(scope),
      result: result && isLeaf(result) ? result : undefined,
    };
  }

  /** The types that have a method which is not a constructor, a destructor or an operator. */
  #objects(): Set<string> {
    const { info } = this;
    const methods = [...this.subprograms.values()].filter((node) => {
      const name = info.isSolutions(node) ? info.name(node) : "";
      return /^(?!operator\W)\w/.test(name) && name !== info.name(info.field(node, "scope"));
    });
    return new Set(methods.map((node) => info.field(node, "scope")));
  }

  /** The lambda inside a wrapper such as a Y combinator. */
  #wrapped(type: string): string | undefined {
    const types = this.info.isSolutions(type) ? this.info.templateTypes(type) : [];
    return types.find((inner) => this.shapes.isClosure(inner));
  }

  #nameLambda(variable: string): void {
    const { info } = this;
    if (!info.isSolutions(variable) || info.field(variable, "arg")) return;
    const type = info.plain(info.field(variable, "type"));
    const lambda = this.shapes.isClosure(type) ? type : this.#wrapped(type);
    if (lambda && !this.#lambdas.has(lambda)) this.#lambdas.set(lambda, this.nameOf(variable));
  }
}
