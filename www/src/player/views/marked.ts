// A quantity's one colour, and lighting it everywhere when it is pointed at.

import { html, nothing, type TemplateResult } from "lit-html";
import { type Span, spans } from "../../language/marks.js";
import type { Controller } from "../controller/controller.js";
import type { Scene } from "../figure.js";
import type { Problem } from "../problem.js";

type Tones = Problem["tones"];

export function spanView({ text, quantity }: Span, tones: Tones): TemplateResult | string {
  const tone = quantity && Object.hasOwn(tones, quantity) && tones[quantity];
  return tone ? html`<b data-quantity=${quantity} .style=${`color:var(--${tone})`}>${text}</b>` : text;
}

export function markedView(marked: string, tones: Tones = {}): (TemplateResult | string)[] {
  return spans(marked).map((span) => spanView(span, tones));
}

/** What a scene says where it can be pressed. */
export function withHint(text: string, { hint }: Scene): string {
  return hint ? `${text} ${hint}` : text;
}

/** The step's sentence, unless the author has put one in its place, and its formula. */
export function narrationView({ walkthrough, definition, words, settings, refusal }: Controller): TemplateResult {
  const { timeline, step, playing, isBusy } = walkthrough;
  const scene = isBusy ? undefined : walkthrough.scene;
  const hasSteps = timeline && (settings.steps || !settings.figure);
  const place = hasSteps ? `${words.stepOf(step - timeline.first + 1, timeline.last - timeline.first + 1)}. ` : "";
  return html`<div class="narration" part="narration" tabindex=${settings.figure ? nothing : 0} role="status" aria-live=${playing ? "off" : "polite"}>
    <slot name="caption"><p><span class="unseen">${place}</span>${markedView(refusal ?? (scene ? withHint(scene.why, scene) : ""), definition.tones)}</p></slot>
    ${scene?.formula && html`<p class="formula">${markedView(scene.formula, definition.tones)}</p>`}
  </div>`;
}

export function lightQuantity(frame: Element, target: EventTarget | null): void {
  const quantity = target instanceof Element ? target.getAttribute("data-quantity") : null;
  for (const element of frame.querySelectorAll("[data-quantity], [data-lit]")) {
    const lit = quantity !== null && element.getAttribute("data-quantity") === quantity;
    element.toggleAttribute("data-lit", lit);
  }
}
