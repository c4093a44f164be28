// Shapes that a hand can play. Pressing one puts it on the neck.

import { html, type TemplateResult } from "lit-html";
import type { Instrument, Shape } from "../../../core/generated/all.js";
import { upTo } from "../../../draw/sketch.js";
import { menu } from "../../../player/views/parts.js";
import type { PlayWords } from "../en.js";
import { fretsText } from "../figures/diagram.js";
import { diagramView } from "../figures/diagram-view.js";
import { MOST_SHAPES } from "../figures/holding.js";
import type { GuitarGame } from "./game.js";
import { strum } from "./sound.js";

const LAST_FRETS = [3, 5, 7, 9, 12, 15, 19, 24];

/** `usual` in order, with `chosen` among them. */
function choices(usual: number[], chosen: number, name: (fret: number) => string): (readonly [number, string])[] {
  return [...new Set([...usual, chosen])].sort((a, b) => a - b).map((fret) => [fret, name(fret)]);
}

export function shapesView(game: GuitarGame, { rules, voicing }: Instrument, words: PlayWords): TemplateResult {
  const { controller, capo, lastFret } = game;
  const { value: shapes, error } = game.shapes ?? {};
  const shapeView = (shape: Shape): TemplateResult => {
    const pressed = (): void => {
      game.holdShape(shape);
      strum(shape.keys);
    };
    return html`<button type="button" @click=${pressed} aria-pressed=${rules === "guitar" && String(shape.frets) === String(voicing.shape.frets)}
      aria-label=${words.shape(fretsText(shape.frets), shape.fingers.filter(Boolean).join(" ") || "0")}
      >${diagramView(shape, undefined, controller.isOn("left-handed"))}</button>`;
  };
  const capos = choices(upTo(13), capo, (fret) => (fret === 0 ? words.noCapo : words.capoAt(fret)));
  const why = capo > lastFret ? words.capoPastLast(capo, lastFret) : error && controller.describe(error);
  return html`<div class="real stack" data-part="details">
    <h2>${words.shapes}</h2>
    ${why ? html`<p role="status" class="bad">${why}</p>` : html`<div class="diagrams">${shapes?.slice(0, MOST_SHAPES).map(shapeView)}</div>`}
    <div class="toolbar">
      ${menu(words.capo, capos, capo, (capo) => game.setCapo(capo))}
      ${menu(words.lastFret, choices(LAST_FRETS, lastFret, words.upTo), lastFret, (fret) => game.setLastFret(fret))}
      <p class="small">${words.shapesNote} ${capo === 0 ? "" : words.fromCapo}</p>
    </div>
    ${game.invalid.map(({ setting, error }) => html`<p role="alert">${words[setting]}: ${controller.describe(error)}</p>`)}
  </div>`;
}
