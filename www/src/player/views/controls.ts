// The step controls in full, under a walk-through.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Controller } from "../controller/controller.js";
import { SPEEDS } from "../controller/settings.js";
import { menu } from "./parts.js";
import { trackView, transportView } from "./stepper.js";

export function controlsView(controller: Controller): TemplateResult {
  const { walkthrough, words, explainer, settings, layout } = controller;
  const names =
    walkthrough.timeline?.chapters.map(
      ({ name, start }) => [start, explainer?.chapter(name as never) ?? ""] as const,
    ) ?? [];
  const [start = 0, chapter = ""] = names.findLast(([start]) => start <= walkthrough.step) ?? [];
  const speeds = SPEEDS.map((speed) => [speed, `${speed}×`] as const);
  // A phone has room in this row for little else but the slider, so the rest goes under it.
  const isNarrow = layout === "narrow";
  return html`<div class="controls" part="controls">
    ${transportView(controller, isNarrow ? ["previous", "play", "next"] : ["first", "previous", "play", "next", "highlight", "last"])}
    ${trackView(controller, chapter)}
    <div class="whereabouts">
      ${isNarrow ? transportView(controller, ["first", "highlight", "last"]) : nothing}
      ${menu(words.chapter, names.length > 0 ? names : [[0, words.chapter]], start, (start) => walkthrough.goToStep(start))}
      ${menu(words.speed, speeds, settings.speed, (speed) => walkthrough.setSpeed(speed))}
    </div>
  </div>`;
}
