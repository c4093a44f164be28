// Pieces for the details and play panels.

import { html, noChange, type TemplateResult } from "lit-html";
import { keepJob } from "../../app/job.js";
import { attempt } from "../../core/errors.js";
import type { Fraction } from "../../core/generated/all.js";
import { type Exports, instanceFor } from "../../core/instance.js";
import type { Job } from "../../core/jobs.js";
import type { Details, ProblemId, Solution, UpsolveError } from "../../core/types.js";
import { picture } from "../../draw/picture.js";
import { Sketch } from "../../draw/sketch.js";
import type { Controller, PanelKind } from "../controller/controller.js";
import panelCss from "../styles/panel.css?inline";
import { button, checkbox, progress } from "./parts.js";

export { panelCss };

/** Two figures stand side by side from this width on, as panel.css has it. */
const TWO_ACROSS = 736;
const PATIENCE_MS = 200;

/** A picture as wide as one of two figures. */
export function figure(
  controller: Controller,
  height: number,
  description: string,
  draw: (sketch: Sketch) => void,
): TemplateResult {
  const sketch = new Sketch(
    controller.width >= TWO_ACROSS ? Math.floor((controller.width - 32) / 2) : controller.width,
    height,
  );
  draw(sketch);
  return html`<figure>${picture(sketch, description)}</figure>`;
}

export function stats(rows: readonly (readonly [name: string, value: string | number] | false)[]): TemplateResult {
  return html`<dl class="stats">${rows.map((row) => (row ? html`<div><dt>${row[0]}</dt><dd>${row[1]}</dd></div>` : ""))}</dl>`;
}

export function fractionView({ numerator, denominator }: Fraction, label: string): TemplateResult {
  const below = denominator === "1" ? "" : html`<span class="unseen">/</span><span class="below">${denominator}</span>`;
  return html`<div class="fraction" tabindex="0" role="group" aria-label=${label}><span>${numerator}</span>${below}</div>`;
}

/** A checkbox for an attribute that is on or off. */
export function flagView(controller: Controller, attribute: string, label: string): TemplateResult {
  return checkbox(label, controller.isOn(attribute), (on) => controller.setOption(attribute, on));
}

/** Why there is no game: the board is too large, or a link's moves do not fit it. */
export function noGameView(controller: Controller, error: UpsolveError | string): TemplateResult {
  const restart = (): void => controller.game.newGame(true, {});
  return html`<div class="notice">
    <p role="alert">${typeof error === "string" ? error : controller.describe(error)}</p>
    ${controller.attributes.moves ? button(controller.words.restart, restart, true) : ""}
  </div>`;
}

export interface DetailsState<Id extends ProblemId> {
  controller: Controller<Id>;
  job?: Job<Details<Id>>;
  update(): void;
}

/** A panel that draws the core's details of the current input. `seedOf` fixes a simulation. */
export function detailsPanel<Id extends ProblemId>(
  css: string,
  view: (controller: Controller<Id>, solution: Solution<Id>, details: Details<Id>) => unknown,
  seedOf?: (controller: Controller<Id>) => number,
): PanelKind<Id, DetailsState<Id>> {
  return {
    css: panelCss + css,
    create: (controller) => ({
      controller,
      update() {
        const { definition, input, effects } = controller;
        const seed = seedOf?.(controller);
        this.job = keepJob(effects, "details", {
          id: definition.id,
          goal: "Details",
          input: input.current.value,
          seed,
        });
      },
    }),
    view({ controller, job }) {
      const { solution } = controller.input.current;
      if (solution && job?.value) return view(controller, solution, job.value);
      // The last details stay up for a moment, so that a control in them keeps the focus.
      return (job?.spent ?? 0) < PATIENCE_MS ? noChange : progress(controller.words.working, job?.progress);
    },
  };
}

/** A note beside the walk-through about the game that it was opened from. `ask` gets the facts from the core. */
export function positionPanel<Id extends ProblemId, Facts>(
  id: Id,
  ask: (core: Exports, controller: Controller<Id>) => Facts,
  view: (controller: Controller<Id>, facts: Facts) => unknown,
): PanelKind<Id, { controller: Controller<Id>; facts?: Facts | undefined; update(): void }> {
  return {
    create: (controller) => ({
      controller,
      update() {
        const find = (): Facts | undefined =>
          attempt(() => instanceFor(id).call((core) => ask(core, controller))).value;
        const { step: _, ...others } = controller.attributes;
        this.facts = controller.effects.keep("position facts", Object.values(others), find);
      },
    }),
    view: ({ controller, facts }) => facts && html`<div class="position">${view(controller, facts)}</div>`,
  };
}
