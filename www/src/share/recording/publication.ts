// The state and actions of one opening of a recording's Share dialog.

import type { Store } from "../../app/store.js";
import type { Theme } from "../../draw/theme.js";
import type { Language } from "../../language/language.js";
import { type Stepping, Timeline } from "../../player/controller/timeline.js";
import { picturesOf, usualPictures } from "../../replay/picture/picture.js";
import { planOf } from "../../replay/picture/plan.js";
import type { AuthorsPart } from "../../replay/recording.js";
import { Replay } from "../../replay/replay.js";
import { type Ends, oneLine, WHOLE } from "../choices.js";
import { type Format, framesOf } from "../pictures.js";
import { Sharing } from "../sharing.js";
import { Notebook, type Notes, type Sentence } from "./notes.js";
import { COLUMN, replaySubject } from "./subject.js";
import { tellingStep } from "./telling.js";
import { PUBLISH_WORDS, type PublishWords } from "./words.js";

/** A longer run takes a while to lay out, so its preview waits for a pause in the typing. */
const [LONG_RUN, PAUSE_MS] = [2000, 400];

/** What is on screen as Share is pressed. */
export interface Opening {
  replay: Replay;
  step: number;
  theme: Theme;
  /** Whether the code has changed since it was recorded. */
  isStale: boolean;
}

export class Publication extends Sharing implements Stepping {
  choices: Notes;
  /** The run as it was recorded, and with the author's choices. */
  readonly run: Replay;
  replay: Replay;
  timeline: Timeline | undefined;
  readonly playing = false;
  /** It is a new object whenever the dialog, and not the preview, picks a step. */
  asked: { step: number };
  /** How much taller the preview is than its picture and its sentence, in pixels. */
  surround = 320;
  #step: number;
  readonly #notebook: Notebook;
  readonly #elsewhere: Sentence[];
  #page: typeof import("./page.js") | undefined;
  /** What was in each file when it was last saved. */
  readonly #saved = new Map<string, string>();
  #isHurried = true;

