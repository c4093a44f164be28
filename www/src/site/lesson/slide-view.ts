// One block of a lesson, under its heading. It stays where it is in the text, and slides.css hides the rest.

import { html, render } from "lit-html";
import { button, iconButton } from "../../player/views/parts.js";
import type { SiteWords } from "../words.js";
import { cueSentences, leadOf } from "./slide-words.js";

/** Forwards or backwards. */
export type Way = 1 | -1;

const [BACK, ON] = ["M12.5 5l-5 5 5 5", "M7.5 5l5 5-5 5"];
/** What does not fit at this share of the usual size scrolls instead. */
const LEAST_SCALE = 0.4;

export function figureIn(block: Element): Element | null {
  return block.querySelector("[figure], [question]");
}

function headingOf(block: Element): Element | null {
  let before = block.previousElementSibling;
  while (before && !before.matches("h2")) before = before.previousElementSibling;
  return before;
}

/** Shrinks the words of `block` until it fits. They never grow back by themselves, so that nothing flickers. */
function shrink(block: HTMLElement): void {
  let scale = Number(block.style.getPropertyValue("--fit") || 1);
  const overflows = (): boolean => block.scrollHeight > block.clientHeight || block.scrollWidth > block.clientWidth;
  while (scale > LEAST_SCALE && overflows()) {
    scale *= 0.95;
    block.style.setProperty("--fit", String(scale));
  }
}

export class SlideView {
  readonly #lesson = document.querySelector(".lesson");
  readonly #bar = Object.assign(document.createElement("div"), { className: "slide-bar" });
  #showing: AbortController | undefined;

  constructor(private readonly actions: { step(way: Way): void; leave(): void }) {}

  show(block: HTMLElement, counter: string, words: SiteWords): void {
    this.#showing?.abort();
    this.#showing = new AbortController();
    const { signal } = this.#showing;
    const figure = figureIn(block);
    const lead = leadOf(figure);
    const shown = [block.matches("h1") ? block.nextElementSibling : headingOf(block), lead, block];
    const mark = (isShown: boolean): void => {
      for (const part of shown) part?.classList.toggle("shown", isShown);
      figure?.toggleAttribute("presenting", isShown);
    };
    mark(true);
    if (lead) block.before(lead);
    this.#renderBar(cueSentences(figure), counter, words);
    if (!this.#bar.isConnected) this.#lesson?.append(this.#bar);
    if (!block.hasAttribute("tabindex")) block.tabIndex = -1;
    if (!this.#bar.querySelector("button:focus")) block.focus({ preventScroll: true });

    const fit = (): void => {
      block.style.cssText = `--room:${block.clientHeight}px`;
      shrink(block);
    };
    // A change of size inside the observer's own call would be reported as an error.
    const sizes = new ResizeObserver(() => requestAnimationFrame(() => signal.aborted || shrink(block)));
    for (const part of block.children) sizes.observe(part);
    addEventListener("resize", fit, { signal });
    // By then a figure has its new layout.
    queueMicrotask(() => signal.aborted || fit());
    signal.onabort = () => {
      sizes.disconnect();
      block.removeAttribute("style");
      lead?.remove();
      mark(false);
    };
  }

  hide(): void {
    this.#showing?.abort();
    this.#bar.remove();
  }

  #renderBar(cues: Node[], counter: string, words: SiteWords): void {
    const { actions } = this;
    const view = html`<div class="cues">${cues.map((sentence) => html`<span>${sentence}</span> `)}</div>
      <span class="keys">${words.slideKeys}</span>
      ${iconButton(words.previous, BACK, () => actions.step(-1))}
      <span role="status">${counter}</span>
      ${iconButton(words.next, ON, () => actions.step(1))} ${button(words.leave, () => actions.leave())}`;
    render(view, this.#bar);
  }
}
