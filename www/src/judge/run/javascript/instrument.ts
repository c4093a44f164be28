// Adds calls of the probes to the reader's JavaScript. It only inserts text, and every line keeps its number.

import { type AnyNode, type Expression, type MemberExpression, parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import { type FunctionNode, isFunction, nameOfFunction, Scopes, targetsIn } from "./scopes.js";

/** The name by which the code knows its `Probes`. */
export const PROBES = "__upsolve_probes";
const FRAME = "__upsolve_frame";
const METHODS = /^(get|has|at|set|add|delete|clear|push|pop|shift|unshift|splice|fill|sort|reverse|copyWithin)$/;

type Path = readonly AnyNode[];

const lineOf = (node: AnyNode): number => node.loc?.start.line ?? 1;
const quoted = JSON.stringify;

/** Whether wrapping `node` in a call would change what the expression around it means. */
function isBound(node: AnyNode, path: Path): boolean {
  let inner = node;
  for (const outer of path.toReversed().slice(1)) {
    if (outer.type === "ChainExpression") return true;
    if (outer.type === "NewExpression") return outer.callee === inner;
    const next = outer.type === "MemberExpression" ? outer.object : outer.type === "CallExpression" && outer.callee;
    if (next !== inner && !(outer.type === "TaggedTemplateExpression" && outer.tag === inner)) return false;
    inner = outer;
  }
  return false;
}

/** Whether only its value is used: it is not called as a method, assigned to or deleted. */
function isPlainRead(node: MemberExpression, path: Path): boolean {
  const outers = path.slice(0, -1).filter(({ type }) => type !== "ParenthesizedExpression");
  const isReference = (outer: AnyNode): boolean => {
    if (outer.type === "UnaryExpression") return outer.operator === "delete" && outer === outers.at(-1);
    if (outer.type === "CallExpression") return targetsIn(outer.callee).includes(node);
    if (outer.type === "TaggedTemplateExpression") return targetsIn(outer.tag).includes(node);
    if (outer.type === "UpdateExpression") return targetsIn(outer.argument).includes(node);
    const isAssignment = ["AssignmentExpression", "ForInStatement", "ForOfStatement"].includes(outer.type);
    return isAssignment && "left" in outer && targetsIn(outer.left).includes(node);
  };
  return !outers.some(isReference);
}

class Instrumenter {
  readonly #text: MagicString;
  /** The temporary variables that each function, or the whole program, must declare. */
  readonly #temporaries = new Map<AnyNode | undefined, string[]>();
  #count = 0;

  constructor(
    source: string,
    private readonly scopes: Scopes,
  ) {
    this.#text = new MagicString(source);
  }

  toString(): string {
    return this.#text.toString();
  }

  /** Nodes come inside out, so each wraps what has been added within it. */
  visit(node: AnyNode, path: Path): void {
    if (isFunction(node)) this.#function(node, path);
    else if (node.type === "Program") this.#text.append(`\n;${this.#declared(node)}`);
    else if (node.type === "MemberExpression") this.#read(node, path);
    else if (node.type === "CallExpression") this.#method(node.callee, node, path);
    else if (node.type === "AssignmentExpression") this.#assignment(node, node.left, node.operator !== "=", path);
    else if (node.type === "UpdateExpression") this.#assignment(node, node.argument, true, path);
    else if (node.type === "VariableDeclarator" && node.init) {
      this.#text.appendLeft(node.end, `,{}=${this.#named(lineOf(node), targetsIn(node.id), path, "0")}`);
    } else if (node.type === "PropertyDefinition" && node.value && !isFunction(node.value) && "name" in node.key) {
      this.#wrap(node.value, `${PROBES}.field(${lineOf(node)},${quoted(node.key.name)},`, ")");
    } else if (node.type === "ReturnStatement") this.#return(node, node.argument, path);
    else if (node.type === "ExpressionStatement" && node.expression.type === "CallExpression") {
      this.#wrap(node.expression, `${PROBES}.tape.at(${lineOf(node)}),`, "");
    } else if (/^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type) && "body" in node) {
      const turn = `${PROBES}.turn(${lineOf(node)})`;
      const named = "left" in node ? this.#named(lineOf(node), targetsIn(node.left), path, turn) : turn;
      this.#wrap(node.body as AnyNode, `{${named};`, "}");
    }
  }

  #wrap({ start, end }: AnyNode, before: string, after: string): void {
    this.#text.prependRight(start, ` ${before}`).appendLeft(end, after);
  }

  #temporary(path: Path): string {
    const at = path.at(-1)?.start ?? 0;
    const owner = path.findLast((node) => isFunction(node) && at >= node.body.start) ?? path[0];
    const name = `__upsolve_${++this.#count}`;
    this.#temporaries.set(owner, [...(this.#temporaries.get(owner) ?? []), name]);
    return name;
  }

  #declared(owner: AnyNode): string {
    const names = this.#temporaries.get(owner);
    return names ? `var ${names};` : "";
  }

  /** Has `a[k]` note its array and its key on the way, and gives the variable that then holds them. */
  #aim({ object, property, computed }: MemberExpression, path: Path, readOn?: number): string {
    const target = this.#temporary(path);
    const key = computed || !("name" in property) ? "" : `,${quoted(property.name)}`;
    this.#wrap(object, `${PROBES}.open(${target}=${PROBES}.target(`, `${key}))`);
    if (computed) this.#wrap(property, `${PROBES}.key(${target},${readOn ?? 0},(`, "))");
    return target;
  }

  #read(node: MemberExpression, path: Path): void {
    if (!node.computed || node.object.type === "Super" || isBound(node, path) || !isPlainRead(node, path)) return;
    const target = this.#aim(node, path);
    this.#wrap(node, `${PROBES}.got(${lineOf(node)},`, `,${target})`);
  }

  #method(callee: AnyNode, call: AnyNode & { arguments: AnyNode[] }, path: Path): void {
    if (callee.type !== "MemberExpression" || callee.computed || callee.object.type === "Super") return;
    if (!("name" in callee.property && METHODS.test(callee.property.name)) || isBound(call, path)) return;
    const target = this.#aim(callee, path);
    const [first, last] = [call.arguments[0], call.arguments.at(-1)];
    if (first && last) this.#text.prependRight(first.start, `...${target}.args=[`).appendLeft(last.end, "]");
    this.#wrap(call, `${PROBES}.called(${lineOf(call)},`, `,${target})`);
  }

  /** An expression with the value of `value`, which then reports the variables among `targets`. */
  #named(line: number, targets: readonly AnyNode[], path: Path, value: string): string {
    const variables = targets.flatMap((target) => {
      if (target.type === "Identifier")
        return `${quoted(target.name)},${target.name},${this.scopes.isGlobal(target.name, path)}`;
      const name = memberName(target);
      return name ? `${quoted(name)},this.${name},true` : [];
    });
    return variables.reduce((inner, variable) => `${PROBES}.set(${line},${inner},${variable})`, value);
  }

  #assignment(node: AnyNode, left: AnyNode, alsoReads: boolean, path: Path): void {
    const [line, targets] = [lineOf(node), targetsIn(left)];
    const cells = targets
      .filter((target) => target.type === "MemberExpression")
      .filter((target) => target.object.type !== "Super" && !memberName(target))
      .map((target) => this.#aim(target, path, alsoReads ? line : undefined));
    const isOptional = node.type === "AssignmentExpression" && ["??=", "||=", "&&="].includes(node.operator);
    if (cells.length > 0 && isOptional) this.#wrap(node.right, `(${cells}.isGiven=true,`, ")");
    if (cells.length > 0) this.#wrap(node, `${PROBES}.${isOptional ? "wroteIfGiven" : "wrote"}(${line},`, `,${cells})`);
    if (cells.length === targets.length) return;
    const [before = "", after = ""] = this.#named(line, targets, path, "\0").split("\0");
    this.#wrap(node, before, after);
  }

  #return(node: AnyNode, value: Expression | null | undefined, path: Path): void {
    const owner = path.findLastIndex(isFunction);
    if (owner < 0 || !nameOfFunction(path.slice(0, owner + 1))) return;
    const result = `${PROBES}.result(${FRAME},${lineOf(node)}`;
    if (value) this.#wrap(value, `${result},(`, "))");
    else this.#wrap(node, `{${result});`, "}");
  }

  #function(node: FunctionNode, path: Path): void {
    const { body } = node;
    const name = nameOfFunction(path);
    const args = node.params
      .flatMap(targetsIn)
      .flatMap((arg) => ("name" in arg ? `[${quoted(arg.name)},${arg.name}]` : []));
    const enter = name ? `const ${FRAME}=${PROBES}.call(${lineOf(node)},${quoted(name)},[${args}]);try{` : "";
    const leave = name ? `}finally{${PROBES}.leave(${FRAME})}` : "";
    const start = this.#declared(node) + enter;
    if (body.type !== "BlockStatement") {
      const result = name ? `${PROBES}.result(${FRAME},${lineOf(body)},` : "(";
      if (start) this.#wrap(body, `{${start}return ${result}`, `)${leave}}`);
      return;
    }
    const directive = body.body.findLast((statement) => "directive" in statement && statement.directive);
    const end = name ? `;${PROBES}.result(${FRAME},${body.loc?.end.line})` : "";
    this.#text.appendLeft(directive?.end ?? body.start + 1, `;${start}`).prependRight(body.end - 1, end + leave);
  }
}

/** The `n` of `this.n`. */
function memberName(node: AnyNode): string | undefined {
  if (node.type !== "MemberExpression" || node.object.type !== "ThisExpression" || node.computed) return undefined;
  return node.property.type === "PrivateIdentifier"
    ? `#${node.property.name}`
    : (node.property as { name: string }).name;
}

/** `body` is that of a function, which may be async. */
export function instrument(body: string, isAsync: boolean): string {
  const tree = parse(body, {
    ecmaVersion: "latest",
    allowReturnOutsideFunction: true,
    allowAwaitOutsideFunction: isAsync,
    preserveParens: true,
    locations: true,
  });
  const instrumenter = new Instrumenter(body, new Scopes(tree));
  fullAncestor(tree, (node, _, path) => instrumenter.visit(node as AnyNode, path as AnyNode[]));
  return String(instrumenter);
}
