// The Solve page's whole state, and its actions. It knows no DOM.

import { home } from "../app/home.js";
import { Store } from "../app/store.js";
import { attempt, type Attempt as Reading } from "../core/errors.js";
import { loadFor } from "../core/instance.js";
import type { Fields } from "../core/types.js";
import type { Language } from "../language/language.js";
import { fitsField } from "../player/controller/input.js";
import type { Exercise } from "../player/exercise.js";
import type { Article, Explainer, Problem } from "../player/problem.js";
import { Attempt, type AttemptState, type Submission } from "./attempt.js";
import { type Drawing, drawingOf } from "./drawing.js";
import { DIALECTS, isCodeLanguage, isTab, type Tab } from "./languages.js";
import type { CodeLanguage, Form, Signature } from "./program.js";
import { runnerFor } from "./run/index.js";
import { loadHasOwnInput, loadLastTab, saveHasOwnInput, saveLastTab } from "./saved/choices.js";
import { Drafts } from "./saved/drafts.js";
import { loadProgress, type Progress, saveProgress } from "./saved/progress.js";
import { loadResult, saveResult } from "./saved/results.js";
import { allTestsText, fieldsOfTest, loadJudge, samplesOf, signatureOf, type Test, testOf } from "./session.js";
import english, { type JudgeWords } from "./words/en.js";
import korean from "./words/ko.js";

interface Surroundings {
  language: Language;
  /** The room for a picture. */
  width: number;
}

/** What must have arrived before the page can be shown. */
export interface JudgeContent {
  article: Article;
  explainer: Explainer;
  exercise: Exercise;
  signature: Signature;
  samples: readonly Test[];
}

export const WORDS: Record<Language, JudgeWords> = { en: english, ko: korean };

export class JudgeController extends Store {
  surroundings: Surroundings = { language: "en", width: 0 };
  content: JudgeContent | undefined;
  progress: Progress;
  readonly drafts: Drafts;

  tab: Tab;
  /** The tab's language, or on the last tab the language before it. */
  language: CodeLanguage;
  /** What the tab holds. */
  code = "";
  codemirror: typeof import("./editor/codemirror.js") | undefined;
  /** The bytes that each language must still download, or null where it cannot run. */
  readonly downloadSizes = new Map<Tab, number | null>();
  /** All the tests as one input, on the last tab. */
  allTests = "";

  /** While Run takes the reader's own input: its fields, and how they read. */
  own: { fields: Fields; test: Reading<Test> } | undefined;
  /** Whether the last text for those fields was too long, and so changed nothing. */
  hasRefusedText = false;
  /** The tab's latest Run or Submit. */
  attempt: AttemptState | undefined;
  drawings: { sample?: Drawing | undefined; failure?: Drawing | undefined } = {};

  /** The first other problem that is unsolved. A post is about one problem, and offers none. */
  readonly nextProblem: Problem | undefined;

  #judge: Pick<JudgeContent, "signature" | "samples"> | undefined;
  #latest: Attempt | undefined;
  #hasOwnInput: boolean;

