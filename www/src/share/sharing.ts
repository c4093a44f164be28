// What every Share dialog has, whether it is about a widget or a recording. It lives inside its owner's store.

import type { Store } from "../app/store.js";
import type { Language } from "../language/language.js";
import type { Words } from "../player/words/en.js";
import en from "../player/words/en.js";
import ko from "../player/words/ko.js";
import { Address } from "./address.js";
import type { CommonChoices, Ends } from "./choices.js";
import { type Format, pictureOf, save, stillOf } from "./pictures.js";
import { isFramed, measureSight, type Sight } from "./sight.js";
import type { Subject } from "./subject.js";
import { SHARE_WORDS, type ShareWords } from "./words.js";

export abstract class Sharing {
  readonly address = new Address();
  /** What a picture shows, once all that it needs is here. */
  subject: Subject | undefined;
  /** The address of the picture that a snippet carries. */
  still: string | undefined;
  saving: { stop: AbortController; progress: number } | undefined;
  hasFailed = false;
  /** In a frame, the part of it that was on the screen as the dialog opened. */
  sight: Sight | undefined;

  abstract readonly choices: CommonChoices;
  /** The dialog's own, which need not be that of what is shared. */
  abstract readonly language: Language;
  /** How many steps the author can choose from. */
  abstract readonly stepCount: number;
  abstract readonly hasSteps: boolean;
  /** The range as it was typed. */
  abstract readonly ends: Ends;
  /** The chosen range of steps, and the step to show within that. */
  abstract readonly range: Ends & { step: number };
  /** The steps of a GIF. */
  abstract readonly frames: number[];
  /** A picture's. */
  abstract readonly fileName: string;

  constructor(readonly store: Store) {}

  abstract choose(choices: Partial<Omit<CommonChoices, "kind">>): void;
  /** Without a `step`, that end is left open. */
  abstract setEnd(end: keyof Ends, step?: number): void;
  abstract close(): void;

  get words(): ShareWords {
    return SHARE_WORDS[this.language];
  }

  get playerWords(): Words {
    return { en, ko }[this.language];
  }

  get isStillTooHeavy(): boolean {
    return this.choices.hasStill && this.subject !== undefined && this.still === undefined;
  }

  setAddress(text: string): void {
    this.store.act(() => this.address.type(text));
  }

  savePicture(format: Format): void {
    this.choose({ format });
    const { subject } = this;
    const steps = format === "gif" ? this.frames : [this.range.step];
    if (subject)
      this.save(this.fileName, (signal, progressed) => pictureOf(format, subject, steps, signal, progressed));
  }

  cancel(): void {
    this.saving?.stop.abort();
  }

  /** Call it in each update, once `subject` is set. */
  protected updateCommon(): void {
    const { subject, choices, store } = this;
    const { effects } = store;
    const { step } = this.range;
    const isWanted = subject && choices.kind === "element" && choices.hasStill;
    this.still = isWanted ? effects.keep("share still", [subject, step], () => stillOf(subject, step)) : undefined;
    const see = (sight: Sight): void => store.act(() => Object.assign(this, { sight }));
    if (isFramed())
      effects.keep(
        "share sight",
        [this],
        () => measureSight(see),
        (stop) => stop(),
      );
    effects.keep(
      "share saving",
      [this],
      () => this,
      () => this.cancel(),
    );
  }

  protected async save(
    name: string,
    make: (signal: AbortSignal, progressed: (share: number) => void) => Promise<Blob | null>,
  ): Promise<void> {
    const { store } = this;
    const saving = { stop: new AbortController(), progress: 0 };
    const { signal } = saving.stop;
    const progressed = (progress: number): void => store.act(() => Object.assign(saving, { progress }));
    [this.saving, this.hasFailed] = [saving, false];
    progressed(0);
    const file = await make(signal, progressed).catch(() => null);
    if (file) save(file, name);
    store.act(() => {
      [this.saving, this.hasFailed] = [undefined, !file && !signal.aborted];
    });
  }
}
