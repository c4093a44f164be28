// A second widget inside the dialog, which shows what a post's readers will see.

import { Directive, directive } from "lit-html/directive.js";
import { tagOf } from "../player/element/element.js";
import { mirror, setCaption } from "../player/element/mirror.js";
import type { Share } from "./share.js";

class Preview extends Directive {
  #element: HTMLElement | undefined;
  #shown = "";

  render(share: Share): HTMLElement {
    const { definition } = share.controller;
    const { attributes, caption } = share.shared;
    this.#element ??= this.#create(share);
    // Set only on a change, or a looping preview would keep going back to its start.
    const state = JSON.stringify(attributes);
    if (state !== this.#shown) mirror(this.#element, definition, attributes);
    this.#shown = state;
    if (caption !== this.#element.textContent) setCaption(this.#element, caption);
    return this.#element;
  }

  #create(share: Share): HTMLElement {
    const element = Object.assign(document.createElement(tagOf(share.controller.definition.id)), { inert: true });
    // The preview's events are not the widget's.
    for (const type of ["result", "step", "error", "change"]) {
      element.addEventListener(`upsolve-${type}`, (event) => event.stopPropagation());
    }
    const measure = (): unknown =>
      element.offsetHeight > 0 && share.setHeight(Math.ceil(element.offsetHeight / 10) * 10);
    new ResizeObserver(() => requestAnimationFrame(measure)).observe(element);
    return element;
  }
}

export const preview = directive(Preview);
