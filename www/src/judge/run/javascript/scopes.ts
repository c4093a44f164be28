// Which functions of the reader's JavaScript are recorded as calls, and which variables are each call's own.

import type { AnyNode } from "acorn";
import { fullAncestor } from "acorn-walk";

export type FunctionNode = Extract<AnyNode, { params: unknown; body: unknown }>;

export function isFunction(node: AnyNode): node is FunctionNode {
  return "params" in node;
}

/** The names and members that a pattern assigns to. */
export function targetsIn(node: AnyNode | null): AnyNode[] {
  switch (node?.type) {
    case "Identifier":
    case "MemberExpression":
      return [node];
    case "ParenthesizedExpression":
      return targetsIn(node.expression);
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id }) => targetsIn(id));
    case "ArrayPattern":
      return node.elements.flatMap(targetsIn);
    case "ObjectPattern":
      return node.properties.flatMap((part) => targetsIn(part.type === "Property" ? part.value : part));
    case "AssignmentPattern":
      return targetsIn(node.left);
    case "RestElement":
      return targetsIn(node.argument);
    default:
      return [];
  }
}

/**
 * The name of the function that `path` ends in. One with none, such as a callback, counts as part of its caller.
 * So does one that can pause, since calls must nest.
 */
export function nameOfFunction(path: readonly AnyNode[]): string | undefined {
  const [outer, node] = path.slice(-2);
  if (!node || !outer || !isFunction(node) || node.async || node.generator) return undefined;
  const given = "key" in outer ? outer.key : outer.type === "VariableDeclarator" ? outer.id : undefined;
  const target = outer.type === "AssignmentExpression" ? outer.left : given;
  const name = node.id ?? (target?.type === "MemberExpression" ? target.property : target);
  return name && "name" in name ? name.name : undefined;
}

function callsOn(path: readonly AnyNode[]): AnyNode[] {
  return path.filter((node, at) => isFunction(node) && nameOfFunction(path.slice(0, at + 1)));
}

function namesIn(node: AnyNode | null): string[] {
  return targetsIn(node).flatMap((target) => (target.type === "Identifier" ? target.name : []));
}

export class Scopes {
  /** For each recorded function, the names that it declares and that no function inside it assigns to. */
  readonly #locals = new Map<AnyNode | undefined, Set<string>>();

  constructor(tree: AnyNode) {
    const assigned: [name: string, calls: AnyNode[]][] = [];
    fullAncestor(tree, (visited, _, path) => {
      const [node, calls] = [visited as AnyNode, callsOn(path as AnyNode[])];
      const declared = isFunction(node) ? node.params : node.type === "VariableDeclarator" ? [node.id] : [];
      const locals = this.#locals.get(calls.at(-1)) ?? new Set();
      this.#locals.set(calls.at(-1), locals);
      for (const name of declared.flatMap(namesIn)) locals.add(name);
      const target =
        node.type === "AssignmentExpression" ? node.left : node.type === "UpdateExpression" && node.argument;
      for (const name of namesIn(target || null)) assigned.push([name, calls]);
    });
    const shared = assigned.flatMap(([name, calls]) => {
      const owner = calls.findLast((call) => this.#locals.get(call)?.has(name));
      return owner && owner !== calls.at(-1) ? [{ owner, name }] : [];
    });
    for (const { owner, name } of shared) this.#locals.get(owner)?.delete(name);
  }

  isGlobal(name: string, path: readonly AnyNode[]): boolean {
    const call = callsOn(path).at(-1);
    return !call || !this.#locals.get(call)?.has(name);
  }
}
