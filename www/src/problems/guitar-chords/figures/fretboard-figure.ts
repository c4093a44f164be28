// The chord's notes on the neck, with a fingering that the reader can change.

import { attempt } from "../../../core/errors.js";
import type { Instrument } from "../../../core/generated/all.js";
import { type Action, CAPTION } from "../../../draw/sketch.js";
import type { Figure, FigureData } from "../../../player/figure.js";
import type { FigureWords } from "../en.js";
import { listed, named, stringName } from "../names.js";
import { instrumentOf, MUTED, verdict } from "../play/instrument.js";
import { fretsText } from "./diagram.js";
import { Fretboard } from "./fretboard.js";
import { movesText, shapesOf, strumming } from "./holding.js";
import { drawNotes } from "./notes.js";
import { type Stage, stageFor } from "./stage.js";
import { stretchFormula } from "./stretch.js";

/** A best fingering, or under a real guitar's rules the most comfortable shape. */
function suggestion(data: FigureData<"guitar-chords">, { contest, best }: Instrument): number[] | undefined {
  return contest && best ? best : attempt(() => shapesOf(data)).value?.[0]?.frets;
}

function drawNeck({ sketch, layout }: Stage, instrument: Instrument, hasHints: boolean, words: FigureWords): Fretboard {
  const { strings, chordNotes, capo, contest, voicing } = instrument;
  const { frets, notes } = voicing.shape;
  const board = new Fretboard(sketch, strings, { ...layout, capo });
  const { low = 0, high = 0, stretch = 0, missing = voicing.missing } = contest?.fingering ?? {};
  if (stretch > 0) board.span(low, high, `${words.steps.stretch} ${stretch}`, "stretch");
  if (capo > 0) {
    const [x, anchor] = layout.isMirrored ? ([sketch.width - 22, "end"] as const) : ([22, "start"] as const);
    sketch.text("capo", [x, board.area(0).y - 11], words.play.capoAt(capo), { ...CAPTION, anchor, bold: true });
  }
  const isFree = (string: number, fret: number): boolean => Math.max(0, frets[string] ?? 0) !== fret;
  board.marks(
    (string, fret) => (hasHints && isFree(string, fret) ? chordNotes[string]?.[fret % 12] : undefined),
    () => true,
  );
  for (const [string, fret] of frets.entries()) {
    const [key, cell] = [`mute${string}`, board.cell(string, 0)];
    if (fret === MUTED) sketch.chip(key, cell, "×", { fill: "paper", size: 17 });
    else board.hold(string, fret, notes[string] ?? "", voicing.strays.includes(string));
  }
  const chord = contest?.neck.notes ?? chordNotes[0]?.filter((note) => note !== null) ?? [];
  const sounding = notes.filter((note) => note !== null);
  drawNotes(sketch, { ...board.rest, y: board.rest.y + 5, h: board.rest.h - 6 }, chord, sounding, missing);
  return board;
}

export function fretboardFigure(words: FigureWords): Figure<"guitar-chords"> {
  return {
    draw(data, width) {
      const { input, attributes } = data;
      const given = instrumentOf(input, attributes);
      const { rules, strings } = given;
      const suggested = suggestion(data, given);
      // A picture of a game that has not begun must not give its answer away.
      const opening = attributes.moves || attributes.view === "play" ? undefined : suggested;
      const instrument = opening
        ? instrumentOf(input, { ...attributes, rules, moves: movesText(opening, rules) })
        : given;
      const { contest, voicing, chordNotes } = instrument;
      const { frets, notes, keys } = voicing.shape;

      const stage = stageFor(width, strings.length, Math.max(...frets, ...(suggested ?? [])), attributes);
      const hasHints = attributes.hints !== "off";
      const board = drawNeck(stage, instrument, hasHints, words);
      // Moves alone mean the contest's rules, as they do in Play.
      const hold = (frets: readonly number[]): Action => ({
        set: { moves: movesText(frets, rules), ...(rules === "guitar" && { rules }) },
      });
      for (const [string, held] of frets.entries()) {
        const name = words.play.string(...stringName(strings, string));
        for (const fret of stage.layout.rows.flat()) {
          const pressed = held === fret;
          const note = pressed ? notes[string] : hasHints && chordNotes[string]?.[fret % 12];
          const released = fret === 0 && rules === "guitar" ? MUTED : 0;
          stage.sketch.target(`${string}.${fret}`, board.cell(string, fret), {
            label: `${name}: ${words.play.fret(fret, note ? named(note) : undefined)}`,
            pressed,
            action: () => hold(frets.with(string, pressed ? released : fret)),
          });
        }
      }

      const introduction = contest ? words.bestFingering(contest.least) : words.easyShape;
      const isSuggested = String(suggested) === String(frets);
      return {
        sketch: stage.sketch,
        why: opening ? introduction : verdict(instrument, words.play)[0],
        formula: contest ? stretchFormula(contest.fingering, words.steps) : undefined,
        description: words.steps.describeFingering(fretsText(frets), listed(notes.map((note) => note ?? "×"))),
        controls: [
          { label: words.play.strum, action: strumming(keys) },
          { label: words.play.clear, action: frets.some(Boolean) ? hold([]) : undefined },
          {
            label: contest ? words.play.reveal : words.showShape,
            action: suggested && !isSuggested ? hold(suggested) : undefined,
          },
        ],
      };
    },
  };
}
