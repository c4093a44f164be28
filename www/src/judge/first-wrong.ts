// The first wrong state. Rust chooses what to record and what it shows; this only carries calls to the program and back.

import type { BlameFinding, BlameMeaning, BlameWrongState } from "../core/generated/all.js";
import type { Indexing, ProblemId, State } from "../core/types.js";
import type { Recording } from "../replay/recording.js";
import type { Call } from "./program.js";
import type { Test } from "./report.js";
import { callOf, instance } from "./session.js";

/** The search runs on the page's thread. A run that was cut short seldom shows more after this many steps. */
const MOST_CUT_STEPS = 10_000;

export type Meaning<Id extends ProblemId = ProblemId> = BlameMeaning<Indexing<Id>>;
export type WrongState<Id extends ProblemId = ProblemId> = BlameWrongState<State<Id>>;

export interface Finding<Id extends ProblemId = ProblemId> extends BlameFinding<State<Id>, Indexing<Id>> {
  /** The finding if the reader says that their code has `meanings[place]`. It records nothing. */
  pick(place: number): Finding<Id>;
}

function probesOf(id: ProblemId): Call[] | null {
  return instance().call((core) => core.probes(id));
}

/** Whether the problem has states that can be checked. */
export function hasStates(id: ProblemId): boolean {
  return probesOf(id) !== null;
}

/**
 * Records the test's own call, and then a few others. The finding's steps are those of the first recording. It is null,
 * and nothing is recorded, for a problem without states.
 */
export async function findFirstWrong<Id extends ProblemId>(
  id: Id,
  test: Pick<Test<Id>, "input">,
  record: (call: Call) => Promise<Recording>,
): Promise<Finding<Id> | null> {
  const probes = probesOf(id);
  if (!probes) return null;
  const recordings: Recording[] = [];
  for (const call of [callOf(id, test), ...probes]) {
    const recording = await record(call);
    recordings.push(recording?.isCut ? { ...recording, steps: recording.steps.slice(0, MOST_CUT_STEPS) } : recording);
    // Another try would take as long, and show as little.
    if (recording?.ending?.kind === "time" || recording?.ending?.kind === "unrecordable") break;
  }
  const find = (picked?: number): Finding<Id> => ({
    ...instance().call((core) => core.firstWrong(id, test.input, recordings, picked)),
    pick: find,
  });
  return find();
}

/** What `judge.record()` gives as `firstWrong`. */
export function summaryOf<Id extends ProblemId>(
  finding: Finding<Id> | null,
): Pick<WrongState<Id>, "name" | "indices" | "line" | "got" | "expected" | "state"> | null {
  if (!finding?.wrong) return null;
  const { name, indices, line, got, expected, state } = finding.wrong;
  return { name, indices, line, got, expected, state };
}
