// Adds the screens of a whole widget.

import { screens } from "../controller/controller.js";
import css from "../styles/layout.css?inline";
import { draw } from "./draw.js";
import { explain } from "./explain.js";
import { play } from "./play.js";

for (const [name, screen] of Object.entries({ explain, play, draw })) screens.set(name, { css, ...screen });
