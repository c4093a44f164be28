// A replay as the subject of a shared picture.

import type { Theme } from "../../draw/theme.js";
import type { Language } from "../../language/language.js";
import type { Scene } from "../../player/figure.js";
import { TONES } from "../../replay/picture/pane.js";
import { drawReplay, pictureLabel, usualPictures } from "../../replay/picture/picture.js";
import { planOf } from "../../replay/picture/plan.js";
import { clipped, short } from "../../replay/picture/text.js";
import type { Replay } from "../../replay/replay.js";
import { PLAYER_WORDS } from "../../replay/views/player.js";
import { REPLAY_WORDS } from "../../replay/words/index.js";
import type { Ends } from "../choices.js";
import type { Subject } from "../subject.js";
import { PUBLISH_WORDS } from "./words.js";

/** The room for a picture in a blog's usual column. */
export const COLUMN = 646;
/** One of our sentences is much like the last, so a GIF need not wait while it is read. */
const BRISK = 2.5;

interface Wanted extends Ends {
  caption: string;
  language: Language;
  theme: Theme;
  /** Whether the heading may quote the line that runs. */
  hasCode: boolean;
}

export function replaySubject(replay: Replay, { first, last, caption, language, theme, hasCode }: Wanted): Subject {
  const { sentences, lines } = planOf(replay);
  const [words, replayWords] = [PUBLISH_WORDS[language], REPLAY_WORDS[language]];
  const labels = usualPictures(replay, COLUMN).map((name) => pictureLabel(name, replayWords));
  const name = words.codeNames[replay.recording.language];
  const draw = (step: number, width: number): Scene => {
    const scene = drawReplay(replay, step, { width, language });
    const why = caption && !sentences.has(step) ? short(caption, Infinity) : scene.why;
    return { ...scene, why, description: replayWords.description(replayWords.list(labels, 0)) };
  };
  const taglineAt = (step: number): string => {
    const line = replay.recording.steps[step]?.line ?? 0;
    const code = hasCode && short(lines[line - 1]?.trim() ?? "", 200);
    return code ? clipped(words.line(line, code), COLUMN - 80, 12) : "";
  };
  return {
    title: "",
    understood: name,
    brief: name,
    caption: "",
    tones: TONES,
    theme,
    isFigure: true,
    isWindow: true,
    draw,
    taglineAt,
    speedAt: (step) => (sentences.has(step) ? 1 : BRISK),
    placeOf: (step) => PLAYER_WORDS[language].stepOf(step - first + 1, last - first + 1),
  };
}
