// `<upsolve-judge>` as outside code sees it. The package ships these types, so they name no dependency.

import type { CodeLanguage, FailedVerdict, Fault } from "./program.js";
import type { Report, TextReport } from "./report.js";

/** The report on code that could not be run at all, and so has no failing input. */
export interface Refusal {
  verdict: FailedVerdict;
  passed: number;
  total: number;
  failure: { fault: Fault };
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
}
