// The best fingerings, and how many there are.

import { html } from "lit-html";
import { whole } from "../../language/numbers.js";
import type { PanelKind } from "../../player/controller/controller.js";
import { detailsPanel } from "../../player/views/panel.js";
import type { Words } from "./en.js";
import css from "./figures/diagram.css?inline";
import { fretsText } from "./figures/diagram.js";
import { diagramView } from "./figures/diagram-view.js";

export function details({ details: words }: Words): PanelKind<"guitar-chords"> {
  return detailsPanel<"guitar-chords">(css, (controller, { answer }, { count, best }) => {
    const mirrored = controller.isOn("left-handed");
    return html`<h2>${words.title(whole(count), answer)}</h2>
    <div class="diagrams">
      ${best.map(({ frets, sounds }) => diagramView({ frets, notes: sounds }, words.frets(fretsText(frets)), mirrored))}
    </div>
    <p class="small">${count === String(best.length) ? "" : words.first(best.length)}${words.note}</p>`;
  });
}
