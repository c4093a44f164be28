import { readExercise } from "../../tools/lib/ladders.js";

/** The largest word on one `line` of an exercise's inputs, by `sizeOf`. That is the limit which its statement gives. */
export function largestOn(id, name, line, sizeOf = Number) {
  const words = readExercise(id, name).file.tests.flatMap(({ input }) => input.split("\n")[line].split(" "));
  return Math.max(...words.map(sizeOf));
}
