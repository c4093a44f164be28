// Run and Submit: the one that is going on, and each tab's last verdict.

import type { Store } from "../../app/store.js";
import { Attempt, type AttemptState, type Submission } from "../attempt.js";
import type { JudgeContent } from "../content.js";
import type { Tab } from "../languages.js";
import type { Form } from "../program.js";
import { loadResult, saveResult } from "../saved/results.js";
import type { Case, Examiner } from "../tasks/task.js";
import { failingIn } from "./guide.js";

export class Attempts {
  /** On any tab. It goes on while the reader looks at another. */
  latest: Attempt | undefined;
  /** `latest`, if it is the open tab's. */
  current: Attempt | undefined;
  /** The one whose result is on the page. A verdict stays there until the next result has come. */
  shown: AttemptState | undefined;
  /** The last input that failed, even if it has passed since. */
  failing: Case | undefined;
  readonly #verdicts = new Map<Tab, AttemptState | undefined>();

  constructor(
    private readonly store: Store,
    private readonly key: string,
  ) {}

  get isBusy(): boolean {
    return this.current !== undefined && !this.current.result;
  }

  /** How the attempt that is shown took the code. */
  get form(): Form | undefined {
    const result = this.shown?.result;
    return result?.kind === "ran" ? result.form : result?.kind === "judged" ? result.report.form : undefined;
  }

  /** It ends any attempt that is still running. */
  start(request: Submission, examiner: Examiner): Attempt {
    const started = new Attempt(request, examiner, () => this.store.act());
    this.store.act(() => {
      this.latest = started;
    });
    return started;
  }

  /** `failing`, even before the page has shown a verdict from before a reload. */
  lastFailing(tab: Tab, examiner: Examiner): Case | undefined {
    return this.failing ?? failingIn(loadResult(this.key, tab, { examiner })?.result);
  }

  cancel(): void {
    this.store.act(() => this.latest?.cancel());
  }

  update(tab: Tab, content: JudgeContent | undefined): void {
    const { latest, key } = this;
    const { effects } = this.store;
    const verdicts = this.#verdicts;
    effects.keep(
      "attempt",
      [latest],
      () => latest,
      (dropped) => dropped?.cancel(),
    );
    const result = latest?.result;
    if (latest && result && result.kind !== "cancelled" && result.kind !== "error") {
      verdicts.set(latest.request.tab, latest);
      effects.keep("saved", [result], () => saveResult(key, latest.request, result));
    }
    if (content && !verdicts.has(tab)) verdicts.set(tab, loadResult(key, tab, content));
    this.current = latest?.request.tab === tab ? latest : undefined;
    this.shown = this.current?.result?.kind === "error" ? this.current : verdicts.get(tab);
    this.failing = failingIn(this.shown?.result) ?? this.failing;
  }
}
