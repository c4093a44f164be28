// The state and actions of one opening of a widget's Share dialog.

import { LONGEST_LINK } from "../app/link.js";
import { fieldsOf } from "../core/api.js";
import type { Fields } from "../core/types.js";
import type { Language } from "../language/language.js";
import type { Controller, Panel } from "../player/controller/controller.js";
import { attributeNames, PARTS } from "../player/controller/settings.js";
import type { FigureSteps } from "../player/figure.js";
import type { Article } from "../player/problem.js";
import { type Choices, type Ends, oneLine, recallChoices, rememberChoices, WHOLE } from "./choices.js";
import { framesOf } from "./pictures.js";
import { Sharing } from "./sharing.js";
import type { Shared } from "./snippets.js";
import { subjectOf, type WidgetSubject } from "./subject.js";
import { SHARE_WORDS } from "./words.js";

/** In pixels: two widths, and how much taller a caption and controls get at the smaller. */
const [PHONE, COLUMN, CAPTION_GROWTH] = [328, 680, 70];
type Attributes = Record<string, string | undefined>;

export class Share extends Sharing implements Panel {
  choices: Choices;
  declare subject: WidgetSubject | undefined;
  /** Why this input has no such picture. */
  obstacle: string | undefined;
  /** The names of the questions that can be chosen now. */
  questions: string[] = [];
  titles: Article["titles"];
  /** The fields, written clean, so that whatever was pasted into them stays behind. */
  #fields: Fields = {};
  /** The same for the input on the stage, which may be a game's position. */
  #shownFields: Fields = {};
  /** How much taller the figure is on a phone than in a blog's column. */
  #growth = 0;

  constructor(readonly controller: Controller) {
    super(controller);
    this.choices = recallChoices(controller);
  }

  get language(): Language {
    return this.controller.language;
  }

  /** A link opens the playground, which shows no figure alone and has no caption. */
  get hasContent(): boolean {
    return this.choices.kind !== "link" && this.choices.kind !== "offline";
  }

  get figure(): string | undefined {
    return this.hasContent ? this.choices.figure : undefined;
  }

  get question(): string | undefined {
    return this.questions.find((name) => name === this.choices.question);
  }

  get caption(): string {
    return this.hasContent && !this.question ? oneLine(this.choices.caption) : "";
  }

