// Adds the screens of a picture that stands alone between two paragraphs.

import "./figure.js";
import "./question.js";
