// `<upsolve-judge>` as outside code sees it. The package ships these types, so they name no dependency.

import type { BlameWrongState } from "../core/generated/all.js";
import type { Input, State } from "../core/types.js";
import type { Recording } from "../replay/recording.js";
import type { CodeLanguage, FailedVerdict, Fault } from "./program.js";
import type { Report, Test, TextReport } from "./report.js";

/** The report on code that could not be run at all, and so has no failing input. */
export interface Refusal {
  verdict: FailedVerdict;
  passed: number;
  total: number;
  failure: { fault: Fault };
}

export type FirstWrong = Pick<BlameWrongState<State>, "name" | "indices" | "line" | "got" | "expected" | "state">;

export interface Recorded {
  /** As a report's `failure.input`: the fields by name, or for a tests file the text. */
  input: Test["input"] | string;
  recording: Recording;
  /** Null unless a state can be blamed beyond doubt. */
  firstWrong: FirstWrong | null;
}

export interface JudgeEvents {
  /** A submission has been judged, whether the reader or a script made it. */
  "upsolve-verdict": CustomEvent<Report | TextReport | Refusal>;
}

export interface UpsolveJudge extends HTMLElement {
  language: CodeLanguage;
  /** The draft in `language`. Until the judge has loaded it is empty, unless it has been set. */
  code: string;
  /** Rejects with an "AbortError" if it is cancelled, and with a coded error if the code is not to blame. */
  submit(): Promise<Report | TextReport | Refusal>;
  /**
   * Records the editor's code on `fields`, and shows the replay. Without them it takes the last failing input, or else
   * the reader's own, or the first sample. It rejects with a coded error: that of a bad input, "compile-error" or
   * "not-judged" with the `fault`, or "cancelled".
   */
  record(fields?: Input | string): Promise<Recorded>;
}