  constructor(
    store: Store,
    private readonly opener: { readonly language: Language; close(): void },
    readonly opening: Opening,
  ) {
    super(store);
    this.run = this.replay = opening.replay;
    this.#notebook = new Notebook(this.run.recording);
    this.#elsewhere = this.#notebook.sentencesElsewhere();
    this.choices = this.#notebook.load();
    // A replay opens on its first step, so that one is no choice of the author's.
    const written = this.choices.sentences.findLast((one) => this.#notebook.fits(one));
    this.#step = opening.step || (written?.step ?? tellingStep(this.run));
    this.asked = { step: this.#step };
  }

  get language(): Language {
    return this.opener.language;
  }

  get ownWords(): PublishWords {
    return PUBLISH_WORDS[this.language];
  }

  get stepCount(): number {
    return this.run.length;
  }

  get hasSteps(): boolean {
    return this.stepCount > 1;
  }

  get ends(): Ends {
    return this.choices.ends;
  }

  get range(): Ends & { step: number } {
    const ends = [this.ends.first, this.ends.last].map((end) => Math.min(end, this.stepCount - 1));
    const [first, last] = [Math.min(...ends), Math.max(...ends)];
    return { first, last, step: Math.max(first, Math.min(last, this.#step)) };
  }

  get step(): number {
    return this.range.step;
  }

  /** However long the range, no step with a sentence is left out. */
  get frames(): number[] {
    const { first, last } = this.range;
    const spoken = this.#author.sentences?.map(({ step }) => step) ?? [];
    return [...new Set([...framesOf(planOf(this.run).keySteps, first, last), ...spoken])].sort((a, b) => a - b);
  }

  /** The pictures that the author has chosen, or else those that the replay would. */
  get shown(): string[] {
    return this.#show ?? usualPictures(this.run, COLUMN);
  }

  get caption(): string {
    return oneLine(this.choices.caption);
  }

  /** Those that belong to this run, in order. */
  get sentences(): Sentence[] {
    return this.choices.sentences.filter((one) => this.#notebook.fits(one)).sort((a, b) => a.step - b.step);
  }

  /** Those that were written for another run, and are not in use here. */
  get strays(): Sentence[] {
    const used = new Set(this.sentences.map(({ text }) => text));
    const all = [...this.choices.sentences, ...this.#elsewhere].filter(({ text }) => text.trim() && !used.has(text));
    return all.filter(({ text }, at) => at === all.findIndex((other) => other.text === text));
  }

  /** The strays whose steps are the same in this run, as after a change to a comment, and still have no sentence. */
  get restorable(): Sentence[] {
    const taken = new Set(this.sentences.map(({ step }) => step));
    return this.#elsewhere.filter((one) => this.#notebook.fits(one) && !taken.has(one.step) && taken.add(one.step));
  }

  get fileName(): string {
    const { kind, format } = this.choices;
    return `replay-${this.#notebook.id}.${{ element: "json", iframe: "html", picture: format }[kind]}`;
  }

  get canSaveFile(): boolean {
    return !this.saving && (this.choices.kind === "element" || this.#page !== undefined);
  }

  /** Whether the file that was saved lacks a later choice. */
  get isFileStale(): boolean {
    return (this.#saved.get(this.fileName) ?? this.#fileState) !== this.#fileState;
  }

  /** Those of the element, but for its `src`. */
  get attributes(): Record<string, string | undefined> {
    const { loop, hidden, language, theme } = this.choices;
    const { first, last, step } = this.range;
    const looping = loop && last > first ? "" : undefined;
    return {
      step: step === first ? undefined : String(step),
      autoplay: looping,
      loop: looping,
      hide: hidden.join(" ") || undefined,
      lang: language,
      theme: theme === "auto" ? undefined : theme,
    };
  }

  /** Names the replay for those who cannot see it. */
  get title(): string {
    const words = PUBLISH_WORDS[this.choices.language ?? this.language];
    return words.title(words.codeNames[this.run.recording.language]);
  }

  update(): void {
    const { effects } = this.store;
    const { choices, run, caption } = this;
    const { first, last } = this.range;
    // The range is the player's business, and changes no picture.
    const { steps: _, ...author } = this.#author;
    const key = [this, JSON.stringify(author)];
    const isDue = this.#isHurried || run.length < LONG_RUN || effects.timer("share pause", key, PAUSE_MS);
    const lay = (): Replay => new Replay({ ...run.recording, author });
    if (isDue && key[1] !== JSON.stringify(this.replay.recording.author)) this.replay = lay();
    this.#isHurried = false;

    const { replay } = this;
    const outline = { length: run.length, chapters: [{ name: "run", start: 0 }], highlights: planOf(replay).keySteps };
    this.timeline = new Timeline({ outline, first, last, usual: first }, { step: undefined, steps: undefined });
    const language = choices.language ?? this.language;
    const theme = choices.theme === "auto" ? this.opening.theme : choices.theme;
    const wanted = { first, last, caption, language, theme, hasCode: !choices.hidden.includes("code") };
    this.subject = effects.keep("share subject", [replay, ...Object.values(wanted)], () =>
      replaySubject(replay, wanted),
    );
    if (choices.kind === "iframe") this.#page = effects.download("share page", () => import("./page.js"));
    this.updateCommon();
  }

  choose(choices: Partial<Notes>): void {
    this.#change(() => choices);
  }

  /** The preview goes there, to show what the number means. */
  setEnd(end: keyof Ends, step = WHOLE[end]): void {
    this.store.act(() => {
      this.choose({ ends: { ...this.ends, [end]: step } });
      this.goToStep(step);
    });
  }

  /** The last picture cannot be taken away. */
  togglePicture(name: string): void {
    const { shown } = this;
    const show = shown.includes(name) ? shown.filter((other) => other !== name) : [...shown, name];
    if (show.length > 0) this.choose({ show });
  }

  setLabel(table: string, axis: number, label: string): void {
    this.#change(({ axes }) => {
      const old = axes.find((one) => one.table === table)?.labels ?? [];
      const labels = Array.from({ length: Math.max(old.length, axis + 1) }, (_, at) =>
        at === axis ? label : (old[at] ?? ""),
      );
      return { axes: [...axes.filter((one) => one.table !== table), { table, labels }] };
    });
  }

  /** Gives the step that is shown this sentence, or none. Another run's sentence for that step stays. */
  setSentence(text: string): void {
    const { step } = this;
    const mark = this.#notebook.markAt(step) ?? "";
    this.#change(({ sentences }) => {
      const others = sentences.filter((one) => one.step !== step || one.mark !== mark);
      return { sentences: text ? [...others, { step, text, mark }] : others };
    });
  }

  restoreSentences(): void {
    const { restorable } = this;
    this.#change(({ sentences }) => ({ sentences: [...sentences, ...restorable] }));
  }

  goToStep(step: number): void {
    this.store.act(() => {
      this.#step = step;
      this.asked = { step: this.step };
    });
  }

  /** The dialog's own controls have no Play. */
  togglePlayback(): void {}

  /** Follows the preview. */
  noteStep(step: number): void {
    this.store.act(() => {
      this.#step = step;
    });
  }

  setSurround(height: number): void {
    this.store.act(() => {
      this.surround = height;
    });
  }

  override savePicture(format: Format): void {
    this.#isHurried = true;
    super.savePicture(format);
  }

  saveFile(): void {
    const { attributes, caption, fileName } = this;
    const recording = { ...this.run.recording, author: this.#author };
    const page = this.choices.kind === "iframe" && this.#page?.pageOf(recording, attributes, this.title, caption);
    this.#saved.set(fileName, this.#fileState);
    const type = page ? "text/html" : "application/json";
    this.save(fileName, async () => new Blob([page || JSON.stringify(recording)], { type }));
  }

  close(): void {
    this.opener.close();
  }

  /** Another tab may have written since, so a change is made to what is stored. */
  #change(change: (notes: Notes) => Partial<Notes>): void {
    this.store.act(() => {
      const notes = { ...this.#notebook.load(), kind: this.choices.kind, format: this.choices.format };
      this.choices = { ...notes, ...change(notes) };
      this.#notebook.save(this.choices);
    });
  }

  get #show(): string[] | undefined {
    const show = this.choices.show?.filter((name) => picturesOf(this.run).includes(name));
    return show?.length ? show : undefined;
  }

  get #author(): AuthorsPart {
    const { first, last } = this.range;
    const show = this.#show;
    const axes = this.choices.axes.map(({ table, labels }) => ({ table, labels: labels.map(oneLine) }));
    const sentences = this.sentences
      .map(({ step, text }) => ({ step, text: oneLine(text) }))
      .filter(({ step, text }) => text && step >= first && step <= last);
    return { ...(show && { show }), steps: [first, last], axes, sentences };
  }

  get #fileState(): string {
    return JSON.stringify([this.#author, this.choices.kind === "iframe" && [this.attributes, this.caption]]);
  }
}
