// For a teacher: the widget on the whole screen, and keys that work wherever the focus is.

import { html, type TemplateResult } from "lit-html";
import type { Controller } from "../player/controller/controller.js";
import { stepByKey } from "../player/element/keys.js";
import { button, checkbox } from "../player/views/parts.js";
import type { Site } from "./page.js";
import { onLeavingWholeScreen, useWholeScreen } from "./whole-screen.js";

export class Presenter {
  readonly #listening = new AbortController();
  #holdsAnswer = false;

  constructor(
    private readonly site: Site,
    private readonly widget: HTMLElement,
    private readonly controller: Controller,
  ) {
    const { signal } = this.#listening;
    addEventListener("keydown", (event) => this.#hear(event), { signal, capture: true });
    // Firefox presses a button when Space comes up, even if its going down was taken.
    addEventListener("keyup", (event) => event.key === " " && this.#takes(event) && event.preventDefault(), {
      signal,
      capture: true,
    });
    onLeavingWholeScreen(() => this.present(false), signal);
    widget.addEventListener("upsolve-change", ({ detail }) => this.#isOn && detail.view && this.#focusStage(), {
      signal,
    });
  }

  get #isOn(): boolean {
    return this.controller.settings.presenting;
  }

  stop(): void {
    this.present(false);
    this.#listening.abort();
  }

  present(isOn: boolean): void {
    if (isOn === this.#isOn) return;
    this.site.act(() => {
      this.widget.toggleAttribute("presenting", isOn);
      this.holdAnswer(this.#holdsAnswer);
    });
    useWholeScreen(isOn);
    this.#focusStage();
  }

  holdAnswer(holds: boolean): void {
    this.site.act(() => {
      this.#holdsAnswer = holds;
      this.widget.toggleAttribute("suspense", holds && this.#isOn);
    });
  }

  view(): TemplateResult | undefined {
    const { words } = this.site;
    if (!this.#isOn) return undefined;
    return html`<div class="presenter toolbar">
      <span>${words.keys}</span>
      ${checkbox(words.holdAnswer, this.#holdsAnswer, (holds) => this.holdAnswer(holds))} ${button(words.leave, () => this.present(false))}
    </div>`;
  }

  /** The picture, or in a game its first place to press, once the widget has been drawn. */
  #focusStage(): void {
    const stage = '.stage[tabindex], .game [tabindex="0"]';
    queueMicrotask(() => this.widget.shadowRoot?.querySelector<HTMLElement>(stage)?.focus({ preventScroll: true }));
  }

  /** While presenting, the keys always step. Otherwise only stray arrows do. */
  #takes(event: KeyboardEvent): boolean {
    const [target] = event.composedPath();
    if (!(target instanceof Element) || !this.controller.walkthrough.timeline) return false;
    return this.#isOn || (target.matches("body, main") && /^Arrow(Left|Right)$/.test(event.key));
  }

  #hear(event: KeyboardEvent): void {
    const [target] = event.composedPath();
    if (this.#isOn && target instanceof HTMLElement) {
      if (event.key === "Escape") this.present(false);
      // Space plays, so Enter ticks a box.
      if (event.key === "Enter" && target.matches("[type=checkbox]")) target.click();
      // Even where there are no steps to take, a remote must not choose from a menu.
      if (event.key.startsWith("Page") && target.matches("select")) event.preventDefault();
    }
    if (!this.#takes(event)) return;
    stepByKey(event, this.controller);
    if (!event.defaultPrevented) return;
    event.stopPropagation();
    if (!this.#isOn) this.#focusStage();
  }
}
