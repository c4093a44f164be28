// A window to drag along the neck, with whether the chord fits in it.

import type { Figure } from "../../../player/figure.js";
import type { FigureWords } from "../en.js";
import { Fretboard } from "./fretboard.js";
import { drawNotes } from "./notes.js";
import { stageFor } from "./stage.js";
import { bestWindow, lastOf, moveTo, trialOf, windowSliders } from "./trial.js";
import { drawWindow, narrateWindow } from "./window-scene.js";

export function windowFigure(words: FigureWords): Figure<"guitar-chords"> {
  return {
    draw(data, width) {
      const trial = trialOf(data);
      if (!trial) return words.badWindow;
      const { verdict, sounds } = trial;
      const { neck, window, failure } = verdict;
      const high = Math.max(lastOf(window), lastOf(bestWindow(data)));
      const { sketch, layout } = stageFor(width, neck.strings.length, high, data.attributes);
      const board = new Fretboard(sketch, neck.strings, layout);
      drawWindow(board, { ...verdict, seats: sounds }, `${words.steps.width} ${window.width} ${failure ? "✗" : "✓"}`);
      const missing = failure?.reason === "crowded" ? failure.notes : [];
      const below = { ...board.rest, y: board.rest.y + 5, h: board.rest.h - 6 };
      drawNotes(sketch, below, neck.notes, failure ? [] : neck.notes, missing);

      const last = Math.max(...layout.rows.flat());
      const size = Math.max(1, window.width);
      for (const row of layout.rows) {
        const [first = 0] = row;
        const action = (x: number) => {
          const middle = first + row.length * (layout.isMirrored ? 1 - x : x);
          return moveTo(Math.round(middle - size / 2), size, last);
        };
        sketch.target(`row${first}`, board.area(first, row.at(-1)), { action, drags: true, quantity: "window" });
      }

      const narration = narrateWindow(verdict, words.steps);
      const comparison = window.width > data.solution.answer ? words.narrower : words.steps.narrowest;
      return {
        ...narration,
        sketch,
        why: failure ? narration.why : `${narration.why} ${comparison}`,
        controls: windowSliders(data, window, last, words),
      };
    },
  };
}
