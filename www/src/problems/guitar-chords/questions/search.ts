// Questions about the two searches: the count, a window and its matching.

import { callCore } from "../../../core/api.js";
import type { Count, FretWindow, GuitarInput } from "../../../core/generated/all.js";
import { Sketch, upTo } from "../../../draw/sketch.js";
import { raised, whole } from "../../../language/numbers.js";
import type { QuestionKind } from "../../../player/question.js";
import type { QuestionWords } from "../en.js";
import { boardHeight, Fretboard, noteOn, rowsTo } from "../figures/fretboard.js";
import { drawNotes } from "../figures/notes.js";
import { readTrial, type Trial } from "../figures/trial.js";
import { drawGraph, drawWindow, narrateWindow } from "../figures/window-scene.js";
import { listed, named, noteName, stringName } from "../names.js";

const NOTES_HEIGHT = 32;

function trialIn(input: GuitarInput, { start, width }: FretWindow): Trial {
  const trial = readTrial(callCore("guitar-chords", (core) => core.tryWindow(input, start, width)));
  if (!trial) throw new Error("The core gave no verdict on the window.");
  return trial;
}

export function countQuestion({ count: words, steps }: QuestionWords): QuestionKind<"guitar-chords", "count"> {
  return ({ facts, replies, chosen }, width) => {
    const { neck } = trialIn(facts, { start: 1, width: 0 }).verdict;
    const [strings, notes] = [neck.strings.length, neck.notes.length];
    const rows = rowsTo(23, width, 19);
    const sketch = new Sketch(width, boardHeight(rows.length, strings, 26));
    const board = new Fretboard(sketch, neck.strings, { rows, height: sketch.height, isMirrored: false });
    if (chosen) board.stress(strings - 1, "frets");
    board.marks(
      (string, fret) => noteOn(neck, string, fret),
      () => true,
    );
    const label = ({ total, choices, isProduct }: Count): string =>
      `${choices}${isProduct ? raised(strings) : ` × ${strings}`} = ${whole(total)}`;
    return {
      sketch,
      prompt: words.prompt(strings, notes),
      description: steps.describeNeck(listed(neck.notes)),
      labels: replies.map(label),
      explanation: chosen && words.why(strings, notes, label(chosen.value))[chosen.reason],
    };
  };
}

export function fitsQuestion({ fits: words, steps }: QuestionWords): QuestionKind<"guitar-chords", "fits"> {
  return ({ facts, replies, chosen }, width) => {
    const { start, width: size } = facts.window;
    const { verdict, sounds } = trialIn(facts.input, facts.window);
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
      labels: replies.map((fit) => words.labels[fit]),
      explanation: chosen && (chosen.reason === "right" ? why : `${words.why[chosen.reason]} ${why}`),
    };
  };
}

export function reseatQuestion({ reseat: words, steps }: QuestionWords): QuestionKind<"guitar-chords", "reseat"> {
  const seatsOf = (pitches: (number | null)[]) => pitches.map((pitch) => (pitch === null ? null : noteName(pitch)));
  return ({ facts, replies, chosen }, width) => {
    const { verdict } = trialIn(facts.input, facts.window);
    const { neck, window } = verdict;
    const [before, seats] = [seatsOf(facts.seats), seatsOf(chosen?.value.seats ?? facts.seats)];
    const sketch = new Sketch(width, 170);
    drawGraph(sketch, { x: 0, y: 2, w: width, h: sketch.height - 4 }, { neck, window, seats, before }, steps, false);
    const stuck = named(neck.notes.at(-1) ?? "");
    const numberOf = (pitch: number | null): number => stringName(neck.strings, facts.seats.indexOf(pitch))[0];
    const [pitch, free] = [chosen?.value.pitch ?? 0, numberOf(null)];
    const pairs = replies.map(({ pitch }) => `${noteName(pitch)}: ${numberOf(pitch)}`).join(", ");
    return {
      sketch,
      prompt: words.prompt(stuck, free),
      description: `${narrateWindow(verdict, steps).description} ${words.pairs(pairs)}`,
      labels: replies.map(({ pitch }) => words.move(named(noteName(pitch)))),
      explanation: chosen && words.why(named(noteName(pitch)), stuck, numberOf(pitch), free)[chosen.reason],
    };
  };
}
