// The chord's notes on the neck, with a fingering that the reader can change. Play is this figure too.

import { attempt } from "../../../core/errors.js";
import type { Instrument } from "../../../core/generated/all.js";
import type { Fields } from "../../../core/types.js";
import { type Action, CAPTION, centre, inset, Sketch } from "../../../draw/sketch.js";
import { isOn, readSettings } from "../../../player/controller/settings.js";
import type { Control, Figure } from "../../../player/figure.js";
import type { FigureWords } from "../en.js";
import { listed, named, stringName } from "../names.js";
import { holding, instrumentOf, MUTED, verdict } from "../play/instrument.js";
import { fretsText } from "./diagram.js";
import { Fretboard } from "./fretboard.js";
import { MOST_SHAPES, movesText, shapesOf, strumming } from "./holding.js";
import { drawNotes } from "./notes.js";
import { playStageFor, type Stage, stageFor } from "./stage.js";
import { stretchFormula } from "./stretch.js";

function drawNeck({ sketch, layout }: Stage, instrument: Instrument, hasHints: boolean, words: FigureWords): Fretboard {
  const { strings, chordNotes, capo, contest, voicing } = instrument;
  const { frets, notes } = voicing.shape;
  const board = new Fretboard(sketch, strings, { ...layout, capo });
  const { low = 0, high = 0, stretch = 0, missing = voicing.missing } = contest?.fingering ?? {};
  if (stretch > 0) board.span(low, high, `${words.steps.stretch} ${stretch}`, "stretch");
  if (capo > 0) {
    const [x, anchor] = layout.isMirrored ? ([sketch.width - 34, "end"] as const) : ([34, "start"] as const);
    sketch.text("capo", [x, board.area(0).y - 11], words.play.capoAt(capo), { ...CAPTION, anchor, bold: true });
  }
  const isFree = (string: number, fret: number): boolean => Math.max(0, frets[string] ?? 0) !== fret;
  board.marks(
    (string, fret) => (hasHints && isFree(string, fret) ? chordNotes[string]?.[fret % 12] : undefined),
    () => true,
  );
  for (const [string, fret] of frets.entries()) {
    const [key, cell] = [`mute${string}`, board.cell(string, 0)];
    if (fret === MUTED) sketch.chip(key, inset(cell, 3), "×", { fill: "paper", size: 17 });
    else board.hold(string, fret, notes[string] ?? "", voicing.strays.includes(string));
  }
  const chord = contest?.neck.notes ?? chordNotes[0]?.filter((note) => note !== null) ?? [];
  const sounding = notes.filter((note) => note !== null);
  const below = { ...board.rest, y: board.rest.y + 3, h: board.rest.h - 4 };
  if (below.h > 0) drawNotes(sketch, below, chord, sounding, missing);
  return board;
}

/** Outlines each string's name, which is the button that mutes it. */
function drawMutes(sketch: Sketch, board: Fretboard, frets: readonly number[], caption: string): void {
  for (const [string, fret] of frets.entries()) {
    const { x, y, w, h } = board.nameCell(string);
    const look =
      fret === MUTED ? ({ fill: "muted", soft: true, stroke: "muted" } as const) : ({ stroke: "line" } as const);
    sketch.box(`muter${string}`, { x: x + 0.5, y: y + h / 2 - 11, w: w - 1, h: 22 }, { ...look, hint: true }, 6);
  }
  const lowest = board.nameCell(0);
  sketch.text("mute", [centre(lowest)[0], lowest.y + lowest.h + 10], caption, { size: 11, fill: "muted", hint: true });
}

function isAnswerHeld(attributes: Fields): boolean {
  return isOn(attributes.suspense) || readSettings(attributes).hidden.has("answer");
}

export function fretboardFigure(words: FigureWords): Figure<"guitar-chords"> {
  return {
    isWide: true,
    draw(data, width) {
      const { input, attributes } = data;
      const isPlay = attributes.view === "play";
      const given = instrumentOf(input, attributes);
      const { rules, strings } = given;
      const best = given.contest && given.best;
      const shapes = isPlay || !best ? (attempt(() => shapesOf(data)).value ?? []).slice(0, MOST_SHAPES) : [];
      const suggested = best ?? shapes[0]?.frets;
      // A game that has not begun must not give its answer away.
      const opening = attributes.moves || isPlay ? undefined : suggested;
      const instrument = opening
        ? instrumentOf(input, { ...attributes, rules, moves: movesText(opening, rules) })
        : given;
      const { contest, voicing, chordNotes } = instrument;
      const { frets, notes, keys } = voicing.shape;

      // The neck is long enough for all that a button can put on it, so that no button moves when it is pressed.
      const offered = isPlay ? [...(given.best ?? []), ...shapes.flatMap(({ frets }) => frets)] : (suggested ?? []);
      const stage = (isPlay ? playStageFor : stageFor)(
        width,
        strings.length,
        Math.max(...frets, ...offered),
        attributes,
      );
      const { sketch } = stage;
      const hasHints = attributes.hints !== "off";
      const board = drawNeck(stage, instrument, hasHints, words);
      if (isPlay) drawMutes(sketch, board, frets, words.play.muteColumn);
      const hold = (frets: readonly number[]): Action => {
        const changes = holding(instrument, frets, attributes);
        // Without `moves` a figure shows its own choice.
        return { set: isPlay ? changes : { ...changes, moves: changes.moves ?? "0" } };
      };
      for (const [string, held] of [...frets.entries()].reverse()) {
        const name = words.play.string(...stringName(strings, string));
        for (const fret of stage.layout.rows.flat()) {
          const pressed = held === fret;
          const note = pressed ? notes[string] : hasHints && chordNotes[string]?.[fret % 12];
          const released = fret === 0 && rules === "guitar" ? MUTED : 0;
          sketch.target(`${string}.${fret}`, board.cell(string, fret), {
            label: `${name}: ${words.play.fret(fret, note ? named(note) : undefined)}`,
            pressed,
            action: () => hold(frets.with(string, pressed ? released : fret)),
          });
        }
        if (!isPlay) continue;
        sketch.target(`mute${string}`, board.nameCell(string), {
          label: words.play.mute(name),
          pressed: held === MUTED,
          action: () => hold(frets.with(string, held === MUTED ? 0 : MUTED)),
        });
      }

      const tellsLeast = !(isPlay && isAnswerHeld(attributes));
      const controls: Control[] = [
        { label: words.play.strum, action: strumming(keys) },
        { label: words.play.clear, action: frets.some(Boolean) ? hold([]) : undefined },
      ];
      const reveal = isPlay && Sketch.isNarrow(width) ? words.play.revealBriefly : words.play.reveal;
      // Play has its shapes under the neck.
      if (!isPlay || (contest && tellsLeast)) {
        const action = suggested && String(suggested) !== String(frets) ? hold(suggested) : undefined;
        controls.push({ label: contest ? reveal : words.showShape, action });
      }
      const [judgement, isRight] = verdict(instrument, words.play, tellsLeast);
      const goal = isPlay && !attributes.moves && !isRight ? `${words.play.goals[rules]} ` : "";
      const introduction = contest ? words.bestFingering(contest.least) : words.easyShape;
      return {
        sketch,
        why: opening ? introduction : goal + judgement,
        hint: opening && words.pressFrets[rules],
        formula: contest ? stretchFormula(contest.fingering, words.steps) : undefined,
        description: words.steps.describeFingering(fretsText(frets), listed(notes.map((note) => note ?? "×"))),
        controls,
      };
    },
  };
}
