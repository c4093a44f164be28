// A cue's figure may be out of sight. The page must not scroll by itself, so the figure comes to the reader.

import { html, render } from "lit-html";
import { firstSupported } from "../../language/language.js";
import { iconButton } from "../../player/views/parts.js";
import { SITE_WORDS } from "../words.js";
import { echoSentence } from "./echo.js";

/** A reader who scrolls this far has moved on. */
const MOVED_ON_PX = 60;
/** Below this the sentence and the buttons are too small, so only the picture shrinks further. */
const LEAST_SCALE = 0.75;
/** The picture gives way to what is under it only down to this. */
const LEAST_SHARED_SCALE = 0.55;
/** In rem: the sheet's padding and its distance from the cue, and the column of its button. See peek.css. */
const [ABOVE_AND_BELOW, BESIDE] = [1.5, 3.5];
const CROSS = "M5 5l10 10M15 5L5 15";

/** The height that the picture may have in `room`. It is always whole; then come its buttons, and then its sentence. */
function roomForPicture(figure: Element, room: number, scale: number): number {
  const heightOf = (part: string): number => figure.shadowRoot?.querySelector(part)?.clientHeight ?? 0;
  const picture = heightOf(".stage");
  const rest = figure.clientHeight - picture;
  const shares = [rest, rest - heightOf(".narration")].map((under) => room - under * scale);
  return shares.find((share) => share >= picture * LEAST_SHARED_SCALE) ?? room;
}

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
  berth.style.setProperty("--height", `${roomForPicture(figure, rooms[side], scale)}px`);
  berth.style.setProperty("--scale", String(scale));
  berth.style.setProperty("--room", `${rooms[side]}px`);
  berth.dataset.peek = side;
  return true;
}

/** Shows a cue's figure until the reader closes it, scrolls on or presses elsewhere. */
export function peekAtCuedFigures(signal: AbortSignal): void {
  let cued:
    | { berth: HTMLElement; cue: HTMLElement; cueTop: number; closer: HTMLElement; endEcho?: () => void }
    | undefined;
  const unpin = (): void => {
    if (!cued) return;
    const { berth, cue, closer, endEcho } = cued;
    cued = undefined;
    const before = cue.getBoundingClientRect().top;
    if (closer.contains(document.activeElement)) cue.focus({ preventScroll: true });
    closer.remove();
    endEcho?.();
    delete berth.dataset.peek;
    delete berth.dataset.held;
    berth.removeAttribute("style");
    // The figure may come back with another height, which must not move the text.
    const shift = cue.getBoundingClientRect().top - before;
    if (Math.abs(shift) >= 1) scrollBy(0, shift);
  };
  const isOutside = (target: EventTarget | null): boolean => !cued?.berth.contains(target as Node);
  const pressed = ({ target }: Event): void => {
    if (!isOutside(target)) return;
    unpin();
    const cue = (target as Element).closest<HTMLElement>("article upsolve-cue");
    const figure = document.getElementById(cue?.getAttribute("for") ?? "");
    const berth = figure?.closest<HTMLElement>(".berth");
    if (!cue || !figure || !berth || berth.contains(cue)) return;
    berth.style.setProperty("--held", `${berth.getBoundingClientRect().height}px`);
    berth.dataset.held = "";
    const closer = Object.assign(document.createElement("div"), { className: "close" });
    cued = { berth, cue, closer, cueTop: cue.getBoundingClientRect().top };
    // By the next frame the figure has its new height.
    requestAnimationFrame(() => {
      if (cued?.closer !== closer) return;
      if (!pin(berth, figure, cue)) return unpin();
      const { close } = SITE_WORDS[firstSupported([document.documentElement.lang])];
      render(html`${iconButton(close, CROSS, unpin)}`, closer);
      figure.after(closer);
      const sheet = figure.parentElement;
      if (sheet && figure.getBoundingClientRect().bottom > sheet.getBoundingClientRect().bottom)
        cued.endEcho = echoSentence(berth, figure, cue);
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
