// Adds every screen at once, for a page that should not wait for one.

import "./draw.js";
import "./explain.js";
import "./figure.js";
import "./play.js";
import "./question.js";
