// Tells recursion that never ends, which is the reader's fault, from recursion that is only too deep for a browser.

import type { Call, Program } from "./program.js";
import { fault } from "./run/faults.js";

/** No right solution goes deep on this many of the smallest tests. */
const SMALLEST = 5;

/** `program`, for which a full stack is a runtime error if it also fills on one of the first `calls`. */
export function watchingRecursion(program: Program, calls: () => Call[]): Program {
  let isEndless: boolean | undefined;
  const overflowsOnSmallest = async (failed: Call): Promise<boolean> => {
    const smallest = calls().slice(0, SMALLEST);
    if (smallest.some(({ stdin }) => stdin === failed.stdin)) return true;
    for (const call of smallest) {
      const outcome = await program.run(call);
      if (outcome.kind === "failed") return outcome.fault.kind === "deep-recursion";
    }
    return false;
  };
  return {
    ...program,
    async run(call, limitMs) {
      const outcome = await program.run(call, limitMs);
      if (outcome.kind !== "failed" || outcome.fault.kind !== "deep-recursion") return outcome;
      isEndless ??= await overflowsOnSmallest(call);
      const { message, line } = outcome.fault;
      return isEndless ? { ...outcome, fault: fault("stack-overflow", message, line) } : outcome;
    },
  };
}
