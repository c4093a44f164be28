// Adds the screens of a picture that stands alone between two paragraphs.

import { screens } from "../controller/controller.js";
import css from "../styles/figure.css?inline";
import { figure } from "./figure.js";
import { question } from "./question.js";

for (const [name, screen] of Object.entries({ figure, question })) screens.set(name, { css, ...screen });
