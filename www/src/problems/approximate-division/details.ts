// The exact fraction, both errors, and how the precision grows.

import { html } from "lit-html";
import type { Details } from "../../core/types.js";
import { axes } from "../../draw/plot.js";
import type { Sketch } from "../../draw/sketch.js";
import { whole } from "../../language/numbers.js";
import type { PanelKind } from "../../player/controller/controller.js";
import { detailsPanel, figure, fractionView, stats } from "../../player/views/panel.js";
import type { Words } from "./en.js";
import { about, aboutRelative, convergenceOf } from "./figures/sums.js";

const DOUBLE_BITS = 53;

function drawBits(sketch: Sketch, { curve, accuracy }: Details<"approximate-division">, words: Words["details"]): void {
  const { terms, bits } = curve.at(-1) ?? accuracy;
  const place = axes(
    sketch,
    "bits",
    sketch.area,
    { from: 0, to: terms, label: words.terms, whole: true },
    { from: 0, to: bits ?? 1, label: words.bits },
  );
  if ((bits ?? 0) > DOUBLE_BITS) {
    const [x, y] = place(terms, DOUBLE_BITS);
    sketch.line("double", [place(0, DOUBLE_BITS), [x, y]], { stroke: "purple", dashed: true, weight: 1.5 });
    sketch.text("double", [x, y + (bits && bits < 80 ? 11 : -10)], words.double, {
      fill: "purple",
      anchor: "end",
      size: 12,
    });
  }
  sketch.line("line", [place(0, 0), place(terms, bits ?? 0)], { stroke: "blue", weight: 1.5 });
  for (const point of curve)
    sketch.dot(`point${point.terms}`, place(point.terms, point.bits ?? 0), 3, { fill: "blue" });
  sketch.dot("here", place(accuracy.terms, accuracy.bits ?? 0), 6.5, { fill: "orange", stroke: "paper" });
}

export function details({ details: words }: Words): PanelKind<"approximate-division"> {
  return detailsPanel<"approximate-division">("", (controller, { fraction }, details) => {
    const { error, bits, terms } = details.accuracy;
    const plot =
      bits === null
        ? html`<p>${words.noError}</p>`
        : html`<h2>${words.growth}</h2>
          ${figure(controller, 220, words.describe(whole(terms), about(bits)), (sketch) => drawBits(sketch, details, words))}
          <p class="small">${words.meaning}</p>`;
    return html`<div class="figures">
    <div>${plot}</div>
    <div>
      <h2>${words.exact}</h2>
      ${fractionView(fraction, words.exact)}
      ${stats([
        [words.quotient, about(details.series.quotient, 10)],
        [words.error, about(error)],
        details.series.a > 0 && [words.relative, aboutRelative(convergenceOf(details.series), terms)],
        [words.bits, bits === null ? words.all : about(bits)],
      ])}
    </div>
  </div>`;
  });
}
