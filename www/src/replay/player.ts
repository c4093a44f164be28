// Which step of a replay is shown, in which picture, and whether it is playing. It lives inside any store.

import type { Store } from "../app/store.js";
import type { Action } from "../draw/sketch.js";
import type { Language } from "../language/language.js";
import { readingTime } from "../language/marks.js";
import type { Settings } from "../player/controller/settings.js";
import { type Stepping, Timeline } from "../player/controller/timeline.js";
import type { Scene } from "../player/figure.js";
import type { Mark } from "./picture/pane.js";
import { drawReplay, picturesOf, usualPictures } from "./picture/picture.js";
import { planOf } from "./picture/plan.js";
import { type CurrentLine, lineAt } from "./picture/sentence.js";
import type { Replay } from "./replay.js";

/** One step's sentence is much like the last, so there is no need to wait while it is read. */
const STEP_MS = 900;

/** What the store tells the player in each update. */
export interface Stage {
  /** In sixteenths of the font size. */
  width: number;
  height?: number | undefined;
  language: Language;
  /** Nothing moves by itself unless someone can be watching. */
  isWatched: boolean;
  loop?: boolean;
}

export class ReplayPlayer implements Stepping {
  replay: Replay | undefined;
  timeline: Timeline | undefined;
  step = 0;
  playing = false;
  speed = 1;
  /** The one picture that the reader has picked, if any. */
  chosen: string | undefined;
  marks: readonly Mark[] = [];
  /** These follow from the rest, in `update`. */
  scene: Scene | undefined;
  line: CurrentLine | undefined;
  stage: Stage = { width: 0, language: "en", isWatched: false };

  constructor(private readonly store: Store) {}

  /** The pictures to pick from, the usual one first. Where that is several together, it has no name. */
  get choices(): (string | undefined)[] {
    if (!this.replay) return [];
    const usual = usualPictures(this.replay, this.stage.width, this.marks);
    const first = usual.length > 1 ? undefined : usual[0];
    return [first, ...picturesOf(this.replay).filter((name) => name !== first)];
  }

  /** Shows `replay`, or nothing. `step` may be Infinity for the last, and `steps` overrides the author's range. */
  open(replay: Replay | undefined, { step, steps }: Partial<Pick<Settings, "step" | "steps">> = {}): void {
    this.store.act(() => {
      if (replay !== this.replay) [this.playing, this.chosen, this.marks] = [false, undefined, []];
      this.replay = replay;
      this.timeline = replay && timelineOf(replay, { step, steps });
      this.step = this.timeline?.start ?? 0;
    });
  }

  /** Goes to `step`, and pauses. */
  goToStep(step: number): void {
    this.store.act(() => {
      this.playing = false;
      this.step = this.timeline?.clamp(step) ?? 0;
    });
  }

  /** Does what a press on the picture asks. */
  perform({ step }: Action): void {
    if (step !== undefined) this.goToStep(step);
  }

  togglePlayback(): void {
    this.store.act(() => {
      this.playing = !this.playing;
      if (this.playing) this.#advance();
    });
  }

  setPlaying(playing: boolean): void {
    this.store.act(() => {
      this.playing = playing;
    });
  }

  setSpeed(speed: number): void {
    this.store.act(() => {
      this.speed = speed;
    });
  }

  choose(picture: string | undefined): void {
    this.store.act(() => {
      this.chosen = picture;
    });
  }

  /** Points out cells or calls, and goes back to the picture that has them. */
  setMarks(marks: readonly Mark[]): void {
    this.store.act(() => {
      this.marks = marks;
      if (marks.length > 0) this.chosen = undefined;
    });
  }

  /** Call it in each of the store's updates. */
  update(stage: Stage): void {
    const { replay, step, chosen, marks, speed } = this;
    const { width, height, language, isWatched, loop } = stage;
    const { effects } = this.store;
    this.stage = stage;
    if (!replay || (step === this.timeline?.last && !loop)) this.playing = false;
    this.scene = this.line = undefined;
    if (!replay) return;
    const options = { width, height, language, marks, show: chosen === undefined ? undefined : [chosen] };
    const key = [replay, step, width, height, language, marks, chosen];
    this.scene = effects.keep("replay scene", key, () => drawReplay(replay, step, options));
    this.line = effects.keep("replay line", [replay, step], () => lineAt(replay, step));
    if (!this.playing || !isWatched) return;
    const isWorthReading = planOf(replay).sentences.has(step) || step === this.timeline?.last;
    const pause = isWorthReading ? readingTime(this.scene.why) : STEP_MS;
    effects.timer("replay playback", [replay, step, speed], pause / speed, () => this.#advance());
  }

  #advance(): void {
    const { timeline, step } = this;
    if (timeline) this.step = step === timeline.last ? timeline.first : timeline.nextHighlight(step);
  }
}

function timelineOf(replay: Replay, settings: Pick<Settings, "step" | "steps">): Timeline {
  const { length, recording } = replay;
  const ends = (!settings.steps && recording.author?.steps) || [0, Infinity];
  const [first, last] = [Math.min(...ends, length - 1), Math.min(Math.max(...ends), length - 1)];
  const outline = { length, chapters: [{ name: "run", start: 0 }], highlights: planOf(replay).keySteps };
  return new Timeline({ outline, first, last, usual: first }, settings);
}
