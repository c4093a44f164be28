import type { FigureSteps, Outline } from "../figure.js";
import type { Settings, StepName } from "./settings.js";

/** Past this many steps, playing goes from highlight to highlight. */
const LONG = 150;
/** No chapter takes more of the scrubber than this many steps would. */
const WIDEST = 60;

/** Whatever the step controls and their keys work. */
export interface Stepping {
  readonly timeline: Timeline | undefined;
  readonly step: number;
  readonly playing: boolean;
  goToStep(step: number): void;
  togglePlayback(): void;
}

/** The steps of a figure that a widget shows, and the ways to get about them. */
export class Timeline {
  readonly first: number;
  readonly last: number;
  /** The step that the settings ask for. */
  readonly start: number;
  readonly outline: Outline;
  /** The settings, as `step` or `steps`, that name a chapter which is not there. */
  readonly unknownChapters: ("step" | "steps")[] = [];
  /** The chapters in range, with their places on the scrubber. */
  readonly chapters: { name: string; start: number; count: number; offset: number }[] = [];
  /** The scrubber runs from `first` to here. It is `last` unless a chapter is squeezed. */
  readonly end: number;

  constructor(steps: FigureSteps, settings: Pick<Settings, "step" | "steps">) {
    const { outline } = steps;
    this.outline = outline;
    const spanOf = (place: StepName, setting: "step" | "steps"): [number, number] => {
      if (typeof place === "number") return [place, place];
      const index = outline.chapters.findIndex(({ name }) => name === place);
      if (index < 0 && !this.unknownChapters.includes(setting)) this.unknownChapters.push(setting);
      return index < 0
        ? [0, Infinity]
        : [outline.chapters[index]?.start ?? 0, (outline.chapters[index + 1]?.start ?? Infinity) - 1];
    };
    const ends = (settings.steps ?? [0, Infinity]).flatMap((place) => spanOf(place, "steps"));
    this.last = Math.max(steps.first, Math.min(Math.max(...ends), steps.last));
    this.first = Math.min(Math.max(Math.min(...ends), steps.first), this.last);
    this.start = this.clamp(
      settings.step === undefined ? (settings.steps ? 0 : steps.usual) : spanOf(settings.step, "step")[0],
    );

    let offset = this.first;
    for (const [index, chapter] of outline.chapters.entries()) {
      const start = Math.max(chapter.start, this.first);
      const count = Math.min(outline.chapters[index + 1]?.start ?? Infinity, this.last + 1) - start;
      if (count <= 0) continue;
      this.chapters.push({ name: chapter.name, start, count, offset });
      offset += Math.min(count, WIDEST);
    }
    this.end = offset - 1;
  }

  clamp(step: number): number {
    return Math.max(this.first, Math.min(this.last, step));
  }

  nextHighlight(step: number): number {
    return this.clamp(this.outline.highlights.find((highlight) => highlight > step) ?? Infinity);
  }

  previousHighlight(step: number): number {
    return this.clamp(this.outline.highlights.findLast((highlight) => highlight < step) ?? 0);
  }

  /** The step that playing goes to next. */
  after(step: number): number {
    return this.last - this.first > LONG ? this.nextHighlight(step) : this.clamp(step + 1);
  }

  before(step: number): number {
    return this.last - this.first > LONG ? this.previousHighlight(step) : this.clamp(step - 1);
  }

  /** Where `step` is on the scrubber. */
  placeOf(step: number): number {
    const chapter = this.chapters.findLast(({ start }) => start <= step);
    return chapter ? chapter.offset + (step - chapter.start) * Math.min(1, WIDEST / chapter.count) : this.first;
  }

  stepAt(place: number): number {
    const chapter = this.chapters.findLast(({ offset }) => offset <= place);
    if (!chapter || place >= this.end) return chapter ? this.last : this.first;
    return this.clamp(chapter.start + Math.round((place - chapter.offset) * Math.max(1, chapter.count / WIDEST)));
  }
}
