// <upsolve-replay>. This shell is all that a page without one downloads: the rest comes when one is used.

import { reflect, reflectStep, takeEarlyProperties } from "../../player/element/properties.js";
import type { UpsolveReplay } from "./types.js";

const TAG = "upsolve-replay";
export const ATTRIBUTES = ["src", "step", "steps", "autoplay", "loop", "speed", "hide", "lang", "theme"];

/** What does the element's work, once it has been downloaded. */
export interface Host {
  readonly step: number | undefined;
  readonly stepCount: number;
  /** Catches up with the element's attributes, and with whether it is on a page. */
  sync(): void;
}

export function defineReplay(load: () => Promise<{ ReplayHost: new (element: HTMLElement) => Host }>): void {
  if (customElements.get(TAG)) return;

  class Shell extends HTMLElement implements UpsolveReplay {
    static observedAttributes = ATTRIBUTES;

    #host: Host | undefined;

    get stepCount(): number {
      return this.#host?.stepCount ?? 0;
    }

    get step(): number {
      return this.#host?.step ?? (Number(this.getAttribute("step")) || 0);
    }

    set step(step: number | string | null | undefined) {
      reflectStep(this, step);
    }

    get steps(): string | null {
      return this.getAttribute("steps");
    }

    set steps(steps: string | null | undefined) {
      reflect(this, "steps", steps);
    }

    connectedCallback(): void {
      takeEarlyProperties(this, ["step", "steps"]);
      load().then(
        ({ ReplayHost }) => {
          this.#host ??= new ReplayHost(this);
          this.#host.sync();
        },
        // Whatever the author put inside the element stays.
        (cause) => console.warn(`<${TAG}> could not be downloaded.`, cause),
      );
    }

    disconnectedCallback(): void {
      this.#host?.sync();
    }

    attributeChangedCallback(): void {
      this.#host?.sync();
    }
  }

  customElements.define(TAG, Shell);
}
