// A fingering whose fingers move 12 frets at a time: the notes stay, and the stretch changes.

import type { Action } from "../../../draw/sketch.js";
import { isOn } from "../../../player/controller/settings.js";
import type { Figure } from "../../../player/figure.js";
import type { FigureWords } from "../en.js";
import { listed, named, stringName } from "../names.js";
import { contestHolding, movesText } from "./holding.js";
import { FINGER, LAST_FRET, LongNeck, VACANT } from "./long-neck.js";
import { stretchFormula } from "./stretch.js";

const MOST_STRINGS = 8;

export function octavesFigure(words: FigureWords): Figure<"guitar-chords"> {
  return {
    draw(data, width) {
      const { neck, fingering } = contestHolding(data);
      if (neck.strings.length > MOST_STRINGS) return words.tooManyStrings(MOST_STRINGS);
      const { frets, sounds, low, high, stretch } = fingering;
      const long = new LongNeck(width, neck.strings, isOn(data.attributes["left-handed"]));
      const { sketch, board } = long;
      if (stretch > 0) board.span(low, high, `${words.steps.stretch} ${stretch}`, "stretch");

      const hold = (frets: readonly number[]): Action => ({ set: { moves: movesText(frets, "contest") } });
      for (const [string, fret] of frets.entries()) {
        const note = sounds[string] ?? "";
        const others = [fret - 12, fret + 12].filter((other) => other >= 0 && other <= LAST_FRET);
        for (const [index, other] of others.entries()) {
          const key = `other${string}.${index}`;
          sketch.target(key, long.place(key, string, other, note, VACANT), {
            label: `${words.play.string(...stringName(neck.strings, string))}: ${words.play.fret(other, named(note))}`,
            action: hold(frets.with(string, other)),
          });
        }
        long.place(`held${string}`, string, fret, note, FINGER);
      }

      const slide = (by: number): Action | undefined =>
        stretch > 0 && low + by >= 1 && high + by <= LAST_FRET
          ? hold(frets.map((fret) => fret && fret + by))
          : undefined;
      return {
        sketch,
        why: words.octaves,
        hint: words.pressOctave,
        formula: stretchFormula(fingering, words.steps),
        description: words.steps.describeFingering(frets.join(" "), listed(sounds)),
        controls: [
          { label: words.handDown, action: slide(-12) },
          { label: words.handUp, action: slide(12) },
        ],
      };
    },
  };
}
