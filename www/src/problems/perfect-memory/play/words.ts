// A figure downloads one language of these alone.

import en from "./words-en.js";
import ko from "./words-ko.js";

export type { PlayWords } from "./words-en.js";
export const PLAY_WORDS = { en, ko };
