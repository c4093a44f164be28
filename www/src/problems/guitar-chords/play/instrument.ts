// The neck that a widget's attributes describe, and the verdict on it. Play and the figures share these.

import { callCore } from "../../../core/api.js";
import { type Attempt, attempt } from "../../../core/errors.js";
import type { Instrument, Rules } from "../../../core/generated/all.js";
import type { Fields, Input } from "../../../core/types.js";
import { mark } from "../../../language/marks.js";
import type { Changes } from "../../../player/controller/store.js";
import type { PlayWords } from "../en.js";
import { listed, named } from "../names.js";

export const MUTED = -1;

/** A fret that an attribute names. Text that names none gives its error. */
export function fretIn(text: string | undefined): Attempt<number> | undefined {
  return text ? attempt(() => callCore("guitar-chords", (core) => core.readFret(text))) : undefined;
}

export function instrumentOf(input: Input, { rules = "", capo, moves }: Fields): Instrument {
  return callCore("guitar-chords", (core) => core.instrument(input, rules, fretIn(capo)?.value ?? 0, moves));
}

export function movesOf(frets: readonly number[], rules: Rules): number[] {
  return callCore("guitar-chords", (core) => core.movesOf(Int8Array.from(frets), rules));
}

/** The attributes that hold `frets` under `rules`. A muted string is for a real guitar, so it changes to those. */
export function holding(
  instrument: Instrument,
  frets: readonly number[],
  attributes: Fields,
  rules: Rules = frets.includes(MUTED) ? "guitar" : instrument.rules,
): Changes {
  // An old link may have a capo that only its shapes used. It must not jump onto the neck under a mute.
  const capo = rules === instrument.rules ? (attributes.capo ?? null) : null;
  // Moves alone mean the contest's rules.
  return { moves: movesOf(frets, rules).join(".") || null, rules: rules === "guitar" || capo ? rules : null, capo };
}

/** What to say of the frets that are held, and whether they are right. The text marks its quantities. */
export function verdict(
  { contest, voicing }: Instrument,
  words: PlayWords,
  tellsLeast = true,
): [text: string, isRight: boolean] {
  const { shape, strays, wrongBass, omitted, playable } = voicing;
  const missing = contest?.fingering.missing ?? voicing.missing;
  const wrong = [...new Set(strays.map((string) => shape.notes[string] ?? ""))];
  const faults = [
    wrong.length > 0 && words.strays(mark("missing", listed(wrong, ", "))),
    missing.length > 0 && words.missing(mark("missing", listed(missing, ", "))),
  ].filter(Boolean);
  if (faults.length > 0) return [faults.join(" "), false];
  if (contest?.standing === "best") return [words.best, true];
  if (contest) return [tellsLeast ? words.wider(contest.least) : words.notLeast, false];
  if (wrongBass) return [words.wrongBass(named(wrongBass)), false];
  if (!playable) return [words.unplayable, false];
  return [`${words.playable} ${omitted.length > 0 ? words.omitted(listed(omitted, ", ")) : ""}`, true];
}
