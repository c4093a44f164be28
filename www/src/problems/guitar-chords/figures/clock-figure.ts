// One string under the clock of notes: pressing fret k walks k steps round it.

import { Sketch } from "../../../draw/sketch.js";
import { mark } from "../../../language/marks.js";
import { isOn } from "../../../player/controller/settings.js";
import { type Figure, ownSteps } from "../../../player/figure.js";
import type { FigureWords } from "../en.js";
import { NOTE_NAMES, named } from "../names.js";
import { CLOCK_HEIGHT, drawClock, drawWalk, endLooks } from "./clock.js";
import { Fretboard, rowsTo } from "./fretboard.js";
import { contestHolding, movesText, strumming } from "./holding.js";

const [LAST_FRET, ROW_HEIGHT] = [23, 68];

export function clockFigure(words: FigureWords): Figure<"guitar-chords"> {
  return {
    steps: ({ solution }) => ({ ...ownSteps(["strings", solution.frets.length]), usual: 0 }),
    draw(data, width, string) {
      const { neck, fingering, keys } = contestHolding(data);
      const [fret = 0, key = 0, open = ""] = [fingering.frets[string], keys[string], neck.strings[string]];
      const [from, to] = [(key - fret) % 12, key % 12];
      const names = NOTE_NAMES.with(from, open);
      const note = named(names[to] ?? "");

      const last = Math.max(LAST_FRET, fret);
      const rows = rowsTo(last, width, 24);
      const sketch = new Sketch(width, CLOCK_HEIGHT + rows.length * ROW_HEIGHT);
      drawClock(sketch, endLooks(from, to), names);
      drawWalk(sketch, from, fret);

      const isMirrored = isOn(data.attributes["left-handed"]);
      const board = new Fretboard(sketch, [open], {
        rows,
        top: CLOCK_HEIGHT,
        height: rows.length * ROW_HEIGHT,
        isMirrored,
      });
      const nameAt = (place: number): string => names[(from + place) % 12] ?? "";
      board.marks(
        (_, place) => (place === fret ? undefined : nameAt(place)),
        () => true,
      );
      board.hold(0, fret, nameAt(fret));
      const press = (place: number) => ({ set: { moves: movesText(fingering.frets.with(string, place), "contest") } });
      for (const place of rows.flat()) {
        const label = words.play.fret(place, named(nameAt(place)));
        sketch.target(`fret${place}`, board.cell(0, place), { label, pressed: place === fret, action: press(place) });
      }

      const walk = `${words.pressed(fret, named(open), note)}${fret >= 12 ? ` ${words.lap}` : ""}`;
      return {
        sketch,
        why: fret === 0 ? words.unpressed(note, to) : walk,
        hint: fret === 0 ? words.pressFret : undefined,
        formula: `(${from} + ${mark("walk", fret)}) mod 12 = ${mark("frets", to)}`,
        description: words.describeClock(named(open), fret, note),
        controls: [
          { label: words.fret, value: fret, min: 0, max: last, slide: press },
          { label: words.hearNote, action: strumming([key]) },
        ],
      };
    },
  };
}
