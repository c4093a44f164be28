import type { Definition } from "../../player/controller/controller.js";
import { withWords } from "../../player/problem.js";

const definition: Definition<"guitar-chords"> = {
  id: "guitar-chords",
  title: "GuitarChords",
  order: 3,
  kind: "words",
  examples: [
    { strings: "E A D G B E", chord: "Cmaj7" },
    { strings: "E A D G B E", chord: "A9" },
    { strings: "E A D G B E", chord: "E G# B" },
    { strings: "D A D G A D", chord: "D G A" },
    { strings: "E F", chord: "F# D#" },
    { strings: "ukulele", chord: "Bm7" },
    { strings: "E A D G B E", chord: "C D E F# G# A#" },
  ],
  tones: {
    frets: "blue",
    stretch: "orange",
    window: "orange",
    width: "orange",
    missing: "red",
    best: "green",
    path: "purple",
    walk: "orange",
  },
  extras: ["capo", "last-fret", "left-handed", "rules", "hints", "window"],
  remembered: ["rules", "capo"],
  source: { round: "SRM 389", number: 8545 },
  difficulty: 2,
  poster: { figure: "fretboard", chord: "C" },
  isJudged: true,
  figures: {
    names: ["fretboard", "window", "matching", "diagram", "clock", "octaves", "search"],
    game: "fretboard",
  },
  load: withWords(() => import("./content.js"), { en: () => import("./en.js"), ko: () => import("./ko.js") }),
};

export default definition;
