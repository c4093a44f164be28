// The worker that compiles. The reader's program never runs in it.

import type { Fault, Form } from "../../program.js";
import { fault, isStackOverflow } from "../faults.js";
import { type Bytes, unpack } from "../inside/archive.js";
import { serve } from "../inside/serve.js";
import { clashesIn, compileFault, initializedArraysIn, missingReturnIn } from "./diagnostics.js";
import { asForGcc, withArraysFilled } from "./gcc.js";
import { Llvm, type Result } from "./llvm.js";
import { instrument } from "./record/instrument.js";
import type { Plan } from "./record/plan.js";
import { type SizeUse, sizeUseIn } from "./size.js";
import { fileOf, type Unit } from "./source.js";

/** Written by tools/lib/clang.js, which has the flags. */
type Commands = Record<"compile" | "compileChecked" | "tree", string[]> & { link: Record<Form, string[]> };
type Built =
  /** `file` is what was compiled. It `isNarrow` if its `long` had to keep 32 bits. */
  | { kind: "built"; wasm: Bytes; file: string; isNarrow: boolean; suspicion: Fault | undefined; plan?: Plan }
  | { kind: "failed"; fault: Fault };

const MENDING_ROUNDS = 4;
/** A checked build has these in place of `-w`, which silences every warning. */
const WARNINGS = ["-Wno-everything", "-Wreturn-type"];
/** Most debugging information would be the library's long names, and methods that nothing calls. */
const SHORT_NAMES = ["-gsimple-template-names=simple", "-gomit-unreferenced-methods"];
/** A recorded build first stops at LLVM's text, with names and types, and this is in place of `-emit-obj`. */
const AS_TEXT = ["-emit-llvm", "-disable-llvm-passes", "-debug-info-kind=limited", ...SHORT_NAMES];

let llvm: Llvm;
let commands: Commands;

async function load(archives: Bytes[]): Promise<void> {
  const files = await unpack(archives);
  const module = await WebAssembly.compile(files.get("llvm.wasm") ?? new Uint8Array());
  commands = JSON.parse(new TextDecoder().decode(files.get("commands.json")));
  files.delete("llvm.wasm");
  llvm = new Llvm(module, files);
}

const clang = (command: string[], file: string): Promise<Result> =>
  llvm.run(command, { "main.cpp": new TextEncoder().encode(file) });

function commandFor({ isChecked, isRecorded }: Unit): string[] {
  if (isChecked) return commands.compileChecked.flatMap((flag) => (flag === "-w" ? WARNINGS : flag));
  if (!isRecorded) return commands.compile;
  const named = commands.compile.filter((flag) => flag !== "-discard-value-names");
  return named.flatMap((flag) => (flag === "-emit-obj" ? AS_TEXT : flag));
}

/** From LLVM's text to an object with probes in it. Optimizing would take longer than it saves. */
async function withProbes({ output, file }: Result & { file: string }): Promise<Result & { plan: Plan }> {
  const { text, plan } = instrument(new TextDecoder().decode(output), file);
  const target = commands.compile.slice(0, commands.compile.indexOf("-triple") + 2);
  const command = [...target, "-O0", "-emit-obj", "-o", "-", "-x", "ir", "main.ll"];
  return { ...(await llvm.run(command, { "main.ll": new TextEncoder().encode(text) })), plan };
}

/** Compiles, mends what only Clang or its library objects to, and compiles again. */
async function compile(unit: Unit, source: string): Promise<Result & { file: string }> {
  const command = commandFor(unit);
  const renamed: string[] = [];
  // One error can hide the next.
  for (let round = 0; ; round += 1) {
    const file = fileOf({ ...unit, source }, renamed);
    const result = await clang(command, file);
    const clashes = clashesIn(result.errors);
    const filled = withArraysFilled(source, initializedArraysIn(result.errors));
    const isMended = clashes.length > 0 || filled !== source;
    if (result.isDone || !isMended || round === MENDING_ROUNDS) return { ...result, file };
    renamed.push(...clashes);
    source = filled;
  }
}

async function build(unit: Unit): Promise<Built> {
  try {
    const [wide, narrow] = [asForGcc(unit.source, true), asForGcc(unit.source, false)];
    let object = await compile(unit, wide);
    // Code that overloads on `long` and `long long`, or takes `1UL` for a size_t, needs the types kept apart.
    const isNarrow = !object.isDone && wide !== narrow && /redefinition|redeclared|long long/.test(object.errors);
    if (isNarrow) {
      const second = await compile(unit, narrow);
      if (second.isDone || /redefinition|redeclared/.test(object.errors)) object = second;
    }
    const probed = object.isDone && unit.isRecorded ? await withProbes(object) : undefined;
    const last = probed ?? object;
    const { isDone, output, errors } = last.isDone
      ? await llvm.run(commands.link[unit.form], { "main.o": last.output })
      : last;
    if (!isDone) return { kind: "failed", fault: compileFault(errors, unit.source) };
    const suspicion = missingReturnIn(object.errors);
    return {
      kind: "built",
      wasm: output,
      file: object.file,
      isNarrow,
      suspicion,
      ...(probed && { plan: probed.plan }),
    };
  } catch (error) {
    // Clang holds every global array in full, so it is nearly always they that bring it down.
    return { kind: "failed", fault: fault(isStackOverflow(String(error)) ? "compiler" : "memory", `clang: ${error}`) };
  }
}

async function sizeUse(file: string): Promise<{ kind: "use" } & SizeUse> {
  const { output } = await clang(commands.tree, file);
  return { kind: "use", ...sizeUseIn(new TextDecoder().decode(output)) };
}

/** Where the code section's contents begin. Debugging information counts from there, and a stack trace from 0. */
function codeOffset(wasm: Bytes): number {
  let at = 8;
  while (at < wasm.length) {
    const isCode = wasm[at++] === 10;
    let size = 0;
    for (let shift = 0, byte = 128; byte & 128; shift += 7) {
      byte = wasm[at++] ?? 0;
      size |= (byte & 127) << shift;
    }
    if (isCode) break;
    at += size;
  }
  return at;
}

/** The innermost of the solution's lines in a stack trace of a checked build. */
async function lineAt({ wasm, offsets }: { wasm: Bytes; offsets: number[] }): Promise<{ kind: "line"; line: number }> {
  const start = codeOffset(wasm);
  const addresses = offsets.map((offset) => String(offset - start));
  const { output } = await llvm.run(["symbolizer", "--obj=main.wasm", ...addresses], { "main.wasm": wasm });
  return { kind: "line", line: Number(/solution\.cpp:([1-9]\d*)/.exec(new TextDecoder().decode(output))?.[1] ?? 0) };
}

const service = { load, build, lineAt, sizeUse };

export type CompilerService = typeof service;
serve(service);
