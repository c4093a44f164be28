// <upsolve-cue for="id" …>: a phrase in an author's prose that gives its other attributes to a widget.

import { offerCue } from "./cue-event.js";
import { adoptStyles } from "./styles.js";

const TAG = "upsolve-cue";
const STYLES =
  ":host{cursor:pointer;text-decoration:underline dashed;text-decoration-thickness:.09em;text-underline-offset:.22em;border-radius:.2em}" +
  ":host(:hover){background:color-mix(in srgb,currentColor 12%,transparent)}";

function press(cue: Element): void {
  const id = cue.getAttribute("for") ?? "";
  // A blog may give the same id to a heading with that text.
  const named = (cue.getRootNode() as Document | ShadowRoot).querySelectorAll(`[id="${CSS.escape(id)}"]`);
  // On a cue, `lang` is the language of its own words.
  const attributes = [...cue.attributes].filter(({ name }) => name !== "lang").map(({ name, value }) => [name, value]);
  if ([...named].some((widget) => offerCue(widget, Object.fromEntries(attributes)))) return;
  // Only the author can mend this, so the reader is not told.
  console.warn(`<${TAG} for="${id}">: no Upsolve widget has that id.`);
}

export function defineCue(): void {
  if (customElements.get(TAG)) return;
  class Cue extends HTMLElement {
    constructor() {
      super();
      this.attachShadow({ mode: "open" }).append(document.createElement("slot"));
      this.addEventListener("click", () => press(this));
      this.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        event.stopPropagation();
        press(this);
      });
    }

    connectedCallback(): void {
      if (this.shadowRoot) adoptStyles(this.shadowRoot, STYLES);
      this.setAttribute("role", "button");
      if (!this.hasAttribute("tabindex")) this.tabIndex = 0;
    }
  }
  customElements.define(TAG, Cue);
}
