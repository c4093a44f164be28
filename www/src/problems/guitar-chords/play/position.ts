// Beside a walk-through that was opened from Play: the reader's own fingering beside a best one.

import { html } from "lit-html";
import type { Controller, PanelKind } from "../../../player/controller/controller.js";
import { positionPanel } from "../../../player/views/panel.js";
import type { Words } from "../en.js";
import css from "../figures/diagram.css?inline";
import { type Diagram, fretsText } from "../figures/diagram.js";
import { diagramView } from "../figures/diagram-view.js";
import { instrumentOf } from "./instrument.js";

const held = (_core: unknown, { input, attributes }: Controller<"guitar-chords">) =>
  instrumentOf(input.start.value, attributes);

export function position({ position: words }: Words): PanelKind<"guitar-chords"> {
  const panel = positionPanel("guitar-chords", held, (controller, instrument) => {
    const { contest, fromNut, voicing, best, capo, chordNotes } = instrument;
    if (!best) return "";
    const figure = (name: string, diagram: Diagram) =>
      html`<figure>${diagramView(diagram, `${name}: ${fretsText(diagram.frets)}`, controller.isOn("left-handed"))}<figcaption>${name}</figcaption></figure>`;
    const bestNotes = best.map((fret, string) => chordNotes[string]?.at((fret - capo) % 12) ?? null);
    const sentence = !contest
      ? words.guitar
      : {
          "not-the-chord": words.notTheChord(contest.least),
          wider: words.wider(contest.fingering.stretch, contest.least),
          best: words.equal(contest.least),
        }[contest.standing];
    return html`${figure(words.yours, { frets: fromNut, notes: voicing.shape.notes })}${figure(words.best, { frets: best, notes: bestNotes })}<p>${sentence}</p>`;
  });
  return { ...panel, css };
}
