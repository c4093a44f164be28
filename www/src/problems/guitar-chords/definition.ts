import type { Definition } from "../../player/controller/controller.js";
import { withWords } from "../../player/problem.js";

const WORDS = { en: () => import("./words/en.js"), ko: () => import("./words/ko.js") };
const FIGURE_WORDS = { en: () => import("./words/figures.js"), ko: () => import("./words/ko-figures.js") };
const PLAY_WORDS = { en: () => import("./play/words-en.js"), ko: () => import("./play/words-ko.js") };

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
  explainer: withWords(() => import("./explainer.js"), WORDS),
  figures: {
    names: ["fretboard", "window", "matching", "diagram", "clock", "octaves", "search"],
    game: "fretboard",
    load: withWords(() => import("./figures/index.js"), WORDS, FIGURE_WORDS, PLAY_WORDS),
  },
  listings: () => import("./listings/index.js"),
  questions: withWords(() => import("./questions/index.js"), WORDS),
  article: () => import("./words/article.js"),
  exercise: () => import("./solve/index.js"),
  panels: {
    details: () => import("./details.js"),
    play: () => import("./play/index.js"),
    position: () => import("./play/position.js"),
  },
};

export default definition;
