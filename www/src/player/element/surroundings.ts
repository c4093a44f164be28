// What a widget learns from the page around it: its language, its theme, its width and whether
// it is in sight.

import { sameKey } from "../../app/effects.js";
import type { Controller, Surroundings } from "../controller/controller.js";
import { lookAround, watchPage } from "./page.js";

type Watched = Pick<Controller, "effects" | "surroundings" | "connect" | "disconnect" | "setSurroundings"> &
  Partial<Pick<Controller, "closeShare">>;

/** Tells a controller about the page around its element. */
export class Watcher {
  #width = 0;
  #hasStarted = false;
  #isInView = true;
  #watching: AbortController | undefined;

  constructor(
    private readonly host: HTMLElement,
    private readonly frame: HTMLElement,
    private readonly controller: Watched,
  ) {}

  /** `join` runs just before the controller connects, with a signal that ends when it disconnects. */
  connect(join?: (signal: AbortSignal) => void): void {
    const { host, frame, controller, look, start } = this;
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    // A change of size inside the observer's own call would be reported as an error.
    const sizes = new ResizeObserver(() => this.#measure() && requestAnimationFrame(look));
    sizes.observe(frame);
    const sight = new IntersectionObserver((entries) => {
      this.#isInView = entries.at(-1)?.isIntersecting ?? true;
      look();
    });
    sight.observe(host);
    const nearness = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && start(),
      { rootMargin: "100%" },
    );
    nearness.observe(host);
    addEventListener("beforeprint", start, { signal });
    watchPage(look, signal);
    document.addEventListener("visibilitychange", look, { signal });
    addEventListener("online", () => controller.effects.retryDownloads(), { signal });
    // After Back, an open dialog would be about a state that has gone.
    addEventListener("popstate", () => controller.closeShare?.(), { signal });
    signal.onabort = () => {
      for (const observer of [sizes, sight, nearness]) observer.disconnect();
    };
    if (this.#hasStarted) this.#measure();
    join?.(signal);
    controller.connect(this.#surroundings());
  }

  disconnect(): void {
    this.#watching?.abort();
    this.controller.disconnect();
  }

  /** Lets the widget draw from now on. */
  readonly start = (): void => {
    if (this.#hasStarted) return;
    this.#hasStarted = true;
    this.#measure();
    this.look();
  };

  /** Looks again, and tells the controller if anything has changed. */
  readonly look = (): void => {
    if (!this.host.isConnected) return;
    const now = this.#surroundings();
    if (!sameKey(Object.values(now), Object.values(this.controller.surroundings))) this.controller.setSurroundings(now);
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
      hasStarted: this.#hasStarted,
      isVisible: this.#isInView && !document.hidden,
      reducedMotion: matchMedia("(prefers-reduced-motion)").matches,
    };
  }
}
