// The buttons and the scrubber that step through a figure.

import { html, type TemplateResult } from "lit-html";
import { whole } from "../../language/numbers.js";
import type { Stepping } from "../controller/timeline.js";
import type { Words } from "../words/en.js";
import { icon } from "./parts.js";
import { slider } from "./slider.js";

const ICONS = {
  first: "M5 5v10M15 5l-5 5 5 5",
  previous: "M12.5 5l-5 5 5 5",
  start: "M7 4.5v11l9-5.5z",
  pause: "M6 5h2v10H6zM12 5h2v10h-2z",
  next: "M7.5 5l5 5-5 5",
  highlight: "M4.5 5l5 5-5 5M11 5l5 5-5 5",
  last: "M15 5v10M5 5l5 5-5 5",
};

interface Stepper {
  walkthrough: Stepping;
  words: Words;
}

type Name = Exclude<keyof typeof ICONS, "start" | "pause"> | "play";

export function transportView({ walkthrough, words }: Stepper, names: readonly Name[]): TemplateResult {
  const { timeline, step, playing } = walkthrough;
  const { first = 0, last = 0 } = timeline ?? {};
  // Read at the click, since several clicks may come before the next render.
  const targets = {
    first: () => first,
    previous: () => walkthrough.step - 1,
    next: () => walkthrough.step + 1,
    highlight: () => timeline?.nextHighlight(walkthrough.step) ?? 0,
    last: () => last,
  };
  const buttonView = (name: Name): TemplateResult => {
    const look = name !== "play" ? name : playing ? "pause" : "start";
    const able = name === "play" ? last > first : name === "first" || name === "previous" ? step > first : step < last;
    const act = (): void => (name === "play" ? walkthrough.togglePlayback() : walkthrough.goToStep(targets[name]()));
    return html`<button type="button" tabindex="0" part=${name} aria-label=${words[look]} title=${words[look]} aria-disabled=${!able}
      @click=${() => able && act()}>${icon(ICONS[look])}</button>`;
  };
  return html`<div class="transport">${names.map(buttonView)}</div>`;
}

export function trackView({ walkthrough, words }: Stepper, chapter = ""): TemplateResult {
  const { timeline, step } = walkthrough;
  const { first = 0, last = 0, end = 0, chapters = [] } = timeline ?? {};
  const [number, count] = [step - first + 1, last - first + 1];
  const place = timeline?.placeOf(step) ?? 0;
  const share = (place: number): string => `${(100 * (place - first)) / (end - first || 1)}%`;
  const text = [words.stepOf(number, count), chapter].filter(Boolean).join(", ");
  const range = {
    label: words.step,
    text,
    value: place,
    min: first,
    max: end,
    step: end === last ? 1 : "any",
    kind: "scrubber",
  } as const;
  return html`<div class="track">
      <div class="rail">
        <span .style=${`width:${share(place)}`}></span>
        ${chapters.slice(1).map(({ offset }) => html`<i .style=${`left:${share(offset)}`}></i>`)}
      </div>
      ${slider(range, (place) => walkthrough.goToStep(timeline?.stepAt(place) ?? 0))}
    </div>
    <span class="counter" .style=${`min-width:${2 * whole(count).length + 1}ch`}>${timeline ? `${whole(number)}/${whole(count)}` : ""}</span>`;
}

export function stepperView(controller: Stepper): TemplateResult {
  return html`<div class="controls" part="controls">${transportView(controller, ["previous", "play", "next"])}${trackView(controller)}</div>`;
}
