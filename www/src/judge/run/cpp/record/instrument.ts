// Makes a program report what it does, by adding calls to LLVM's text. Macros and templates are gone by then.

import { Body, MARK, probe } from "./body.js";
import { bare, NAME } from "./ir.js";
import { type Plan, PROBES } from "./plan.js";
import { Unit } from "./unit.js";

const IMPORTS = Object.entries(PROBES).map(([name, count]) => {
  const parameters = Array(count).fill("ptr").join(", ");
  return `declare void @upsolve.${name}(${parameters}) nounwind "wasm-import-module"="record" "wasm-import-name"="${name}"`;
});

/** `text` is what Clang made of `file`. The program's export `globals` must be called before anything else. */
export function instrument(text: string, file: string): { text: string; plan: Plan } {
  const lines = text.replace(/\n +(?=to label )/g, " ").split("\n");
  const unit = new Unit(lines, file);
  const out: string[] = [];
  const used = new Set<string>();
  for (let at = 0; at < lines.length; at += 1) {
    const line = lines[at] ?? "";
    if (!line.startsWith("!")) out.push(line);
    const routine = line.startsWith("define ") ? unit.routine(Unit.symbolOf(line)) : undefined;
    if (!routine) continue;
    const body = lines.slice(at + 1, lines.indexOf("}", at));
    for (const name of body.join("\n").match(new RegExp(NAME, "g")) ?? []) used.add(name);
    out.push(new Body(unit, routine, body).instrumented().join("\n"));
    at += body.length;
  }
  const globals = [...unit.globals].filter(([symbol]) => used.has(symbol));
  out.push(
    ...IMPORTS,
    `${MARK} = internal global i32 0`,
    'define void @upsolve.globals() "wasm-export-name"="globals" {',
    probe("start", MARK),
    ...globals
      .sort(([, one], [, other]) => one.line - other.line)
      .map(([symbol, variable]) => probe("declare", unit.plan.variables.push(variable) - 1, symbol)),
    "  ret void\n}\n",
  );
  return { text: bare(out.join("\n")), plan: unit.plan };
}
