// A cue's figure may be out of sight. The page must not scroll by itself, so the figure comes to the reader.

import { html, render } from "lit-html";
import { firstSupported } from "../../language/language.js";
import { iconButton } from "../../player/views/parts.js";
import { SITE_WORDS } from "../words.js";

/** A reader who scrolls this far has moved on. */
const MOVED_ON_PX = 60;
/** Below this the labels are too small, so the rest of the figure is scrolled to. */
const LEAST_SCALE = 0.75;
/** In rem: the sheet's padding and its distance from the cue, and the column of its button. See peek.css. */
const [ABOVE_AND_BELOW, BESIDE] = [2.7, 3.5];
const CROSS = "M5 5l10 10M15 5L5 15";

/** Pins the figure in `berth` to the top or bottom of the window, clear of `cue`. Returns false if it is in sight as it is. */
function pin(berth: HTMLElement, figure: Element, cue: Element): boolean {
  const { width, height } = figure.getBoundingClientRect();
  const [held, phrase] = [berth.getBoundingClientRect(), cue.getBoundingClientRect()];
  // The cue stays still, so a figure above it grows upwards.
  const top = held.top < phrase.top ? held.bottom - height : held.top;
  const covered = Math.max(0, document.querySelector("header")?.getBoundingClientRect().bottom ?? 0);
  if (top >= covered && top + height <= innerHeight) return false;
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const margin = ABOVE_AND_BELOW * rem;
  const rooms = { top: phrase.top - covered - margin, bottom: innerHeight - phrase.bottom - margin };
  const own = top < covered ? "top" : "bottom";
  const side = rooms[own] >= height ? own : rooms.top > rooms.bottom ? "top" : "bottom";
  const across = (document.documentElement.clientWidth - BESIDE * rem) / width;
  const scale = Math.min(1, across, Math.max(LEAST_SCALE, rooms[side] / height));
  berth.style.setProperty("--scale", String(scale));
  berth.style.setProperty("--room", `${rooms[side]}px`);
  berth.dataset.peek = side;
  return true;
}

/** Shows a cue's figure until the reader closes it, scrolls on or presses elsewhere. */
export function peekAtCuedFigures(signal: AbortSignal): void {
  let cued: { berth: HTMLElement; cue: HTMLElement; cueTop: number; closer: HTMLElement } | undefined;
  const unpin = (): void => {
    if (!cued) return;
    const { berth, cue, closer } = cued;
    cued = undefined;
    const before = cue.getBoundingClientRect().top;
    if (closer.contains(document.activeElement)) cue.focus({ preventScroll: true });
    closer.remove();
    delete berth.dataset.peek;
    berth.removeAttribute("style");
    // The figure may come back with another height, which must not move the text.
    const shift = cue.getBoundingClientRect().top - before;
    if (Math.abs(shift) >= 1) scrollBy(0, shift);
  };
  const isOutside = (target: EventTarget | null): boolean => !cued?.berth.contains(target as Node);
  const pressed = ({ target }: Event): void => {
    if (!isOutside(target)) return;
    unpin();
    const cue = (target as Element).closest<HTMLElement>("upsolve-cue");
    const figure = document.getElementById(cue?.getAttribute("for") ?? "");
    const berth = figure?.closest<HTMLElement>(".berth");
    if (!cue || !figure || !berth || berth.contains(cue)) return;
    berth.style.setProperty("--held", `${berth.getBoundingClientRect().height}px`);
    const closer = Object.assign(document.createElement("div"), { className: "close" });
    cued = { berth, cue, closer, cueTop: cue.getBoundingClientRect().top };
    // By the next frame the figure has its new height.
    requestAnimationFrame(() => {
      if (cued?.closer !== closer) return;
      if (!pin(berth, figure, cue)) return unpin();
      const { close } = SITE_WORDS[firstSupported([document.documentElement.lang])];
      render(html`${iconButton(close, CROSS, unpin)}`, closer);
      figure.after(closer);
    });
  };
  const scrolled = (): void => {
    if (cued && Math.abs(cued.cue.getBoundingClientRect().top - cued.cueTop) > MOVED_ON_PX) unpin();
  };
  const keyed = (event: KeyboardEvent): void => {
    if (event.key === "Enter" || event.key === " ") pressed(event);
    else if (event.key === "Escape") unpin();
  };
  // These are caught on their way down, before the cue has changed its figure.
  addEventListener("click", pressed, { signal, capture: true });
  addEventListener("keydown", keyed, { signal, capture: true });
  addEventListener("focusin", ({ target }) => isOutside(target) && unpin(), { signal });
  addEventListener("scroll", scrolled, { signal });
  addEventListener("beforeprint", unpin, { signal });
}
