// The figure that is shown, at which step, and whether it is playing.

import type { Key } from "../../app/effects.js";
import { keepJob } from "../../app/job.js";
import { attempt } from "../../core/errors.js";
import type { Method } from "../../core/generated/all.js";
import type { Job } from "../../core/jobs.js";
import type { ProblemId, UpsolveError } from "../../core/types.js";
import { readingTime } from "../../language/marks.js";
import { type Figure, type FigureData, figureData, type Scene } from "../figure.js";
import type { Reading } from "./reading.js";
import type { AttributeStore } from "./store.js";
import { Timeline } from "./timeline.js";

/** For a step with no caption to read. */
const STEP_MS = 2000;
/** A script usually reads `stepCount` straight after it changes the input, so it is worth this wait. */
const WORTH_WAITING_MS = 40;

export class Walkthrough {
  method: Method = "editorial";
  /** The slow work that the figure needs. */
  job: Job<unknown> | undefined;
  timeline: Timeline | undefined;
  step = 0;
  playing = false;
  /** The current step. While new steps are worked out it is the last one drawn, so that its shapes can move on. */
  scene: Scene | undefined;
  /** Why there is no scene: an error, or the figure's own words. */
  obstacle: UpsolveError | string | undefined;
  /** Whether a script has just changed the widget, and may be about to ask for its steps. */
  isAwaited = false;

  #lastScene: Scene | undefined;
  #shown: { figure: Figure; data: FigureData; key: Key } | undefined;

  constructor(
    private readonly store: AttributeStore,
    private readonly id: ProblemId,
  ) {}

  get isBusy(): boolean {
    return this.job?.isDone === false;
  }

  /** Whether the steps are not ready, but may be in a moment. */
  get isNearlyReady(): boolean {
    return this.isBusy && (this.job?.spent ?? 0) < WORTH_WAITING_MS;
  }

  /** Starts an update with nothing shown. */
  reset(): void {
    this.#lastScene = this.scene;
    this.method = this.store.settings.method ?? "editorial";
    this.job = this.timeline = this.scene = this.obstacle = this.#shown = undefined;
    this.step = 0;
  }

  /** The editorial method is the one to learn first, where the input allows it. */
  chooseMethod({ value, solution }: Reading): Method {
    const isRefused = (): boolean => this.workFor("editorial", value).error?.code === "editorial-limit";
    if (solution && !this.store.settings.method && isRefused()) this.method = "fast";
    return this.method;
  }

  /** Does the work that `figure` needs, and finds its steps. `key` says which figure it is. */
  show(figure: Figure, key: Key, { value: input, solution, error }: Reading): void {
    const { settings, attributes } = this.store;
    const job = figure.needs && solution ? this.workFor(figure.needs, input) : undefined;
    this.job = job;
    if (this.isAwaited && this.isNearlyReady) job?.work(WORTH_WAITING_MS - job.spent);
    this.obstacle = job?.error;
    if (this.isBusy) this.scene = this.#lastScene;
    if (this.isBusy || this.obstacle || !(solution || error)) return;

    const data = figureData({ input, attributes, seed: settings.seed, solution, work: job?.value }, () => error);
    this.#shown = { figure, data, key: [...key, input, job, attributes] };
    // If this fails, so does the drawing, which reports it.
    const steps = attempt(() => figure.steps?.(data)).value;
    this.timeline = steps && new Timeline(steps, settings);
    this.step = this.timeline?.start ?? 0;
    if (!this.timeline || (this.step === this.timeline.last && !settings.loop)) this.playing = false;
  }

  /** Draws the current step. If it is playing and `isWatched`, the next follows when this one has been read. */
  draw(width: number, isWatched: boolean): void {
    const { effects, settings } = this.store;
    const { step, job } = this;
    if (!this.#shown) return;
    const { figure, data, key } = this.#shown;
    const { value, error } = effects.keep("scene", [...key, step, width], () =>
      attempt(() => figure.draw(data, width, step)),
    );
    if (typeof value === "object") this.scene = value;
    else this.obstacle = value ?? error;
    if (!this.scene || !this.playing || !isWatched) return;
    const pause = settings.hidden.has("narration") ? STEP_MS : readingTime(this.scene.why);
    effects.timer("playback", [job, step, settings.speed], pause / settings.speed, () => this.#advance());
  }

  /** Goes to `step`, and pauses. */
  goToStep(step: number): void {
    this.playing = false;
    this.#show(step);
  }

  togglePlayback(): void {
    this.store.act(() => {
      this.playing = !this.playing;
      if (this.playing) this.#advance();
    });
  }

  setMethod(method: Method): void {
    if (method !== this.method) this.store.set({ method, step: null, steps: null });
  }

  setSpeed(speed: number): void {
    this.store.set({ speed: speed === 1 ? null : String(speed) });
  }

  /** Call it in an update. */
  workFor(needs: Method | "details", input: Reading["value"]): Job<unknown> {
    const { effects, settings } = this.store;
    return needs === "details"
      ? keepJob(effects, "figure details", { id: this.id, goal: "Details", input, seed: settings.seed })
      : keepJob(effects, `trace ${needs}`, { id: this.id, goal: "Trace", input, method: needs });
  }

  #advance(): void {
    const { timeline, step } = this;
    if (timeline) this.#show(step === timeline.last ? timeline.first : timeline.after(step));
  }

  #show(step: number): void {
    this.store.set(this.timeline ? { step: String(this.timeline.clamp(step)) } : {});
  }
}