  constructor(
    readonly problem: Problem,
    private readonly listener: () => void,
    problems: readonly Problem[],
  ) {
    super();
    const isLeft = (other: Problem): boolean => other !== problem && !loadProgress(other.id).isAccepted;
    this.nextProblem = home.isThisPage ? problems.find(isLeft) : undefined;
    this.drafts = new Drafts(problem.id, (tab) => this.#starterOf(tab));
    this.progress = loadProgress(problem.id);
    // The compilers are only beside a hosted copy.
    const usual = ONE_FILE || !home.address ? "javascript" : "cpp";
    const last = loadLastTab();
    // The reader's last choice must not hide a draft, or be a language that is not here.
    const mayFollow = this.drafts.read(usual) === undefined && (usual === "cpp" || last === "other");
    this.tab = isTab(this.progress.tab) ? this.progress.tab : last && mayFollow ? last : usual;
    this.#hasOwnInput = loadHasOwnInput(problem.id);
    this.language = isCodeLanguage(this.tab) ? this.tab : usual;
  }

  get words(): JudgeWords {
    return WORDS[this.surroundings.language];
  }

  get isBusy(): boolean {
    return this.attempt !== undefined && !this.attempt.result;
  }

  /** Whether the code has changed since the attempt that is shown. */
  get isStale(): boolean {
    return this.attempt !== undefined && this.attempt.request.code !== this.code;
  }

  /** How the attempt that is shown took the code. */
  get form(): Form | undefined {
    const result = this.attempt?.result;
    return result?.kind === "ran" ? result.form : result?.kind === "judged" ? result.report.form : undefined;
  }

  // The page's actions.

  setSurroundings(surroundings: Surroundings): void {
    this.act(() => {
      this.surroundings = surroundings;
    });
  }

  /** Takes up what another page has saved. */
  refresh(): void {
    this.act(() => this.drafts.refresh());
  }

  /** Resolves once Run and Submit can be used. */
  async load(): Promise<void> {
    await loadJudge();
    this.act(() => {
      this.#judge ??= { signature: signatureOf(this.problem.id), samples: samplesOf(this.problem.id) };
    });
  }

  openTab(tab: Tab): void {
    this.act(() => {
      this.tab = tab;
      if (tab !== "other") this.language = tab;
      this.#save({ tab });
    });
  }

  // The reader's actions.

  /** The choice carries over to the problems that the reader has not begun. */
  chooseTab(tab: Tab): void {
    saveLastTab(tab);
    this.openTab(tab);
  }

  edit(code: string): void {
    this.act(() => {
      const { tab } = this;
      this.drafts.edit(tab, code);
      if (this.progress.tab === undefined) this.#save({ tab });
    });
  }

  /** Puts a script's code in the editor, and offers the draft back. */
  replace(code: string): void {
    this.act(() => this.drafts.replace(this.tab, code, "script"));
  }

  reset(): void {
    this.act(() => this.drafts.replace(this.tab, this.#starterOf(this.tab), "reset"));
  }

  /** Takes up the next draft that was set aside, and sets this one aside in its turn. */
  restore(): void {
    const [next] = this.drafts.aside(this.tab);
    if (next !== undefined) this.edit(next);
  }

  showHints(hints: number): void {
    this.act(() => this.#save({ hints }));
  }

  useOwnInput(isUsed: boolean): void {
    this.act(() => {
      this.#hasOwnInput = isUsed;
      this.hasRefusedText = false;
      saveHasOwnInput(this.problem.id, isUsed);
    });
  }

  /** Changes these fields of the reader's own input, and has Run take it. */
  setInput(fields: Fields): void {
    this.act(() => {
      this.hasRefusedText = !Object.values(fields).every(fitsField);
      if (this.hasRefusedText) return;
      this.useOwnInput(true);
      this.#save({ input: { ...this.own?.fields, ...fields } });
    });
  }

  /** Makes a test the reader's own input. */
  adoptInput(test: Pick<Test, "input">): void {
    this.setInput(this.#fieldsOf(test));
  }

  run(): void {
    const { own, tab, code } = this;
    const tests = own ? own.test.value && [own.test.value] : this.#judge?.samples;
    if (tab === "other" || !tests) return;
    this.#start({ kind: "run", id: this.problem.id, tab, code, tests, isOwnInput: own !== undefined });
  }

  /** Judges what the tab holds. It ends any attempt that is still running. */
  submit(): Attempt {
    const { tab, code } = this;
    const { id } = this.problem;
    return this.#start(tab === "other" ? { kind: "output", id, tab, code } : { kind: "submit", id, tab, code });
  }

  cancel(): void {
    this.act(() => this.#latest?.cancel());
  }

  /** What a tab holds, whether or not it is open. */
  codeIn(tab: Tab): string {
    return this.drafts.read(tab) ?? this.#starterOf(tab);
  }

  protected update(): void {
    const { effects, problem, tab } = this;
    const { language } = this.surroundings;
    effects.download("judge", () => this.load());
    const loaded = effects.download(language, () => problem.load(language));
    // The old language stays until the new one has arrived.
    if (loaded?.exercise && this.#judge) this.content = { ...loaded, exercise: loaded.exercise, ...this.#judge };
    this.code = this.codeIn(tab);
    this.#updateAttempt();
    this.#updateEditor();
    if (!this.content) return;
    if (tab === "other") this.allTests ||= allTestsText(problem.id);
    this.#updateOwnInput(this.content);
    this.#updateDrawings(this.content);
  }

  protected notify(): void {
    this.listener();
  }

  #starterOf(tab: Tab): string {
    return tab === "other" || !this.#judge ? "" : DIALECTS[tab].starter(this.#judge.signature);
  }

  /** As they are typed: a grid has a row on each line. */
  #fieldsOf(test: Pick<Test, "input">): Fields {
    const { id, kind } = this.problem;
    const fields = Object.entries(fieldsOfTest(id, test));
    return Object.fromEntries(
      fields.map(([name, text]) => [name, kind === "grid" ? text.replaceAll("/", "\n") : text]),
    );
  }

  #save(changes: Partial<Progress>): void {
    this.progress = { ...this.progress, ...changes };
    saveProgress(this.problem.id, changes);
  }

  #start(request: Submission): Attempt {
    const started = new Attempt(request, () => this.act());
    this.act(() => {
      this.#latest = started;
    });
    return started;
  }

  #updateAttempt(): void {
    const { effects, problem, tab, content } = this;
    const latest = this.#latest;
    // It goes on while the reader looks at another tab.
    this.attempt = latest?.request.tab === tab ? latest : undefined;
    this.attempt ??= content && effects.keep("kept", [tab], () => loadResult(problem.id, tab, content.article));
    if (!latest) return;
    effects.keep(
      "attempt",
      [latest],
      () => latest,
      (dropped) => dropped.cancel(),
    );
    const { request, result } = latest;
    if (result) effects.keep("saved", [result], () => saveResult(request, result));
    const isAccepted = result?.kind === "judged" && result.report.verdict === "accepted";
    if (isAccepted && !this.progress.isAccepted) this.#save({ isAccepted });
  }

  #updateEditor(): void {
    const { effects, tab, downloadSizes } = this;
    if (tab === "other") return;
    this.codemirror = effects.download("editor", () => import("./editor/codemirror.js"));
    effects.download(`runner ${tab}`, () => runnerFor(tab, home.address));
    const ask = async (): Promise<void> => {
      const size = await (await runnerFor(tab, home.address)).downloadSize();
      this.act(() => {
        downloadSizes.set(tab, size ?? null);
        // A judge opens on a language that it can run, unless the reader or a script has settled on this one.
        const isSettled = this.progress.tab !== undefined || this.drafts.read(tab) !== undefined || this.#latest;
        if (size === undefined && this.tab === tab && !isSettled) this.tab = this.language = "javascript";
      });
    };
    // An attempt may have filled the cache. If the size cannot be had, Run will say what is wrong.
    effects.keep("size", [tab, this.#latest?.result], () => ask().catch(() => {}));
  }

  #updateOwnInput({ samples }: JudgeContent): void {
    const { effects, problem, progress } = this;
    const [first] = samples;
    this.own = undefined;
    if (!this.#hasOwnInput || !first) return;
    const fields = effects.keep("own fields", [progress.input], () => {
      const usual = Object.entries(this.#fieldsOf(first));
      return Object.fromEntries(usual.map(([name, text]) => [name, progress.input[name] ?? text]));
    });
    this.own = { fields, test: effects.keep("own", [fields], () => attempt(() => testOf(problem.id, fields))) };
  }

  #updateDrawings({ exercise, samples }: JudgeContent): void {
    const { effects, problem } = this;
    const { width } = this.surroundings;
    const { id } = problem;
    const hasCore = effects.download("core", () => loadFor(id).then(() => true));
    const { figure } = exercise;
    const draw = (name: string, test: Pick<Test, "input"> | undefined): Drawing | undefined =>
      test && figure && hasCore && width > 0
        ? effects.keep(name, [test, figure, width], () => drawingOf(id, figure, fieldsOfTest(id, test), width))
        : undefined;
    const result = this.attempt?.result;
    const failing =
      result?.kind === "judged"
        ? result.report.failure
        : result?.kind === "ran"
          ? result.trials.find(({ hasPassed }) => !hasPassed)?.test
          : undefined;
    this.drawings = { sample: draw("sample", samples[exercise.drawnSample ?? 0]), failure: draw("failure", failing) };
  }
}
