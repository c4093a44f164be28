// The problem's English. Its type says what ko.ts must have.

import type {
  CountReason,
  Fit,
  FitsReason,
  NoteReason,
  OctaveReason,
  Preset,
  ReseatReason,
  StretchReason,
} from "../../core/generated/all.js";
import type { ChapterName } from "../../core/types.js";
import { mark } from "../../language/marks.js";
import { counted, whole } from "../../language/numbers.js";
import type { ExerciseWords } from "../../player/exercise.js";
import type { Article, ErrorWords } from "../../player/problem.js";
import type { Reasons } from "../../player/question.js";

const stretch = (value: number): string => mark("stretch", value);

const steps = {
  labels: { strings: "Strings", chord: "Chord" },
  answerLabel: "Least stretch (contest)",
  chapters: {
    idea: "The idea",
    choices: "The choices",
    search: "Trying them all",
    refinement: "Trying fewer",
    windows: "Sliding a window",
    matching: "Matching",
    answer: "The answer",
  } satisfies Record<ChapterName<"guitar-chords">, string>,
  understood: (strings: string, notes: string): string => `strings ${strings}; notes ${notes}`,
  evidence: (frets: number): string => (frets === 0 ? "every string is open" : frets === 1 ? "fret" : "frets"),

  string: (number: number, note: string): string => `string ${number} (${note})`,
  stretch: "stretch",
  width: "width",
  mustSound: "Notes to play",
  bestPlays: "The best so far plays",
  best: "Best so far",
  tried: (count: number, total: number): string => `${whole(count)} of ${whole(total)} tried`,
  triedSoFar: "tried",
  sounding: "notes played",
  usable: "strings with a chord note",
  spare: "strings left over",
  perString: "Choices on each string",
  everyOctave: "combinations before",
  refined: "combinations now",
  notes: "notes",
  playedBy: "played by",
  strings: "strings",

  idea: "Only the marked frets play a chord note. A finger, or the whole hand, plays the same notes 12 frets lower, so frets 0 to 23 always hold a best fingering.",
  choices: {
    first: (string: string, choices: number): string =>
      `On ${string}, each chord note occurs twice in frets 0 to 23, which gives ${mark("frets", `${choices} choices`)}.`,
    second: (string: string, choices: number): string =>
      `Any of those goes with any of the ${mark("frets", `${choices} choices`)} on ${string}, so we multiply.`,
    next: (string: string, before: number, now: number): string =>
      `With ${mark("frets", string)}, the ${whole(before)} combinations so far become ${whole(now)}.`,
    last: (strings: number, choices: number, total: number): string =>
      `Each of the ${strings} strings has ${mark("frets", `${choices} choices`)}, and any can go together. That makes ${whole(total)} combinations to try.`,
  },
  incomplete: (frets: string, notes: string): string =>
    `With frets ${frets}, no string plays ${mark("missing", notes)}, so this combination is not the chord.`,
  firstFound: (value: number): string =>
    `This is the first combination that plays every chord note. Its stretch, over the pressed frets only, is ${stretch(value)}: the ${mark("best", "best so far")}.`,
  better: (value: number, best: number): string =>
    `Every chord note is played, and a stretch of ${stretch(value)} is less than ${mark("best", best)}, so this is the new best.`,
  noBetter: (frets: string, value: number, best: number): string =>
    `With frets ${frets}, every chord note is played, but a stretch of ${stretch(value)} is no less than ${mark("best", best)}.`,
  skipped: (incomplete: number, noBetter: number): string =>
    noBetter === 0
      ? `We pass over ${counted(incomplete, "combination")} ${mark("missing", "with a note missing")}.`
      : incomplete === 0
        ? `We pass over ${counted(noBetter, "combination")} with no smaller stretch.`
        : `We pass over ${whole(incomplete + noBetter)} combinations: ${mark("missing", `${whole(incomplete)} with a note missing`)}, and ${whole(noBetter)} with no smaller stretch.`,
  stillBest: `The picture still shows the ${mark("best", "best so far")}.`,
  refinement:
    "We can try fewer. Choose each string’s note, and then which string has the lowest fret. The others stay open if they can, or take their first fret from there up.",
  lowest: (string: string, fret: number, moved: number, value: number): string =>
    `Take fret ${fret} on ${string} as the lowest: ${
      moved === 0
        ? "no finger has a smaller fret number, so none moves"
        : `${counted(moved, "finger")} with a smaller fret number ${moved === 1 ? "moves" : "move"} up 12 frets`
    }, and the stretch is ${stretch(value)}.`,

  windowIdea: `The fingers of a fingering with stretch w lie in a ${mark("window", "window")} of w frets in a row. So try windows, narrowest first, and ask of each whether the chord fits in it.`,
  openOnly: "Open strings alone",
  frets: (from: number, to: number): string => (from === to ? `Fret ${from}` : `Frets ${from} to ${to}`),
  silent: (strings: string[]): string =>
    `${mark("missing", strings.length > 2 ? `${strings.length} strings` : strings.join(" and "))} ${strings.length === 1 ? "has" : "have"} no chord note here, and no string may be left out.`,
  unreachable: (note: string): string => `no string can play ${mark("missing", note)} here.`,
  crowded: (notes: string, strings: number): string =>
    `The notes ${mark("missing", notes)} need a string each, but only ${strings === 1 ? "one string" : `${strings} strings`} can play any of them here.`,
  shortage: (notes: number, strings: number): string =>
    `${mark("missing", counted(notes, "note"))} > ${mark("missing", counted(strings, "string"))}`,
  fits: "the chord fits. Every string can play a chord note, and each note can be given a different string.",
  narrowest: `No narrower ${mark("window", "window")} works.`,
  seat: (note: string, string: string): string =>
    `${mark("frets", note)} takes ${string}, which can play it and has no note yet.`,
  reseat: (note: string, string: string, moved: string): string =>
    `Every string that can play ${mark("frets", note)} is taken. Moving ${moved} frees ${string} for ${note}, and such a chain of moves is called an ${mark("path", "augmenting path")}.`,
  fill: "Every chord note now has a string. The strings left over may repeat any chord note that they can play.",
  answer: (value: number): string =>
    value === 0
      ? `The open strings already play the chord. Nothing is pressed, so the stretch is ${stretch(0)}.`
      : `This fingering plays the whole chord within ${mark("stretch", counted(value, "fret"))}, and no fingering needs fewer.`,

  describeNeck: (notes: string): string => `A fretboard with ${notes} marked on every string.`,
  describeFingering: (frets: string, notes: string): string =>
    `A fretboard with frets ${frets} held, sounding ${notes}.`,
  describeWindow: (reach: string): string => `A window on a fretboard. What each string can play: ${reach}.`,
};

