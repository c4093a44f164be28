import type { Figures } from "../../../player/problem.js";
import type { Words } from "../en.js";
import { doublingFigure } from "./doubling-figure.js";
import { overflowFigure } from "./overflow-figure.js";
import { powersFigure } from "./powers-figure.js";
import { sharesFigure } from "./shares-figure.js";
import { shiftFigure } from "./shift-figure.js";
import { bitsFigure, errorFigure, piecesFigure } from "./terms-figures.js";

export function figures({ steps, figures: own }: Words): Figures<"approximate-division"> {
  const wording = { words: steps, own };
  return {
    powers: powersFigure(wording),
    pieces: piecesFigure(wording),
    bits: bitsFigure(wording),
    error: errorFigure(wording),
    shift: shiftFigure(wording),
    shares: sharesFigure(wording),
    overflow: overflowFigure(wording),
    doubling: doublingFigure(wording),
  };
}
