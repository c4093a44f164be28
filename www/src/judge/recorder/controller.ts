// "Your code": a judge's controller on a task that has no tests, with an input that is a draft too.

import { loadRecord, saveRecord } from "../../app/records.js";
import type { Fields } from "../../core/types.js";
import { fitsField } from "../../player/controller/input.js";
import type { Attempt } from "../attempt.js";
import { JudgeController } from "../controller/controller.js";
import { CODE_LANGUAGES, type Starters } from "../languages.js";
import { Drafts } from "../saved/drafts.js";
import type { Case, Examiner, Task } from "../tasks/task.js";
import { textExaminer } from "../tasks/texts.js";
import { cleanText } from "../tests-file.js";
import type { JudgeWords } from "../words/en.js";
import { codeOf, type Example, exampleIn, inputOf, OPENING, RECORDINGS } from "./examples.js";
import { Maker } from "./maker/maker.js";
import { openingStep } from "./opening.js";
import en, { type RecorderWords } from "./words/en.js";
import ko from "./words/ko.js";

export const MODES = ["watch", "tests"] as const;
export type Mode = (typeof MODES)[number];

/** With no answers there is nothing to compare, so it needs no wasm. */
const TASK: Task = { key: "record", load: async () => textExaminer({ name: "", tests: [] }) };
const STARTERS: Starters = Object.fromEntries(CODE_LANGUAGES.map((language) => [language, codeOf(OPENING, language)]));
const MODE_KEY = "upsolve.recorder";
/** The languages share one input, so it is kept as the draft of the tab that is no language's. */
const SHARED = "other";

export class RecorderController extends JudgeController {
  mode: Mode = loadRecord(MODE_KEY, "sessionStorage").mode === "tests" ? "tests" : "watch";
  readonly maker = new Maker(this);
  /** Whether files are being dragged over the page. */
  isDropping = false;
  readonly #inputs = new Drafts(`${TASK.key}-input`, () => inputOf(OPENING));

  constructor(listener: () => void) {
    super(TASK, listener);
  }

  get ownWords(): RecorderWords {
    return { en, ko }[this.surroundings.language];
  }

  override get words(): JudgeWords {
    const isIdle = this.mode === "watch" && !this.watching.isOpen;
    return { ...super.words, idleOwn: isIdle ? this.ownWords.idle : "" };
  }

  get input(): string {
    return this.#inputs.read(SHARED) ?? inputOf(OPENING);
  }

  /** An input of the reader's that an example or a script has set aside. */
  get inputAside(): string | undefined {
    return this.#inputs.aside(SHARED)[0];
  }

  get isInputSaved(): boolean {
    return this.#inputs.isSaved(SHARED);
  }

  /** Whether the input has changed since the replay that is shown. */
  get isInputStale(): boolean {
    const { shown, isBusy } = this.watching;
    return (
      shown !== undefined && !isBusy && (shown.test?.input ?? shown.recording.input) !== this.own?.test.value?.input
    );
  }

  override setStarters(starters: Starters): void {
    super.setStarters({ ...STARTERS, ...starters });
  }

  override refresh(): void {
    this.act(() => {
      super.refresh();
      this.#inputs.refresh();
      this.maker.refresh();
    });
  }

  chooseMode(mode: Mode): void {
    this.act(() => {
      this.mode = mode;
      this.watching.player?.setPlaying(false);
      saveRecord(MODE_KEY, { mode }, "sessionStorage");
    });
  }

  override setInput({ input = "" }: Fields): void {
    this.act(() => {
      this.hasRefusedText = !fitsField(input);
      if (!this.hasRefusedText) this.#inputs.edit(SHARED, input);
    });
  }

  /** Puts in an input that the reader did not write, and offers theirs back. */
  replaceInput(input: string): void {
    this.act(() => {
      this.hasRefusedText = false;
      this.#inputs.replace(SHARED, input, "script");
    });
  }

  restoreInput(): void {
    if (this.inputAside !== undefined) this.setInput({ input: this.inputAside });
  }

  /** It sets aside the open tab's draft, and leaves alone those of the other tabs. */
  chooseExample(example: Example): void {
    const tabs = CODE_LANGUAGES.filter((tab) => tab === this.tab || exampleIn(this.codeIn(tab)));
    this.act(() => {
      for (const tab of tabs) this.drafts.replace(tab, codeOf(example, tab), "script");
      this.replaceInput(inputOf(example));
      this.watching.close();
    });
    // A compiler is downloaded only when the reader presses the button, having seen its size.
    if (example !== OPENING && this.downloadSizes.get(this.tab) === 0) this.watch();
  }

  /** Always on the input that is in the field. */
  override watch(): void {
    super.watch();
  }

  override record(test: Case, examiner: Examiner): Attempt {
    this.chooseMode("watch");
    return super.record(test, examiner);
  }

  /** What the main button does. */
  override run(): void {
    const { maker, content } = this;
    if (this.mode === "watch") this.watch();
    else if (content && maker.unsolved.length > 0) maker.solve(this.language, this.code, content.examiner);
  }

  setDropping(isDropping: boolean): void {
    if (isDropping === this.isDropping) return;
    this.act(() => {
      this.isDropping = isDropping;
    });
  }

  addFiles(files: readonly File[]): void {
    this.chooseMode("tests");
    this.maker.addFiles(files);
  }

  protected override get lastRuns(): unknown[] {
    return [...super.lastRuns, this.maker.solving?.attempt.result];
  }

  protected override update(): void {
    const { effects, language: tab, input } = this;
    const [code, recording] = [codeOf(OPENING, tab), RECORDINGS[tab]];
    const example = effects.keep("example", [tab], () => ({ tab, code, recording, step: openingStep(recording) }));
    // Beside any other code, it would pass for the reader's own.
    this.watching.standby = this.codeIn(tab) === code ? example : undefined;
    super.update();
    if (this.mode === "tests" || this.watching.job?.result) this.watching.trace = undefined;
    this.own = effects.keep("input", [input], () => ({
      fields: { input },
      test: { value: { input: cleanText(input), expected: undefined } },
    }));
    this.maker.update();
  }
}
