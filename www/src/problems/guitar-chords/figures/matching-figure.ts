// Notes paired with strings inside one window, or why they cannot be.

import { Sketch } from "../../../draw/sketch.js";
import { mark } from "../../../language/marks.js";
import { isOn } from "../../../player/controller/settings.js";
import { type Figure, type Narration, ownSteps } from "../../../player/figure.js";
import type { FigureWords } from "../en.js";
import { named, stringName } from "../names.js";
import { lastOf, type Trial, trialOf, windowSliders } from "./trial.js";
import { drawGraph, fretOf, narrateWindow, placeOf, seatsBefore, type WindowState } from "./window-scene.js";

const MOST_STRINGS = 8;
const [HEADING, FOOTING] = [28, 22];

/** The graph, then each note's pairing, then the verdict. */
function stageAt({ verdict, seatings }: Trial, step: number, words: FigureWords): [WindowState, Narration] {
  const { neck, window, failure } = verdict;
  const narration = narrateWindow(verdict, words.steps);
  const paired = (count: number): string => `${words.paired} = ${mark("frets", count)} / ${neck.notes.length}`;
  const seating = seatings[step - 1];
  if (step === 0)
    return [
      { neck, window },
      { ...narration, why: words.graph, formula: paired(0) },
    ];
  if (seating)
    return [
      { ...seating, before: seatsBefore(seating, () => seatings[step - 2]) },
      narrateWindow(seating, words.steps),
    ];

  const state = { ...verdict, seats: seatings.at(-1)?.seats ?? [] };
  if (!failure) {
    const why = words.matched(neck.strings.length > neck.notes.length);
    return [state, { ...narration, why, formula: paired(seatings.length) }];
  }
  return [state, narration];
}

export function matchingFigure(words: FigureWords): Figure<"guitar-chords"> {
  return {
    steps: (data) => ownSteps(["windows", 1], ["matching", trialOf(data)?.seatings.length ?? 0], ["answer", 1]),
    draw(data, width, step) {
      const trial = trialOf(data);
      if (!trial) return words.badWindow;
      const { neck, window } = trial.verdict;
      if (neck.strings.length > MOST_STRINGS) return words.tooManyStrings(MOST_STRINGS);

      const [state, narration] = stageAt(trial, step, words);
      const sketch = new Sketch(width, Sketch.isNarrow(width) ? 200 : 230);
      const area = { x: 0, y: HEADING, w: width, h: sketch.height - HEADING - FOOTING };
      const places = drawGraph(sketch, area, state, words.steps, isOn(data.attributes["left-handed"]));
      const heading = window.width === 0 ? words.steps.openOnly : words.orOpen(placeOf(window, words.steps));
      sketch.text("window", [width / 2, 10], heading, { fill: "orange", quantity: "window", bold: true });
      const pairs = places.flatMap(({ x, y, w, h }, string) => {
        const isContested = state.failure?.reason === "crowded" && state.failure.strings.includes(string);
        const note = isContested ? undefined : state.seats?.[string];
        const [number, open] = stringName(neck.strings, string);
        // A paired string shows its fret beside its open note, where there is room for both.
        const hasRoom = width / neck.strings.length > 52;
        const text = note && hasRoom ? `${open}+${fretOf(state, string, note)}` : open;
        sketch.text(`open${string}`, [x + w / 2, y + h + 12], text, { size: 12, fill: "muted" });
        return note ? [`${named(note)}: ${words.steps.string(number, open)}`] : [];
      });
      return {
        ...narration,
        sketch,
        description: words.describeMatching(heading, pairs.join(", ")),
        // The neck repeats after an octave, so windows that start there cover every case.
        controls: windowSliders(data, window, Math.max(lastOf(window), 11 + Math.max(1, window.width)), words),
      };
    },
  };
}
