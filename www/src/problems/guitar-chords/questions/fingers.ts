// Questions about one fingering: its notes, its stretch and its octaves. questions.rs says what their numbers mean.

import { Sketch, upTo } from "../../../draw/sketch.js";
import type { QuestionKind } from "../../../player/question.js";
import { CLOCK_HEIGHT, drawClock, drawWalk, endLooks } from "../figures/clock.js";
import { boardHeight, Fretboard } from "../figures/fretboard.js";
import { FINGER, LongNeck, VACANT } from "../figures/long-neck.js";
import { listed, named, noteName } from "../names.js";
import type { QuestionWords } from "./words.js";

/** A guitar's open notes. These questions are about frets, and any strings would do. */
const GUITAR = [4, 9, 2, 7, 11, 4];

export function noteQuestion({ note: words }: QuestionWords): QuestionKind {
  return ({ facts: [open = 0, fret = 0], replies, chosen }, width) => {
    const sketch = new Sketch(width, CLOCK_HEIGHT);
    const [from = open, steps = 0] = chosen?.evidence ?? [];
    const [to] = chosen?.values ?? [];
    drawClock(sketch, endLooks(from, to, chosen?.isRight));
    drawWalk(sketch, from, steps);
    const name = named(noteName(open));
    return {
      sketch,
      prompt: words.prompt(name, open, fret),
      description: words.description,
      labels: replies.map(([pitch = 0]) => named(noteName(pitch))),
      explanation: chosen && words.why(name, open, fret, named(noteName(to ?? 0)), to ?? 0)[chosen.reason],
    };
  };
}

export function stretchQuestion({ stretch: words, steps }: QuestionWords): QuestionKind {
  return ({ facts: frets, replies, chosen }, width) => {
    const sketch = new Sketch(width, boardHeight(1, GUITAR.length, 28));
    const layout = { rows: [upTo(13)], height: sketch.height, isMirrored: false };
    const board = new Fretboard(sketch, GUITAR.map(noteName), layout);
    const [low = 0, high = 0] = chosen?.evidence ?? [];
    const [value = 0] = chosen?.values ?? [];
    if (chosen) board.span(low, high, `${steps.stretch} ${chosen.isRight ? value : "?"}`, "stretch");
    const notes = GUITAR.map((open, string) => noteName(open + (frets[string] ?? 0)));
    for (const [string, note] of notes.entries()) board.hold(string, frets[string] ?? 0, note);
    return {
      sketch,
      prompt: words.prompt(frets.join(", ")),
      description: steps.describeFingering(frets.join(" "), listed(notes)),
      labels: replies.map(String),
      explanation: chosen && words.why(low, high, value)[chosen.reason],
    };
  };
}

export function octaveQuestion({ octave: words, steps }: QuestionWords): QuestionKind {
  const strings = GUITAR.slice(-3);
  return ({ facts, replies, chosen }, width) => {
    const shown = chosen?.evidence ?? facts;
    const [frets, before = 0, after = 0] = [shown.slice(0, 3), facts[3], shown[3]];
    const neck = new LongNeck(width, strings.map(noteName), false);
    neck.board.span(Math.min(...frets), Math.max(...frets), `${steps.stretch} ${after}`, "stretch");
    const notes = strings.map((open, string) => noteName(open + (frets[string] ?? 0)));
    for (const [string, note] of notes.entries()) {
      const [fret = 0, first = 0] = [frets[string], facts[string]];
      if (fret !== first) neck.place(`left${string}`, string, first, note, VACANT);
      neck.place(`held${string}`, string, fret, note, FINGER);
    }
    const [moved] = chosen?.values ?? [];
    const reason = chosen?.isRight && moved === undefined ? "right-to-stay" : chosen?.reason;
    return {
      sketch: neck.sketch,
      prompt: words.prompt,
      description: steps.describeFingering(frets.join(" "), listed(notes)),
      labels: replies.map(([fret]) => (fret === undefined ? words.none : steps.frets(fret, fret))),
      explanation: reason && words.why(moved ?? 0, before, after)[reason],
    };
  };
}
