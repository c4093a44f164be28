import type { Figures } from "../../../player/problem.js";
import type { Words } from "../en.js";
import { gameFigure } from "./game.js";
import { graphFigure } from "./graph.js";
import { maskFigure } from "./mask.js";
import { nimFigure } from "./nim.js";
import { runsFigure } from "./runs.js";
import { mexFigure, piecesFigure, rulesFigure, stripsFigure, xorFigure } from "./values.js";

export function figures(all: Words): Figures<"little-squares"> {
  const { steps: words, figures: own, play } = all;
  return {
    board: gameFigure(all),
    rules: rulesFigure(words, own),
    strips: stripsFigure(words, own),
    graph: graphFigure(own),
    heaps: nimFigure(false, own, play),
    nim: nimFigure(true, own, play),
    mex: mexFigure(words, own),
    xor: xorFigure(words, own),
    mask: maskFigure(words, own),
    pieces: piecesFigure(words),
    runs: runsFigure(words, own),
  };
}
