// What a widget learns from the page around it: its language, its theme, its width and whether
// it is in sight.

import { isLoaded } from "../../core/instance.js";
import type { Controller, Surroundings } from "../controller/controller.js";
import { sameKey } from "../controller/effects.js";
import { lookAround, watchPage } from "./page.js";

/** Tells a controller about the page around its element. */
export class Watcher {
  #width = 0;
  #isInView: boolean | undefined;
  #watching: AbortController | undefined;

  constructor(
    private readonly host: HTMLElement,
    private readonly frame: HTMLElement,
    private readonly controller: Controller,
  ) {}

  connect(): void {
    const { host, frame, controller, look } = this;
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    // A change of size inside the observer's own call would be reported as an error.
    const sizes = new ResizeObserver(() => this.#measure() && requestAnimationFrame(look));
    sizes.observe(frame);
    const sight = new IntersectionObserver((entries) => {
      // One that scrolls away stops its playback now, not in its turn.
      if (this.#isInView) this.wake();
      this.#isInView = entries.at(-1)?.isIntersecting ?? true;
      look();
    });
    sight.observe(host);
    watchPage(look, signal);
    document.addEventListener("visibilitychange", look, { signal });
    addEventListener("online", () => controller.effects.retryDownloads(), { signal });
    // After Back, an open dialog would be about a state that has gone.
    addEventListener("popstate", () => controller.closeShare(), { signal });
    signal.onabort = () => {
      for (const observer of [sizes, sight]) observer.disconnect();
    };
    // Until the core is here an update only starts downloads, which must not wait.
    controller.isPaused = isLoaded(controller.definition.id);
    this.#isInView = undefined;
    controller.connect(controller.isPaused ? controller.surroundings : this.#surroundings());
    controller.isPaused = true;
  }

  /** What the observer last saw. Nothing until its first report. */
  get wasInView(): boolean | undefined {
    return this.#isInView;
  }

  /** Lets the controller do the work that has waited. */
  wake(): void {
    const { controller } = this;
    if (!controller.isPaused || !this.host.isConnected) return;
    controller.isPaused = false;
    this.#measure();
    controller.setSurroundings(this.#surroundings());
  }

  disconnect(): void {
    this.#watching?.abort();
    this.controller.isPaused = false;
    this.controller.disconnect();
  }

  /** Looks again, and tells the controller if anything has changed. */
  readonly look = (): void => {
    const { controller } = this;
    // A paused widget only asks for a turn, and looks when it wakes.
    const now = controller.isPaused ? undefined : this.#surroundings();
    if (!now) controller.act();
    else if (!sameKey(Object.values(now), Object.values(controller.surroundings))) controller.setSurroundings(now);
  };

  /** Returns whether the width has changed. A hidden widget has no width, and keeps the last that it had. */
  #measure(): boolean {
    const before = this.#width;
    const unit = Number.parseFloat(getComputedStyle(this.frame).fontSize) / 16;
    this.#width = Math.floor(this.frame.clientWidth / unit) || before;
    return this.#width !== before;
  }

  #surroundings(): Surroundings {
    return {
      ...lookAround(this.host),
      width: this.#width,
      isVisible: this.#isInView !== false && !document.hidden,
      reducedMotion: matchMedia("(prefers-reduced-motion)").matches,
    };
  }
}
