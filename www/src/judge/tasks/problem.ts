// One of our own problems as a task. Its tests and answers are the core's.

import type { Input } from "../../core/types.js";
import type { Problem } from "../../player/problem.js";
import { findFirstWrong, hasStates } from "../first-wrong.js";
import { watchingRecursion } from "../recursion.js";
import * as core from "../session.js";
import type { Examiner, Task } from "./task.js";

function examinerOf({ id, kind }: Problem): Examiner {
  const signature = core.signatureOf(id);
  return {
    name: signature.className,
    signature,
    samples: core.samplesOf(id),
    countTests: () => core.tests(id).length,
    fieldsOf(test) {
      // A grid is typed with a row on each line.
      const typed = (text: string): string => (kind === "grid" ? text.replaceAll("/", "\n") : text);
      return Object.fromEntries(Object.entries(core.fieldsOfTest(id, test)).map(([name, text]) => [name, typed(text)]));
    },
    testOf: (input) => core.testOf(id, input as Input),
    callOf: (test) => core.callOf(id, test),
    watch: (program) => watchingRecursion(program, () => core.tests(id).map((test) => core.callOf(id, test))),
    grade: (test: core.Test, outcome) => ({
      hasPassed: core.passes(id, test, outcome),
      seen: core.seenIn(id, test, outcome),
    }),
    judge: (program, options) => core.judgeProgram(id, program, options),
    findFirstWrong: hasStates(id) ? (test, record) => findFirstWrong(id, test as core.Test, record) : undefined,
    elsewhere: { input: () => core.allTestsText(id), judge: (output) => core.judgeOutput(id, output) },
  };
}

export function problemTask(problem: Problem): Task {
  return { key: problem.id, problem, load: () => core.loadJudge().then(() => examinerOf(problem)) };
}
