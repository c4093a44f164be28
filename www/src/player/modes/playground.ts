// Adds the screens of a whole widget.

import "./draw.js";
import "./explain.js";
import "./play.js";