const figures = {
  bestFingering: (stretch: number): string =>
    stretch === 0
      ? `Each circle is a note of the chord. The ${mark("frets", "open strings")} already play it, so no finger is needed.`
      : `Each circle is a note of the chord. The ${mark("frets", "filled ones")} play it within ${mark("stretch", counted(stretch, "fret"))}, the least possible.`,
  easyShape: `Each circle is a note of the chord. The ${mark("frets", "filled ones")} are a shape that a hand can hold.`,
  pressFrets: {
    contest: "Press frets to try another way.",
    guitar: "Press frets to try another, or an open string to mute it.",
  },
  showShape: "Show an easy shape",

  fret: "Fret",
  hearNote: "Hear it",
  unpressed: (note: string, pitch: number): string =>
    `The string is open, so it plays its own note, ${mark("frets", note)}, which is number ${pitch}.`,
  pressFret: "Press a fret to move round the clock.",
  pressed: (fret: number, open: string, note: string): string =>
    `Fret ${fret} moves ${mark("walk", counted(fret, "step"))} clockwise from ${open}, and lands on ${mark("frets", note)}.`,
  lap: "Twelve of the steps make a full circle.",
  describeClock: (open: string, fret: number, note: string): string =>
    `The twelve notes on a clock. On a string tuned to ${open}, fret ${fret} plays ${note}.`,

  octaves: `A dashed circle plays the same note as the ${mark("frets", "filled one")} on its string, 12 frets away.`,
  pressOctave: `Press it to move there, and watch the ${mark("stretch", "stretch")}.`,
  handDown: "All down 12",
  handUp: "All up 12",

  firstFret: "First fret",
  width: "Width",
  narrower: "A narrower window works too. Can you find it?",
  badWindow: "Write the window as frets from 1 to 23, at most 12 wide, such as 5-7. Write 0 for open strings alone.",
  tooManyStrings: (most: number): string => `This figure has room for up to ${most} strings.`,

  orOpen: (frets: string): string => `${frets}, or open`,
  graph: `A line joins a note to each string that can play it, open or inside the ${mark("window", "window")}. A string plays one note at a time, so each note needs a different string.`,
  matched: (hasSpare: boolean): string =>
    `Each note is ${mark("frets", "paired")} with a different string, so the chord fits in this ${mark("window", "window")}.${hasSpare ? " A string left over repeats any chord note that it can play." : ""}`,
  paired: "notes paired",
  describeMatching: (window: string, pairs: string): string =>
    `Notes joined to the strings that can play them. ${window}. Pairs: ${pairs || "none"}.`,

  diagram: `The upright lines are strings. Each ${mark("frets", "dot")} has the number of the finger that goes there: 1 is the index finger. Play a string marked ○ open, and skip one marked ×.`,
  hear: (chord: string): string => `Hear ${chord}`,
  nextShape: "Another shape",
  describeDiagram: (chord: string, frets: string, notes: string): string =>
    `A chord diagram for ${chord}: frets ${frets}, sounding ${notes || "nothing"}.`,
};

