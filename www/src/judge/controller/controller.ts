// A judge's whole state, and its actions. It knows no DOM, and of its problem only the `Task`.

import { home } from "../../app/home.js";
import { Store } from "../../app/store.js";
import { attempt, type Attempt as Reading } from "../../core/errors.js";
import type { Fields } from "../../core/types.js";
import type { Language } from "../../language/language.js";
import { fitsField } from "../../player/controller/input.js";
import type { Problem } from "../../player/problem.js";
import type { Attempt } from "../attempt.js";
import type { JudgeContent } from "../content.js";
import { CODE_LANGUAGES, DIALECTS, type Starters, type Tab } from "../languages.js";
import type { CodeLanguage } from "../program.js";
import { runnerFor } from "../run/index.js";
import { loadHasOwnInput, saveHasOwnInput, saveLastTab } from "../saved/choices.js";
import { Drafts } from "../saved/drafts.js";
import { loadProgress, type Progress, saveProgress } from "../saved/progress.js";
import type { Case, Examiner, Task } from "../tasks/task.js";
import english, { type JudgeWords } from "../words/en.js";
import korean from "../words/ko.js";
import { Attempts } from "./attempts.js";
import { firstTab } from "./first-tab.js";
import { type Drawings, drawingsOf, problemAfter } from "./guide.js";
import { Watching } from "./watching.js";

interface Surroundings {
  language: Language;
  /** The room for a picture. */
  width: number;
  /** Whether the judge has the screen to itself. */
  fills?: boolean;
}

export const WORDS: Record<Language, JudgeWords> = { en: english, ko: korean };

export class JudgeController extends Store {
  surroundings: Surroundings = { language: "en", width: 0 };
  content: JudgeContent | undefined;
  progress: Progress;
  readonly drafts: Drafts;
  readonly attempts: Attempts;
  readonly watching: Watching;

  readonly tabs: readonly Tab[];
  tab: Tab = "javascript";
  /** The tab's language, or on the last tab the language before it. */
  language: CodeLanguage = "javascript";
  /** What the tab holds. */
  code = "";
  codemirror: typeof import("../editor/codemirror.js") | undefined;
  /** The bytes that each language must still download, or null where it cannot run. */
  readonly downloadSizes = new Map<Tab, number | null>();
  /** All the tests as one input, on the last tab. */
  allTests = "";

  /** While Run takes the reader's own input: its fields, and how they read. */
  own: { fields: Fields; test: Reading<Case> } | undefined;
  /** Whether the last text for those fields was too long, and so changed nothing. */
  hasRefusedText = false;
  drawings: Drawings = {};
  /** An unsolved problem to go on to. A post is about one problem, and offers none. */
  nextProblem: Problem | undefined;

  #loading: Promise<Examiner> | undefined;
  #examiner: Examiner | undefined;
  #starters: Starters = {};
  #hasOwnInput: boolean;

