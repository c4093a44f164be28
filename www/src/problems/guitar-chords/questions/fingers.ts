// Questions about one fingering: its notes, its stretch and its octaves.

import { Sketch, upTo } from "../../../draw/sketch.js";
import type { QuestionKind } from "../../../player/question.js";
import type { QuestionWords } from "../en.js";
import { CLOCK_HEIGHT, drawClock, drawWalk, endLooks } from "../figures/clock.js";
import { boardHeight, Fretboard } from "../figures/fretboard.js";
import { FINGER, LongNeck, VACANT } from "../figures/long-neck.js";
import { listed, named, noteName } from "../names.js";

/** A guitar's open notes. These questions are about frets, and any strings would do. */
const GUITAR = [4, 9, 2, 7, 11, 4];

export function noteQuestion({ note: words }: QuestionWords): QuestionKind<"guitar-chords", "note"> {
  return ({ facts: { open, fret }, replies, chosen }, width) => {
    const sketch = new Sketch(width, CLOCK_HEIGHT);
    const { from, steps } = chosen?.value ?? { from: open, steps: 0 };
    drawClock(sketch, endLooks(from, chosen?.value.to, chosen?.isRight));
    drawWalk(sketch, from, steps);
    const name = named(noteName(open));
    return {
      sketch,
      prompt: words.prompt(name, open, fret),
      description: words.description,
      labels: replies.map(({ to }) => named(noteName(to))),
      explanation:
        chosen && words.why(name, open, fret, named(noteName(chosen.value.to)), chosen.value.to)[chosen.reason],
    };
  };
}

export function stretchQuestion({ stretch: words, steps }: QuestionWords): QuestionKind<"guitar-chords", "stretch"> {
  return ({ facts: { frets, low, high }, replies, chosen }, width) => {
    const sketch = new Sketch(width, boardHeight(1, GUITAR.length, 28));
    const layout = { rows: [upTo(13)], height: sketch.height, isMirrored: false };
    const board = new Fretboard(sketch, GUITAR.map(noteName), layout);
    if (chosen) board.span(low, high, `${steps.stretch} ${chosen.isRight ? chosen.value : "?"}`, "stretch");
    const notes = GUITAR.map((open, string) => noteName(open + (frets[string] ?? 0)));
    for (const [string, note] of notes.entries()) board.hold(string, frets[string] ?? 0, note);
    return {
      sketch,
      prompt: words.prompt(frets.join(", ")),
      description: steps.describeFingering(frets.join(" "), listed(notes)),
      labels: replies.map(String),
      explanation: chosen && words.why(low, high, chosen.value)[chosen.reason],
    };
  };
}

export function octaveQuestion({ octave: words, steps }: QuestionWords): QuestionKind<"guitar-chords", "octave"> {
  const strings = GUITAR.slice(-3);
  return ({ facts, replies, chosen }, width) => {
    const { frets, stretch } = chosen?.value.after ?? facts;
    const neck = new LongNeck(width, strings.map(noteName), false);
    neck.board.span(Math.min(...frets), Math.max(...frets), `${steps.stretch} ${stretch}`, "stretch");
    const notes = strings.map((open, string) => noteName(open + (frets[string] ?? 0)));
    for (const [string, note] of notes.entries()) {
      const [fret = 0, first = 0] = [frets[string], facts.frets[string]];
      if (fret !== first) neck.place(`left${string}`, string, first, note, VACANT);
      neck.place(`held${string}`, string, fret, note, FINGER);
    }
    const moved = chosen?.value.fret;
    const reason = chosen?.isRight && moved === null ? "right-to-stay" : chosen?.reason;
    return {
      sketch: neck.sketch,
      prompt: words.prompt,
      description: steps.describeFingering(frets.join(" "), listed(notes)),
      labels: replies.map(({ fret }) => (fret === null ? words.none : steps.frets(fret, fret))),
      explanation: reason && words.why(moved ?? 0, facts.stretch, stretch)[reason],
    };
  };
}
