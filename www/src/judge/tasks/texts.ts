// Judging over standard input and output, by an author's tests.

import type { Call, Outcome } from "../program.js";
import { fault } from "../run/faults.js";
import { MAX_OUTPUT } from "../run/limits.js";
import { differenceOf, judgeTexts, textSeenIn } from "../session.js";
import { cleanText, type TestsFile } from "../tests-file.js";
import type { Case, Examiner } from "./task.js";

const SAMPLES = 3;

/** Whether a right answer could be a flood, by having a line for each token or more digits in each. */
function isNearFlood(output: string): boolean {
  const tokens = MAX_OUTPUT.lines / 2;
  return output.length > MAX_OUTPUT.characters / 8 || output.split(/\s+/, tokens + 1).length > tokens;
}

/** The judge's wasm must have loaded. */
export function textExaminer(file: TestsFile): Examiner {
  const { name, tests, tolerance } = file;
  const outputOf = (input: string): string | undefined => tests.find((test) => test.input === input)?.output;
  const excusingFlood = ({ stdin }: Call, outcome: Outcome): Outcome =>
    outcome.kind === "failed" && outcome.fault.kind === "output" && isNearFlood(outputOf(stdin) ?? "")
      ? { ...outcome, fault: fault("long-output") }
      : outcome;
  return {
    name,
    tolerance,
    samples: tests.slice(0, SAMPLES).map(({ input, output }) => ({ input, expected: output })),
    countTests: () => tests.length,
    fieldsOf: ({ input }) => ({ input: String(input) }),
    testOf(given) {
      const text: unknown = typeof given === "string" ? given : Object(given).input;
      if (typeof text !== "string") {
        const error = new Error("input: This is not text. Pass what the program should read.");
        throw Object.assign(error, { code: "wrong-type", field: "input" });
      }
      const input = cleanText(text);
      return { input, expected: outputOf(input) };
    },
    callOf: ({ input }) => ({ args: [], stdin: String(input) }),
    // A full stack stays a limit of ours: even the shortest input may ask for a million calls.
    watch: (program) => ({
      ...program,
      run: async (call, limitMs) => excusingFlood(call, await program.run(call, limitMs)),
    }),
    grade({ input, expected }: Case & { input: string; expected: string | undefined }, outcome) {
      const isCompared = outcome.kind === "wrote" && expected !== undefined;
      const difference = isCompared ? differenceOf(outcome.stdout, expected, tolerance) : null;
      return {
        hasPassed: outcome.kind === "wrote" && !difference,
        seen: textSeenIn(input, expected, outcome, difference),
      };
    },
    judge: (program, options) => judgeTexts(file, program, options),
  };
}
