// Reads the reader's JavaScript, as a script or as a module, and makes it the body of a function.

import { type AnyNode, type Options, parse } from "acorn";
import type { Signature } from "../../program.js";
import { fault, Stop } from "../faults.js";
import type { Outline } from "../form.js";

const SCRIPT: Options = { ecmaVersion: "latest", allowReturnOutsideFunction: true };
const MODULE: Options = { ecmaVersion: "latest", sourceType: "module" };
const INPUT = /^(stdin|\/dev\/stdin|readFileSync|readFile|readSync|createReadStream|createInterface)$/;

type Mistake = SyntaxError & { pos: number; loc: { line: number } };

function treeOf(source: string): ReturnType<typeof parse> {
  const mistakes: Mistake[] = [];
  for (const options of [SCRIPT, MODULE]) {
    try {
      return parse(source, options);
    } catch (error) {
      mistakes.push(error as Mistake);
    }
  }
  // The reading that got further is the one that was meant.
  const { message, loc } = mistakes.reduce((best, next) => (next.pos > best.pos ? next : best));
  throw new Stop(fault("syntax", `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`, loc?.line));
}

function nodesIn(tree: AnyNode): AnyNode[] {
  const nodes = [tree];
  for (const node of nodes) {
    for (const child of Object.values(node).flat()) if (typeof child?.type === "string") nodes.push(child);
  }
  return nodes;
}

function nameOf(node: AnyNode | null | undefined): string {
  if (node?.type === "Identifier") return node.name;
  if (node?.type === "MemberExpression" && nameOf(node.object) === "exports") return nameOf(node.property);
  return node?.type === "Literal" ? String(node.value) : "";
}

function outlineOf(nodes: AnyNode[], { className, method }: Signature): Outline {
  const declared = nodes.map((node) => nameOf("id" in node ? node.id : "left" in node ? node.left : undefined));
  const members = nodes.map((node) => nameOf(node.type === "MemberExpression" ? node.property : undefined));
  return {
    hasClass: declared.includes(className),
    hasFunction: declared.includes(method),
    usesClasses: nodes.some(({ type }) => type === "ClassBody"),
    callsMethod: members.includes(method),
    readsInput: nodes.some((node) => INPUT.test(nameOf(node))),
  };
}

/** What stands for a module's own syntax: the text that replaces it up to `end`, and what goes above the code. */
function translated(node: AnyNode): { end: number; text?: string; above?: string } | undefined {
  if (node.type === "ImportDeclaration") {
    const module = `__upsolve_import(${node.source.raw})`;
    const bound = node.specifiers.map((item) => {
      const part = item.type === "ImportSpecifier" ? `[${JSON.stringify(nameOf(item.imported))}]` : "";
      return `const ${item.local.name} = ${module}${part};`;
    });
    return { end: node.end, text: ";", above: bound.join("") };
  }
  if (node.type === "ImportExpression") return { end: node.start + "import".length, text: "__upsolve_import.later" };
  if (node.type === "MetaProperty" && node.meta.name === "import")
    return { end: node.end, text: "__upsolve_import.meta" };
  if (node.type !== "ExportNamedDeclaration" && node.type !== "ExportDefaultDeclaration") return undefined;
  const { declaration } = node;
  const isValue = node.type === "ExportDefaultDeclaration" && !(declaration && "id" in declaration && declaration.id);
  return { end: declaration?.start ?? node.end, text: isValue ? ";0," : ";" };
}

export interface Script {
  /** Nothing without a signature. */
  outline: Outline | undefined;
  /** Every line keeps its number. It imports by `__upsolve_import`. */
  body: string;
  /** A module may `await` at its top level. */
  isModule: boolean;
}

/** Throws a `Stop` for a syntax error. */
export function read(source: string, signature: Signature | undefined): Script {
  const tree = treeOf(source);
  const nodes = nodesIn(tree);
  const isModule = tree.sourceType === "module";
  const edits = nodes.flatMap((node) => {
    const edit = translated(node);
    return edit ? [{ start: node.start, ...edit }] : [];
  });
  edits.sort((one, other) => one.start - other.start);
  const code = edits.reduceRight(
    (code, { start, end, text }) =>
      code.slice(0, start) + text + code.slice(start, end).replace(/./g, "") + code.slice(end),
    source,
  );
  const above = [isModule ? '"use strict";' : "", ...edits.map(({ above = "" }) => above)];
  return {
    outline: signature && outlineOf(nodes, signature),
    body: above.join("") + code.replace(/^#!.*/, ""),
    isModule,
  };
}
