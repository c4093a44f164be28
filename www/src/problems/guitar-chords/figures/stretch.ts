import type { Fingering } from "../../../core/generated/all.js";
import { mark } from "../../../language/marks.js";
import type { StepWords } from "../en.js";

export function stretchFormula({ low, high, stretch }: Fingering, words: StepWords): string {
  const sum = stretch === 0 ? "" : `${mark("frets", high)} − ${mark("frets", low)} + 1 = `;
  return `${mark("stretch", words.stretch)} = ${sum}${mark("stretch", stretch)}`;
}
