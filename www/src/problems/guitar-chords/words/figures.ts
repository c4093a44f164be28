import { mark } from "../../../language/marks.js";
import { counted } from "../../../language/numbers.js";
import type { PlayWords } from "../play/words.js";
import type { Words } from "./en.js";

const en = {
  bestFingering: (stretch: number): string =>
    stretch === 0
      ? `Each circle is a note of the chord. The ${mark("frets", "open strings")} already play it, so no finger is needed. Press frets to try another way.`
      : `Each circle is a note of the chord. The ${mark("frets", "filled ones")} play it within ${mark("stretch", counted(stretch, "fret"))}, the least possible. Press frets to try another way.`,
  easyShape: `Each circle is a note of the chord. The ${mark("frets", "filled ones")} are a shape that a hand can hold. Press frets to try another, or an open string to mute it.`,
  showShape: "Show an easy shape",

  fret: "Fret",
  hearNote: "Hear it",
  unpressed: (note: string, pitch: number): string =>
    `The string is open, so it plays its own note, ${mark("frets", note)}, which is number ${pitch}. Press a fret to move round the clock.`,
  pressed: (fret: number, open: string, note: string): string =>
    `Fret ${fret} moves ${mark("walk", counted(fret, "step"))} clockwise from ${open}, and lands on ${mark("frets", note)}.`,
  lap: "Twelve of the steps make a full circle.",
  describeClock: (open: string, fret: number, note: string): string =>
    `The twelve notes on a clock. On a string tuned to ${open}, fret ${fret} plays ${note}.`,

  octaves: `A dashed circle plays the same note as the ${mark("frets", "filled one")} on its string, 12 frets away. Press it to move there, and watch the ${mark("stretch", "stretch")}.`,
  handDown: "All down 12",
  handUp: "All up 12",

  firstFret: "First fret",
  width: "Width",
  narrower: "A narrower window works too. Can you find it?",
  badWindow: "Write the window as frets from 1 to 23, at most 12 wide, such as 5-7. Write 0 for open strings alone.",
  tooManyStrings: (most: number): string => `This figure has room for up to ${most} strings.`,

  orOpen: (frets: string): string => `${frets}, or open`,
  graph: `A line joins a note to each string that can play it, open or inside the ${mark("window", "window")}. A string plays one note at a time, so each note needs a different string.`,
  matched: (hasSpare: boolean): string =>
    `Each note is ${mark("frets", "paired")} with a different string, so the chord fits in this ${mark("window", "window")}.${hasSpare ? " A string left over repeats any chord note that it can play." : ""}`,
  paired: "notes paired",
  shortage: (notes: number, strings: number): string =>
    `${mark("missing", counted(notes, "note"))} > ${mark("missing", counted(strings, "string"))}`,
  silence: (string: number): string => `chord notes on ${mark("missing", `string ${string}`)} = 0`,
  describeMatching: (window: string, pairs: string): string =>
    `Notes joined to the strings that can play them. ${window}. Pairs: ${pairs || "none"}.`,

  diagram: `The upright lines are strings. Press each ${mark("frets", "dot")} with the finger that it numbers: 1 is the index finger. Play a string marked ○ open, and skip one marked ×.`,
  hear: (chord: string): string => `Hear ${chord}`,
  nextShape: "Another shape",
  describeDiagram: (chord: string, frets: string, notes: string): string =>
    `A chord diagram for ${chord}: frets ${frets}, sounding ${notes || "nothing"}.`,
};

export type OwnWords = typeof en;
/** The figures' own words, with those of the walk-through and of Play. */
export type FigureWords = OwnWords & { steps: Words; play: PlayWords };
export default en;