  /** The steps of what is shared. Here `usual` is the step that the widget is on, if that is one of them. */
  get #steps(): FigureSteps | undefined {
    const { timeline, step, job } = this.controller.walkthrough;
    const outline = timeline?.outline;
    // A link must be right at once, so the walk-through's steps do not wait for its picture.
    if (outline && !this.figure) return { outline, first: 0, last: outline.length - 1, usual: step };
    const steps = this.subject?.steps;
    const isShown = steps && steps.outline === job?.value && step >= steps.first && step <= steps.last;
    return isShown ? { ...steps, usual: step } : steps;
  }

  /** A game, and a figure without controls, have one step. */
  get stepCount(): number {
    const { choices, controller } = this;
    const steps = this.#steps;
    const isStepped = this.figure ? choices.hasControls || choices.kind === "picture" : controller.walkthrough.timeline;
    return steps && isStepped ? steps.last - steps.first + 1 : 1;
  }

  get hasSteps(): boolean {
    return this.stepCount > 1 && !this.question;
  }

  get ends(): Ends {
    return this.choices.ranges[this.figure ?? ""] ?? WHOLE;
  }

  get range(): Ends & { step: number } {
    const { first: least = 0, last: most = 0, usual = 0 } = this.#steps ?? {};
    if (!this.hasSteps) return { first: usual, last: usual, step: usual };
    const [first = 0, last = 0] = [this.ends.first, this.ends.last]
      .map((end) => Math.min(least + end, most))
      .sort((a, b) => a - b);
    return { first, last, step: Math.max(first, Math.min(last, usual)) };
  }

  get frames(): number[] {
    const { first, last } = this.range;
    return framesOf(this.#steps?.outline.highlights ?? [], first, last);
  }

  get fileName(): string {
    return `${[this.controller.definition.id, this.figure].filter(Boolean).join("-")}.${this.choices.format}`;
  }

  get isTooLong(): boolean {
    return Object.values(this.#fields).join().length > LONGEST_LINK / 3;
  }

  get shared(): Shared {
    const { controller, choices, figure } = this;
    const { definition } = controller;
    const language = choices.language ?? controller.language;
    const look = { lang: choices.language, theme: choices.theme === "auto" ? undefined : choices.theme };
    const widget = { ...controller.attributes, ...this.#fields, ...look, ...this.#widgetAttributes() };
    const linked = this.#ordered({ ...widget, hide: undefined, lang: language });
    const asked = this.question && { question: this.question, seed: String(choices.questionSeed), ...look };
    const embedded = this.#ordered(
      asked ? asked : figure ? { ...this.#content, ...look, ...this.#figureAttributes() } : widget,
    );
    return {
      base: this.address.base,
      id: definition.id,
      attributes: this.hasContent ? embedded : linked,
      linked: asked ? { lang: language } : linked,
      room: asked ? "lesson" : "",
      title: SHARE_WORDS[language][asked ? "questionText" : "linkText"](definition.title),
      caption: this.caption,
      still: this.still,
      height: choices.fitted ? choices.height : Math.max(choices.height, this.#phoneHeight),
    };
  }

  update(): void {
    const { controller, choices } = this;
    const { content, definition, effects, input } = controller;
    const isEmbed = choices.kind === "element" || choices.kind === "iframe";
    this.questions = isEmbed ? Object.keys(content?.questions ?? {}) : [];
    this.titles = content?.article.titles;
    const { figure, question, caption } = this;
    const clean = (name: "start" | "current"): Fields =>
      effects.keep(`${name} fields`, [input[name]], () => fieldsOf(definition.id, input[name].value));
    [this.#fields, this.#shownFields] = [clean("start"), clean("current")];
    const attributes = figure ? this.#content : controller.attributes;
    const subject = subjectOf(controller, { ...choices, figure, question, caption, attributes });
    [this.subject, this.obstacle] = typeof subject === "string" ? [undefined, subject] : [subject, undefined];
    const { step } = this.range;
    const heightAt = (width: number): number => this.subject?.draw(step, width).sketch.height ?? 0;
    const growth = (): number => heightAt(PHONE) - heightAt(COLUMN);
    this.#growth = figure && choices.kind === "iframe" ? effects.keep("growth", [subject], growth) : 0;
    this.updateCommon();
  }

  choose(choices: Partial<Choices>): void {
    this.controller.act(() => {
      this.choices = { ...this.choices, ...choices };
      rememberChoices(this.controller, this.choices);
    });
  }

  /** It is no choice of the author's, and may come after the dialog has closed, so it is not remembered. */
  setHeight(height: number): void {
    this.controller.act(() => {
      this.choices = { ...this.choices, height };
    });
  }

  setEnd(end: keyof Ends, step = WHOLE[end]): void {
    this.choose({ ranges: { ...this.choices.ranges, [this.figure ?? ""]: { ...this.ends, [end]: step } } });
  }

  close(): void {
    this.controller.closeShare();
  }

  /** A link's `download` is ignored on another origin, so the file is fetched and then saved. */
  saveOfflineFile(): void {
    this.save("upsolve.html", async (signal) => {
      const response = await fetch(`${this.address.own ?? this.address.base}upsolve.html`, { signal });
      return response.ok ? response.blob() : null;
    });
  }

  #ordered(all: Attributes): Fields {
    const names = attributeNames(this.controller.definition);
    return Object.fromEntries(names.flatMap((name) => (all[name] === undefined ? [] : [[name, all[name]]])));
  }

  /** What a figure is drawn from: the input on the stage, its options, and the game only if that is on the stage. */
  get #content(): Fields {
    const { attributes, definition, mode } = this.controller;
    const isOfGame = mode.isGame && !definition.figures?.otherGames?.includes(this.figure ?? "");
    const names = ["seed", "speed", ...(isOfGame ? ["moves"] : []), ...(definition.extras ?? [])];
    const kept = Object.entries(attributes).filter(([name]) => names.includes(name));
    return { ...this.#shownFields, ...Object.fromEntries(kept) };
  }

  /** A figure may stack its parts on a phone. This is the least that a frame can show that in, made smaller. */
  get #phoneHeight(): number {
    return this.#growth > 0 ? 10 * Math.ceil(0.075 * (this.choices.height + this.#growth + CAPTION_GROWTH)) : 0;
  }

  #stepAttributes(hasRange: boolean, usual: number): Attributes {
    const { first, last, step } = this.range;
    const looping = this.choices.loop && last > first ? "" : undefined;
    const steps = hasRange ? `${first}-${last}` : undefined;
    return {
      step: step === (hasRange ? first : usual) ? undefined : String(step),
      steps,
      autoplay: looping,
      loop: looping,
    };
  }

  #figureAttributes(): Attributes {
    return { figure: this.figure, ...this.#stepAttributes(this.hasSteps, this.subject?.steps?.usual ?? 0) };
  }

  #widgetAttributes(): Attributes {
    const { mode, modes, walkthrough } = this.controller;
    const { first, last } = this.range;
    const hide = PARTS.filter((part) => this.choices.hidden.includes(part)).join(" ") || undefined;
    const stepless = { step: undefined, steps: undefined, autoplay: undefined, loop: undefined };
    if (mode !== modes[0]) return { ...stepless, view: mode.name, method: undefined, hide };
    // A figure's steps are not the walk-through's.
    const steps = this.figure ? stepless : this.#stepAttributes(last - first + 1 < this.stepCount, 0);
    return { ...steps, view: undefined, method: walkthrough.method, hide };
  }
}
