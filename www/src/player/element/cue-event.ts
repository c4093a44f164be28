// How a cue reaches its widget. It is an event, since the two may come from different scripts.

import type { Fields } from "../../core/types.js";

const CUE = "upsolve-cue";

/** Returns whether `widget` took the attributes. */
export function offerCue(widget: Element, attributes: Fields): boolean {
  return !widget.dispatchEvent(new CustomEvent(CUE, { detail: attributes, cancelable: true }));
}

export function takeCues(widget: Element, follow: (attributes: Fields) => void): void {
  widget.addEventListener(CUE, (event) => {
    event.preventDefault();
    follow((event as CustomEvent<Fields>).detail);
  });
}