  constructor(
    readonly task: Task,
    private readonly listener: () => void,
    private readonly problems: readonly Problem[] = [],
  ) {
    super();
    this.drafts = new Drafts(task.key, (tab) => this.#starterOf(tab));
    this.attempts = new Attempts(this, task.key);
    this.watching = new Watching(this, task.key);
    this.progress = loadProgress(task.key);
    this.#hasOwnInput = loadHasOwnInput(task.key);
    this.tabs = task.problem ? [...CODE_LANGUAGES, "other"] : CODE_LANGUAGES;
    this.#openFirstTab();
  }

  get words(): JudgeWords {
    return WORDS[this.surroundings.language];
  }

  /** Whether the code has changed since the attempt that is shown. */
  get isStale(): boolean {
    const { shown } = this.attempts;
    return shown !== undefined && shown.request.code !== this.code;
  }

  // The page's actions.

  setSurroundings(surroundings: Surroundings): void {
    this.act(() => {
      this.surroundings = surroundings;
    });
  }

  /** The author's starting code, which shows wherever there is no draft. */
  setStarters(starters: Starters): void {
    if (CODE_LANGUAGES.every((language) => starters[language] === this.#starters[language])) return;
    this.act(() => {
      this.#starters = starters;
      if (!this.#isSettled) this.#openFirstTab();
    });
  }

  /** Takes up what another page has saved. */
  refresh(): void {
    this.act(() => this.drafts.refresh());
  }

  /** Resolves once Run and Submit can be used. */
  load(): Promise<Examiner> {
    this.#loading ??= this.task.load().then(
      (examiner) => {
        this.act(() => {
          this.#examiner = examiner;
        });
        return examiner;
      },
      (error) => {
        this.#loading = undefined;
        throw error;
      },
    );
    return this.#loading;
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

  foldStatement(isFolded: boolean): void {
    this.act(() => this.#save({ isFolded }));
  }

  showHints(hints: number): void {
    this.act(() => this.#save({ hints }));
  }

  useOwnInput(isUsed: boolean): void {
    this.act(() => {
      this.#hasOwnInput = isUsed;
      this.hasRefusedText = false;
      saveHasOwnInput(this.task.key, isUsed);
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
  adoptInput(test: Pick<Case, "input">): void {
    if (this.#examiner) this.setInput(this.#examiner.fieldsOf(test));
  }

  run(): void {
    const { own, tab, code } = this;
    const examiner = this.#examiner;
    const tests = own ? own.test.value && [own.test.value] : examiner?.samples;
    if (tab === "other" || !examiner || !tests) return;
    this.attempts.start({ kind: "run", tab, code, tests, isOwnInput: own !== undefined }, examiner);
  }

  /** Judges what the tab holds. */
  submit(examiner: Examiner): Attempt {
    const { tab, code } = this;
    return this.attempts.start(
      tab === "other" ? { kind: "output", tab, code } : { kind: "submit", tab, code },
      examiner,
    );
  }

  /** What is watched unless another input is asked for. It throws what is wrong with the reader's own. */
  usualTest(examiner: Examiner): Case {
    const { own, attempts, tab } = this;
    const [first] = examiner.samples;
    return attempts.lastFailing(tab, examiner) ?? (own || !first ? examiner.testOf(own?.fields ?? "") : first);
  }

  watch(test?: Case): void {
    const examiner = this.#examiner;
    const chosen = examiner && (test ?? attempt(() => this.usualTest(examiner)).value);
    if (chosen) this.record(chosen, examiner);
  }

  /** Records the editor's code, and shows the replay. */
  record(test: Case, examiner: Examiner, findsWrong = false): Attempt {
    if (this.surroundings.fills) this.foldStatement(true);
    return this.watching.record(this.language, this.code, test, examiner, findsWrong);
  }

  /** What a tab holds, whether or not it is open. */
  codeIn(tab: Tab): string {
    return this.drafts.read(tab) ?? this.#starterOf(tab);
  }

  protected update(): void {
    const { effects, attempts, task, tab } = this;
    effects.download("tests", () => this.load());
    this.#updateContent();
    const { content } = this;
    this.code = this.codeIn(tab);
    attempts.update(tab, content);
    const result = attempts.latest?.result;
    const isAccepted = result?.kind === "judged" && result.report.verdict === "accepted";
    if (isAccepted && !this.progress.isAccepted) this.#save({ isAccepted });
    effects.keep(
      "mended",
      [result],
      () => isAccepted && attempts.latest && this.watching.noteAccepted(attempts.latest.request),
    );
    this.watching.update(tab, this.code, this.surroundings.language, content);
    this.#updateEditor();
    if (!content) return;
    if (tab === "other") this.allTests ||= content.examiner.elsewhere?.input() ?? "";
    this.#updateOwnInput(content.examiner);
    this.drawings = drawingsOf(effects, content, attempts.shown?.result, this.surroundings.width);
    const solved = home.isThisPage ? task.problem : undefined;
    this.nextProblem = effects.keep("next", [result], () => solved && problemAfter(solved, this.problems));
  }

  protected notify(): void {
    this.listener();
  }

  /** One of these changes whenever a run of any kind ends. */
  protected get lastRuns(): unknown[] {
    return [this.attempts.latest?.result, this.watching.job?.result, this.watching.shown];
  }

  /** Whether the reader or a script has settled on the open tab. */
  get #isSettled(): boolean {
    return this.progress.tab !== undefined || this.drafts.read(this.tab) !== undefined || Boolean(this.attempts.latest);
  }

  #openFirstTab(): void {
    ({ tab: this.tab, language: this.language } = firstTab(this.tabs, this.progress.tab, this.#starters, this.drafts));
  }

  #starterOf(tab: Tab): string {
    if (tab === "other" || !this.#examiner) return "";
    const { signature } = this.#examiner;
    return this.#starters[tab] ?? (signature ? DIALECTS[tab].starter(signature) : DIALECTS[tab].program);
  }

  #save(changes: Partial<Progress>): void {
    this.progress = { ...this.progress, ...changes };
    saveProgress(this.task.key, changes);
  }

  #updateContent(): void {
    const { problem } = this.task;
    const { language } = this.surroundings;
    const loaded = problem && this.effects.download(language, () => problem.load(language));
    const examiner = this.#examiner;
    if (!problem) this.content = examiner && { examiner };
    // The old language stays until the new one has arrived.
    else if (loaded?.exercise && examiner?.signature) {
      const { article, explainer, exercise, figures } = loaded;
      this.content = {
        examiner,
        guide: { problem, signature: examiner.signature, article, explainer, exercise, figures },
      };
    }
  }

  #updateEditor(): void {
    const { effects, tab, downloadSizes } = this;
    if (tab === "other") return;
    this.codemirror = effects.download("editor", () => import("../editor/codemirror.js"));
    effects.download(`runner ${tab}`, () => runnerFor(tab, home.address));
    const ask = async (): Promise<void> => {
      const size = await (await runnerFor(tab, home.address)).downloadSize();
      this.act(() => {
        downloadSizes.set(tab, size ?? null);
        // A judge opens on a language that it can run.
        if (size === undefined && this.tab === tab && !this.#isSettled) this.tab = this.language = "javascript";
      });
    };
    // An attempt may have filled the cache. If the size cannot be had, Run will say what is wrong.
    effects.keep("size", [tab, ...this.lastRuns], () => ask().catch(() => {}));
  }

  #updateOwnInput(examiner: Examiner): void {
    const { effects, progress } = this;
    const [first] = examiner.samples;
    this.own = undefined;
    if (!this.#hasOwnInput || !first) return;
    const fields = effects.keep("own fields", [progress.input], () => {
      const usual = Object.entries(examiner.fieldsOf(first));
      return Object.fromEntries(usual.map(([name, text]) => [name, progress.input[name] ?? text]));
    });
    this.own = { fields, test: effects.keep("own", [fields], () => attempt(() => examiner.testOf(fields))) };
  }
}
