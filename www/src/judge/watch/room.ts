// Measures the box that the styles give a picture.

import { nothing } from "lit-html";
import { AsyncDirective, directive, type ElementPart } from "lit-html/async-directive.js";

/** Both are in sixteenths of the font size. */
export type Report = (width: number, height: number) => void;

class Room extends AsyncDirective {
  #box: Element | undefined;
  #report: Report | undefined;
  // A change of size inside the observer's own call would be reported as an error.
  readonly #sizes = new ResizeObserver(() => requestAnimationFrame(() => this.#measure()));

  render(_report: Report): unknown {
    return nothing;
  }

  override update({ element }: ElementPart, [report]: [Report]): unknown {
    this.#report = report;
    if (!this.#box) {
      this.#box = element;
      this.reconnected();
    }
    return nothing;
  }

  protected override disconnected(): void {
    this.#sizes.disconnect();
  }

  protected override reconnected(): void {
    if (!this.#box) return;
    this.#sizes.observe(this.#box);
    // Before the first paint.
    queueMicrotask(() => this.#measure());
  }

  #measure(): void {
    const box = this.#box;
    if (!box?.clientWidth) return;
    const unit = Number.parseFloat(getComputedStyle(box).fontSize) / 16;
    this.#report?.(Math.floor(box.clientWidth / unit), Math.floor(box.clientHeight / unit));
  }
}

export const room = directive(Room);
