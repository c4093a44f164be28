import type { Exercise } from "../../player/exercise.js";
import type { Words } from "./en.js";
import { figures } from "./figures/index.js";

export function exercise(words: Words): Exercise<"guitar-chords"> {
  return { ...words.exercise, figure: figures(words).fretboard, showsAnswer: true };
}
