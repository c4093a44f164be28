import type { Language } from "../../language/language.js";
import en, { type ReplayWords } from "./en.js";
import ko from "./ko.js";

export const REPLAY_WORDS: Record<Language, ReplayWords> = { en, ko };
