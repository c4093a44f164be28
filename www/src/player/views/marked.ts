// A quantity's one colour, and lighting it everywhere when it is pointed at.

import { html, type TemplateResult } from "lit-html";
import { type Span, spans } from "../../language/marks.js";
import type { Explainer } from "../problem.js";

type Tones = Explainer["tones"];

export function spanView({ text, quantity }: Span, tones: Tones): TemplateResult | string {
  const tone = quantity && Object.hasOwn(tones, quantity) && tones[quantity];
  return tone ? html`<b data-quantity=${quantity} .style=${`color:var(--${tone})`}>${text}</b>` : text;
}

export function markedView(marked: string, tones: Tones = {}): (TemplateResult | string)[] {
  return spans(marked).map((span) => spanView(span, tones));
}

export function lightQuantity(frame: Element, target: EventTarget | null): void {
  const quantity = target instanceof Element ? target.getAttribute("data-quantity") : null;
  for (const element of frame.querySelectorAll("[data-quantity], .lit")) {
    const lit = quantity !== null && element.getAttribute("data-quantity") === quantity;
    if (lit) element.classList.add("lit");
    else if (element.classList.contains("lit")) element.removeAttribute("class");
  }
}