const play = {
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
  revealBriefly: "Answer",
  string: (number: number, note: string): string => `String ${number}, ${note}`,
  fret: (fret: number, note?: string): string => (fret === 0 ? "Open" : `Fret ${fret}`) + (note ? `, ${note}` : ""),
  strays: (notes: string): string => `Not in the chord: ${notes}.`,
  missing: (notes: string): string => `Still missing: ${notes}.`,
  judgedBy: "Rules",
  rules: { contest: "Contest rules", guitar: "Real guitar" },
  about: {
    contest:
      "Every string is played. Find the least stretch. Press a string’s name to mute (silence) it, which switches the rules to Real guitar.",
    guitar:
      "You may mute a string by pressing its name, and use a capo, a clamp across one fret. Four fingers must be able to hold the shape, and its stretch is not scored.",
  },
  noContest:
    "This chord has more notes than there are strings, so the contest has no answer for it. A real player leaves some notes out.",
  mute: (string: string): string => `Mute: ${string}`,
  muteColumn: "mute",
  goals: {
    contest: "Play all the chord’s notes, and no others.",
    guitar: "Choose frets and mute strings until the chord sounds.",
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

const position = {
  yours: "Yours",
  best: "A best one",
  notTheChord: (least: number): string =>
    `Your fingering is not the chord yet. The least stretch that plays it is ${least}.`,
  wider: (stretch: number, least: number): string =>
    `Your fingering has a stretch of ${stretch}. The least is ${least}.`,
  equal: (least: number): string => `Your fingering has the least stretch there is: ${least}.`,
  guitar:
    "You played by a real guitar’s rules. The walk-through answers the contest’s question instead, where every string is played and there is no capo. Both diagrams count frets from the start of the neck.",
};

const details = {
  title: (count: string, stretch: number): string =>
    `${count} ${count === "1" ? "fingering has" : "fingerings have"} a stretch of ${stretch}`,
  first: (shown: number): string => `These are the first ${shown}. `,
  note: "The same fingering 12 frets higher is not counted again. The contest does not ask whether a hand can hold these. The Play tab shows shapes that a real hand can hold.",
  frets: (frets: string): string => `Frets ${frets}`,
};

const questions = {
  note: {
    prompt: (open: string, pitch: number, fret: number): string =>
      `A string’s open note is ${open}, number ${pitch}. Which note does it play at fret ${fret}?`,
    description: "The twelve notes on a clock, from C at 0 to B at 11.",
    why: (open: string, from: number, fret: number, note: string, to: number): Reasons<NoteReason> => ({
      right: `(${from} + ${fret}) mod 12 = ${to}, which is ${mark("frets", note)}.`,
      "counted-open": `That is only ${fret - 1} steps. The open note is fret 0, so start counting at the note after ${open}.`,
      backwards: `That is ${fret} steps the wrong way. A higher fret adds to the note’s number, so go clockwise.`,
      "from-c": `That is ${fret} steps from C. Start from this string’s own note, ${open}.`,
    }),
  },
  stretch: {
    prompt: (frets: string): string => `What is the stretch of the fingering ${frets}?`,
    why: (low: number, high: number, value: number): Reasons<StretchReason> => ({
      right: `The fingers cover frets ${low} to ${high}, and ${high} − ${low} + 1 = ${stretch(value)}.`,
      "one-end": `That is ${high} − ${low}, which leaves out one end. Count fret ${low} and fret ${high} too.`,
      "open-as-zero": `That counts from fret 0. An open string needs no finger, so the hand starts at fret ${low}.`,
      fingers: `That is the number of fingers. Count the frets from ${low} to ${high}, whether they are pressed or not.`,
    }),
  },
  octave: {
    prompt:
      "You may move one finger up 12 frets, which keeps its note. Which move makes the stretch smaller, if any does?",
    none: "None",
    why: (fret: number, before: number, after: number): Reasons<OctaveReason | "right-to-stay"> => ({
      right: `Moved from fret ${fret} to fret ${fret + 12}, the finger is closer to the others. The stretch falls from ${before} to ${stretch(after)}.`,
      "right-to-stay": `No move helps here. Even the lowest finger would land too far beyond the others, so ${stretch(after)} is best.`,
      overshoots: `On fret ${fret + 12} it is even further from the others. The stretch grows from ${before} to ${stretch(after)}.`,
      "not-lowest": `The lowest finger stays behind, so the stretch grows from ${before} to ${stretch(after)}.`,
      "can-shrink": `One move does beat ${stretch(after)}. Picture the lowest finger on the far side of the others.`,
    }),
  },
  count: {
    prompt: (strings: number, notes: number): string =>
      `Here are ${strings} strings and a chord of ${notes} notes, on frets 0 to 23. In how many ways can you choose one circle on every string?`,
    why: (strings: number, notes: number, sum: string): Reasons<CountReason> => ({
      right: `Each of the ${strings} strings has ${2 * notes} circles, and the choices multiply: ${sum}.`,
      "one-octave": `That chooses only a note for each string. Count the circles on the marked string: each of the ${notes} notes is there twice.`,
      "every-fret":
        "That tries all 24 frets of each string. Only the circles play a chord note, so count those on the marked string.",
      added: `That is the number of circles. Each of the ${2 * notes} on one string goes with each of the ${2 * notes} on the next, so multiply.`,
    }),
  },
  fits: {
    prompt: (notes: string, from: number, to: number): string =>
      `Can you play the chord ${notes} using only frets ${from} to ${to} and open strings? The named circles are the places that you may use.`,
    labels: {
      yes: "Yes",
      "silent-string": "No: a string has no circle",
      "missing-note": "No: a note has no circle",
      crowded: "No, for another reason",
    } satisfies Record<Fit, string>,
    why: {
      "does-not-fit": "No choice of circles keeps both rules.",
      "no-silent-string": "Every string has a circle, if you count the open ones.",
      "no-missing-note": "Every chord note has a circle, if you count the open ones.",
      "no-other-fault": "It is simpler than that.",
    } satisfies Record<FitsReason, string>,
  },
  reseat: {
    prompt: (stuck: string, free: number): string =>
      `Thick lines are pairs. Every string that can play ${stuck} is taken. Which note can move to the free string, number ${free}, and so make room for ${stuck}?`,
    move: (note: string): string => `Move ${note}`,
    pairs: (pairs: string): string => `Pairs: ${pairs}.`,
    why: (note: string, stuck: string, held: number, free: number): Reasons<ReseatReason> => ({
      right: `${note} moves to string ${free}, and ${stuck} takes string ${held}. Now every note has a string.`,
      "no-help": `${note} can move, but that frees string ${held}, which cannot play ${stuck}.`,
      "cannot-move": `${stuck} could use string ${held}, but ${note} has no line to the free string.`,
    }),
  },
};

const article: Article<"guitar-chords"> = {
  topic: "Brute force, bipartite matching",
  titles: {
    figures: {
      fretboard: "The fretboard",
      window: "A window of frets",
      matching: "Notes paired with strings",
      diagram: "Chord diagram",
      clock: "Clock of notes",
      octaves: "Moving by octaves",
      search: "Trying every fingering",
    },
    questions: {
      note: "Name the note",
      stretch: "Measure a stretch",
      octave: "Move one finger",
      count: "Count the choices",
      fits: "Does the chord fit?",
      reseat: "Make room for a note",
    },
  },
  tagline: "Play a chord with your fingers as close together as possible.",
  statement: [
    "There are twelve notes: C, C♯, D, D♯, E, F, F♯, G, G♯, A, A♯ and B. After B comes C again. A guitar string that is not pressed is “open”, and plays its own note. Pressed at position k, called fret k, it plays the note k places later. k may be 1, 2, 3 and so on without end.",
    "A chord is a set of notes. A fingering chooses a fret, or open, for every string. It plays the chord if every string plays a note of the chord, and every note of the chord is played.",
    "A fingering’s stretch is its highest pressed fret minus its lowest pressed fret, plus 1. Open strings do not count, and with every string open the stretch is 0. Given each string’s open note and a chord, find the least stretch that plays the chord.",
  ],
  methods: {
    editorial: {
      how: "Tries every combination of frets 0 to 23 that play chord notes.",
      work: (count) => counted(count, "combination"),
    },
    fast: {
      how: "Finds the narrowest window of frets that the chord fits in.",
      work: (count) => counted(count, "window"),
    },
  },
  pitfall: (kind) =>
    ({
      "one-octave": {
        title: "Trying only frets 0 to 11",
        why: "The best fingering may have fingers on both sides of fret 12. Frets 1 and 13 play the same note, but only 13 is close to 11.",
      },
      "open-as-zero": {
        title: "Counting an open string as fret 0",
        why: "No finger holds an open string, so it adds nothing to the stretch, wherever the hand is.",
      },
      "no-coverage": {
        title: "Not checking that every note is played",
        why: "Even if every string plays a chord note, some note of the chord may be missing.",
      },
    })[kind],
};

const exercise: ExerciseWords = {
  task: "`strings` has each string’s open note, and `chord` has the chord’s notes. Return the least stretch, which is 0 if no fret need be pressed.",
  stdin: "A test is two lines: the strings’ notes, and then the chord’s, with spaces between them.",
  constraints: [
    "There are 1 to 6 strings. Several may have the same open note.",
    "The chord has at least 1 note, and no more notes than there are strings. They are all different.",
    "Each note is written as one of `C` `C#` `D` `D#` `E` `F` `F#` `G` `G#` `A` `A#` `B`.",
  ],
  notes: [
    "Frets 0 2 2 1 0 0 sound E B E G# B E. The pressed frets run from 1 to 2, which is a stretch of 2.",
    "Frets 0 3 2 0 1 0 sound E C E G C E, with a stretch of 3.",
    "The open strings already sound the chord, so nothing is pressed.",
    "Fret 11 of the E string sounds D#, and fret 13 of the F string sounds F#.",
  ],
  hints: [
    "Number the notes from 0 to 11. Which note does a string sound at fret k? Turn that round: at which frets does it sound a given note?",
    "A note comes back every 12 frets, so a hand far up the neck can move down by 12 and sound the same. How far up must you look? The last sample shows that fret 12 is not far enough.",
    "Frets 0 to 23 are enough. There each string has two frets for each note of the chord. Count the ways to choose one for every string, at the largest input. Could a computer try them all?",
    "There are at most 12⁶ ways, about 3 million. Choose a fret for each string in turn, by recursion. Skip a choice that leaves a note of the chord out, and measure the others from the lowest pressed fret to the highest, ignoring open strings. To go faster, give up on a choice as soon as it is as wide as the best so far.",
  ],
};

const words = { steps, figures, play, position, details, questions, article, exercise };

/** The English errors are the core's own. */
export type Words = typeof words & { errors?: ErrorWords };
export type StepWords = typeof steps;
export type PlayWords = typeof play;
/** The figures' own words, with those of the walk-through and of Play. */
export type FigureWords = typeof figures & { steps: StepWords; play: PlayWords };
/** The questions' own words, with those of the walk-through. */
export type QuestionWords = typeof questions & { steps: StepWords };
export default words;
