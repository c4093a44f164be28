// The ways to show a problem.

import { draw } from "./draw.js";
import { explain } from "./explain.js";
import { figure } from "./figure.js";
import { play } from "./play.js";
import { question } from "./question.js";

/** In the order of their tabs. The first is the default. */
export const MODES = [explain, play, draw, question, figure] as const;
