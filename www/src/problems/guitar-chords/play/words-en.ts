import type { Preset } from "../../../core/generated/all.js";

const en = {
  tuning: "Tuning",
  otherTuning: "Other tuning",
  tunings: {
    standard: "Guitar, standard",
    "drop D": "Drop D",
    DADGAD: "DADGAD",
    "open G": "Open G",
    "open D": "Open D",
    "half-step down": "Half-step down",
    "seven-string": "Seven-string",
    bass: "Bass",
    ukulele: "Ukulele",
    "baritone ukulele": "Baritone ukulele",
    mandolin: "Mandolin",
    banjo: "Banjo",
  } satisfies Record<Preset["name"], string>,
  leftHanded: "Left-handed",
  hints: "Mark chord notes",
  strum: "Strum",
  clear: "Clear",
  reveal: "Show a best fingering",
  string: (number: number, note: string): string => `String ${number}, ${note}`,
  fret: (fret: number, note?: string): string => (fret === 0 ? "Open" : `Fret ${fret}`) + (note ? `, ${note}` : ""),
  sounding: "Sounding",
  stretch: "Your stretch",
  least: "Least",
  strays: (notes: string): string => `Not in the chord: ${notes}.`,
  missing: (notes: string): string => `Still missing: ${notes}.`,
  judgedBy: "Rules",
  rules: { contest: "Contest rules", guitar: "Real guitar" },
  about: {
    contest:
      "Every string is played. Find the least stretch. Muting (silencing) a string switches the rules to Real guitar.",
    guitar:
      "You may mute strings and use a capo, a clamp across one fret. Four fingers must be able to hold the shape, and its stretch is not scored.",
  },
  noContest:
    "This chord has more notes than there are strings, so the contest has no answer for it. A real player leaves some notes out.",
  mute: (string: string): string => `Mute: ${string}`,
  muteColumn: "mute",
  onFret: (fret: number): string => `fret ${fret}`,
  goals: {
    contest: "Press frets until every string plays a chord note and no chord note is missing.",
    guitar: "Press frets and mute strings until the chord sounds, or choose a shape below.",
  },
  wrongBass: (note: string): string => `The notes are right, but the lowest one should be ${note}.`,
  unplayable: "That is the chord, but four fingers cannot hold it within four frets.",
  playable: "✓ That is the chord, and a hand can hold it.",
  omitted: (notes: string): string => `It leaves out ${notes}, as players often do.`,
  capoPastLast: (capo: number, last: number): string =>
    `The capo is on fret ${capo}, but shapes may only go up to fret ${last}. Choose a higher “Up to fret”, or a lower capo.`,
  wider: (least: number): string => `That is the chord. Can you hold it with a stretch of ${least}?`,
  notLeast: "That is the chord. Can you hold it with less stretch?",
  best: "✓ That is the chord, and no fingering has less stretch.",
  shapes: "Shapes for a real guitar",
  shapesNote: "The most comfortable come first. Press one to put it on the neck and hear it.",
  capo: "Capo",
  noCapo: "No capo",
  capoAt: (fret: number): string => `Capo ${fret}`,
  fromCapo: "Frets count from the capo.",
  lastFret: "Last fret",
  upTo: (fret: number): string => `Up to fret ${fret}`,
  shape: (frets: string, fingers: string): string => `Frets ${frets}, fingers ${fingers}`,
};

export type PlayWords = typeof en;
export default en;
