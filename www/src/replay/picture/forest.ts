// The calls that are worth a tree: those of recursive functions, or all of them if there are none.

import type { Call } from "../calls.js";
import type { Value } from "../recording.js";
import type { Replay } from "../replay.js";
import type { Source } from "./source.js";
import { indexText, short, spoken } from "./text.js";

export interface Branch {
  call: Call;
  parent: Branch | undefined;
  children: Branch[];
  /** Among its parent's children. */
  place: number;
  depth: number;
  /** Whether an earlier call had the same arguments. */
  isRepeated: boolean;
}

/** No more of a call's arguments than this are shown. */
const MOST_ARGUMENTS = 6;

interface Parameter {
  first: Value;
  varies: boolean;
  greatest: number;
}

export class Forest {
  /** Stands above the first calls, and is not drawn. */
  readonly root: Branch;
  readonly branches: Branch[] = [];
  readonly names = new Set<string>();
  readonly isRecursive: boolean;
  depth = 0;
  leaves = 0;
  /** For every call, its own branch or the nearest above it. */
  readonly #nearest = new Map<Call, Branch>();
  readonly #parameters = new Map<string, Map<string, Parameter>>();

  constructor(
    replay: Replay,
    private readonly source: Source,
  ) {
    const calls: Call[] = [];
    const recursive = new Set<string>();
    const open = new Map<string, number>();
    for (const [at, { kind }] of replay.recording.steps.entries()) {
      if (kind !== "call" && kind !== "return") continue;
      const call = replay.callAt(at);
      const count = (open.get(call.name) ?? 0) + (kind === "call" ? 1 : -1);
      open.set(call.name, count);
      if (count > 1) recursive.add(call.name);
      if (kind === "call") calls.push(call);
    }
    this.isRecursive = recursive.size > 0;
    this.root = { call: replay.top, parent: undefined, children: [], place: 0, depth: 0, isRepeated: false };
    const seen = new Set<string>();
    for (const call of calls) {
      this.#noteArguments(call);
      const parent = this.branchOf(call.parent ?? call);
      this.#nearest.set(call, parent);
      if (this.isRecursive && !recursive.has(call.name)) continue;
      const args = Object.values(call.args);
      const isRepeated = args.length > 0 && seen.size === seen.add(JSON.stringify([call.name, args])).size;
      const branch = { call, parent, children: [], place: parent.children.length, depth: parent.depth + 1, isRepeated };
      if (parent === this.root || parent.children.length > 0) this.leaves += 1;
      this.depth = Math.max(this.depth, branch.depth);
      parent.children.push(branch);
      this.branches.push(branch);
      this.names.add(call.name);
      this.#nearest.set(call, branch);
    }
  }

  branchOf(call: Call): Branch {
    return this.#nearest.get(call) ?? this.root;
  }

  /** The parameters that tell one call of a function from another. */
  parametersOf(name: string): string[] {
    const all = [...(this.#parameters.get(name) ?? [])];
    const varying = all.filter(([, { varies }]) => varies);
    return (varying.length > 0 ? varying : all).map(([parameter]) => parameter);
  }

  argumentsOf({ name, args }: Pick<Call, "name" | "args">): string {
    const text = (parameter: string): string => {
      const value = Object.hasOwn(args, parameter) ? (args[parameter] ?? null) : null;
      const { greatest = 0 } = this.#parameters.get(name)?.get(parameter) ?? {};
      const isMask = typeof value === "number" && greatest >= 3 && greatest < 2 ** 20 && this.source.isMask(parameter);
      return isMask ? indexText(value, 32 - Math.clz32(greatest)) : spoken(value);
    };
    return this.parametersOf(name).map(text).join(", ");
  }

  callText(call: Call): string {
    return `${short(call.name)}(${short(this.argumentsOf(call), 48)})`;
  }

  #noteArguments({ name, args }: Call): void {
    const parameters = this.#parameters.get(name) ?? new Map<string, Parameter>();
    this.#parameters.set(name, parameters);
    for (const [parameter, value] of Object.entries(args)) {
      const known = parameters.get(parameter) ?? { first: value, varies: false, greatest: 0 };
      if (parameters.size < MOST_ARGUMENTS) parameters.set(parameter, known);
      known.varies ||= value !== known.first;
      if (typeof value === "number") known.greatest = Math.max(known.greatest, value);
    }
  }
}
