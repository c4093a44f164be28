import type { Figures } from "../../../player/problem.js";
import type { Words } from "../en.js";
import { blocksFigure } from "./blocks-figure.js";
import { cardsFigure } from "./cards-figure.js";
import { dealsFigure } from "./deals-figure.js";
import { distributionFigure } from "./distribution-figure.js";
import { growthFigure } from "./growth-figure.js";
import { outcomesFigure } from "./outcomes-figure.js";
import { stateFigure } from "./state-figure.js";
import { tableFigure } from "./table-figure.js";
import { treeFigure } from "./tree-figure.js";

export function figures({ steps: words, figures: own, play }: Words): Figures<"perfect-memory"> {
  return {
    outcomes: outcomesFigure(words, own),
    tree: treeFigure(words, own),
    table: tableFigure(words, own),
    blocks: blocksFigure(words, own),
    growth: growthFigure(words, own),
    distribution: distributionFigure(words, own),
    deals: dealsFigure(words, own),
    state: stateFigure(own),
    cards: cardsFigure(own, play),
  };
}
