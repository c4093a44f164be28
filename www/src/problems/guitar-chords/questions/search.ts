// Questions about the two searches: the count, a window and its matching. questions.rs says what their numbers mean.

import { callCore } from "../../../core/api.js";
import type { Fields } from "../../../core/types.js";
import { Sketch, upTo } from "../../../draw/sketch.js";
import { raised, whole } from "../../../language/numbers.js";
import type { QuestionKind } from "../../../player/question.js";
import { boardHeight, Fretboard, noteOn, rowsTo } from "../figures/fretboard.js";
import { drawNotes } from "../figures/notes.js";
import { readTrial, type Trial } from "../figures/trial.js";
import { drawGraph, drawWindow, narrateWindow } from "../figures/window-scene.js";
import { listed, named, noteName, stringName } from "../names.js";
import type { QuestionWords } from "./words.js";

const NOTES_HEIGHT = 32;
/** Stands for the note of a string that has none. */
const FREE = 12;

function trialIn(input: Fields, start = 1, width = 0): Trial {
  const trial = readTrial(callCore("guitar-chords", (core) => core.tryWindow(input, start, width)));
  if (!trial) throw new Error("The core gave no verdict on the window.");
  return trial;
}

export function countQuestion({ count: words, steps }: QuestionWords): QuestionKind {
  return ({ input, replies, chosen }, width) => {
    const { neck } = trialIn(input).verdict;
    const [strings, notes] = [neck.strings.length, neck.notes.length];
    const rows = rowsTo(23, width, 19);
    const sketch = new Sketch(width, boardHeight(rows.length, strings, 26));
    const board = new Fretboard(sketch, neck.strings, { rows, height: sketch.height, isMirrored: false });
    if (chosen) board.stress(strings - 1, "frets");
    board.marks(
      (string, fret) => noteOn(neck, string, fret),
      () => true,
    );
    const label = ([total = 0, choices = 0, isProduct]: number[]): string =>
      `${choices}${isProduct ? raised(strings) : ` × ${strings}`} = ${whole(total)}`;
    return {
      sketch,
      prompt: words.prompt(strings, notes),
      description: steps.describeNeck(listed(neck.notes)),
      labels: replies.map(label),
      explanation: chosen && words.why(strings, notes, label(chosen.values))[chosen.reason],
    };
  };
}

export function fitsQuestion({ fits: words, steps }: QuestionWords): QuestionKind {
  return ({ input, facts: [start = 1, size = 1], chosen }, width) => {
    const { verdict, sounds } = trialIn(input, start, size);
    const { neck, window, failure } = verdict;
    const height = boardHeight(1, neck.strings.length, 32);
    const sketch = new Sketch(width, height + NOTES_HEIGHT + 8);
    const board = new Fretboard(sketch, neck.strings, { rows: [upTo(13)], height, isMirrored: false });
    drawWindow(board, chosen ? { ...verdict, seats: sounds } : { neck, window }, `${steps.width} ${size}`);
    const missing = chosen && failure?.reason === "crowded" ? failure.notes : [];
    drawNotes(sketch, { ...board.rest, h: NOTES_HEIGHT }, neck.notes, chosen && !failure ? neck.notes : [], missing);
    const { why, description } = narrateWindow(verdict, steps);
    return {
      sketch,
      prompt: words.prompt(listed(neck.notes, ", "), start, start + size - 1),
      description,
      labels: words.labels,
      explanation: chosen && `${words.why[chosen.reason] ?? ""} ${why}`.trim(),
    };
  };
}

export function reseatQuestion({ reseat: words, steps }: QuestionWords): QuestionKind {
  const seatsOf = (pitches: number[]) => pitches.map((pitch) => (pitch === FREE ? null : noteName(pitch)));
  return ({ input, facts: [start, size, ...held], replies, chosen }, width) => {
    const { verdict } = trialIn(input, start, size);
    const { neck, window } = verdict;
    const [before, seats] = [seatsOf(held), seatsOf(chosen?.evidence ?? held)];
    const sketch = new Sketch(width, 170);
    drawGraph(sketch, { x: 0, y: 2, w: width, h: sketch.height - 4 }, { neck, window, seats, before }, steps, false);
    const stuck = named(neck.notes.at(-1) ?? "");
    const numberOf = (pitch: number): number => stringName(neck.strings, held.indexOf(pitch))[0];
    const [pitch = 0] = chosen?.values ?? [];
    const pairs = replies.map(([pitch = 0]) => `${noteName(pitch)}: ${numberOf(pitch)}`).join(", ");
    return {
      sketch,
      prompt: words.prompt(stuck, numberOf(FREE)),
      description: `${narrateWindow(verdict, steps).description} ${words.pairs(pairs)}`,
      labels: replies.map(([pitch = 0]) => words.move(named(noteName(pitch)))),
      explanation: chosen && words.why(named(noteName(pitch)), stuck, numberOf(pitch), numberOf(FREE))[chosen.reason],
    };
  };
}
