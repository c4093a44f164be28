// The exact fraction, and how the length of a game is spread.

import { html, type TemplateResult } from "lit-html";
import type { Details, Solution } from "../../core/types.js";
import { real, whole } from "../../language/numbers.js";
import type { Controller, PanelKind } from "../../player/controller/controller.js";
import { newSeed } from "../../player/controller/settings.js";
import { detailsPanel, figure, fractionView } from "../../player/views/panel.js";
import { button } from "../../player/views/parts.js";
import { slider } from "../../player/views/slider.js";
import type { Words } from "./en.js";
import { describeChances, drawHistogram } from "./figures/histogram.js";

type Id = "perfect-memory";
const USUAL_GAMES = "100";

function view(
  controller: Controller<Id>,
  { fraction, answer }: Solution<Id>,
  { distribution, samples }: Details<Id>,
  words: Words["details"],
): TemplateResult {
  const sizes = samples.map(({ games }) => String(games));
  const index =
    [sizes.indexOf(controller.attributes.games ?? ""), sizes.indexOf(USUAL_GAMES)].find((index) => index >= 0) ?? 0;
  const sample = samples[index];
  const resize = (index: number): void => controller.setOption("games", sizes[index] ?? false);
  const plot = distribution
    ? figure(controller, 230, describeChances(distribution), (sketch) =>
        drawHistogram(sketch, distribution, words.axes, { sample }),
      )
    : html`<p class="small">${words.noSpread}</p>`;
  const simulation =
    sample &&
    html`<h2>${words.simulation}</h2>
      <p>${words.sample(whole(sample.games), real(sample.mean, 5), real(answer, 5))}</p>
      <div class="toolbar">
        <label class="check">${words.games}
          ${slider({ label: words.games, text: whole(sample.games), value: index, min: 0, max: samples.length - 1 }, resize)}
        </label>
        ${button(words.again, () => controller.setOption("simulation", newSeed()))}
      </div>`;
  return html`<div class="figures">
    <div><h2>${words.spread}</h2>${plot}</div>
    <div>
      <h2>${words.exact}</h2>
      ${fraction ? fractionView(fraction, words.exact) : html`<p class="small">${words.noFraction}</p>`}
      ${simulation}
    </div>
  </div>`;
}

// The simulation has a seed of its own, so that shuffling it again leaves the game's deal alone.
export function details({ details: words }: Words): PanelKind<"perfect-memory"> {
  return detailsPanel<Id>(
    "",
    (controller, solution, details) => view(controller, solution, details, words),
    ({ attributes, settings }) => Number(attributes.simulation) >>> 0 || settings.seed,
  );
}
