// What a problem's folder gives the player. Only the `Problem` is in every download.

import type { Method, MoveError, Unit } from "../core/generated/all.js";
import type { Trace } from "../core/trace.js";
import type {
  ChapterName,
  Fields,
  PitfallKind,
  Position,
  ProblemId,
  Solution,
  Step,
  UpsolveError,
} from "../core/types.js";
import type { Sketch } from "../draw/sketch.js";
import type { Colour } from "../draw/theme.js";
import type { Language } from "../language/language.js";
import type { Exercise } from "./exercise.js";
import type { Figure, Narration } from "./figure.js";

export interface Problem<Id extends ProblemId = ProblemId> {
  id: Id;
  /** The problem's name, the same in every language. */
  title: string;
  /** Its place on the site, where the easiest comes first. */
  order: number;
  /** What the fields hold, which sets their size and their keyboard. */
  kind: "numbers" | "words" | "grid";
  /** The first is what a widget opens on, and gives the fields their order. */
  examples: readonly [Fields, ...Fields[]];
  /** Each quantity's colour. A name in a listing that is one of these takes it too. */
  tones: Readonly<Record<string, Colour>>;
  /** Attributes of its own, which links keep. */
  extras?: readonly string[];
  /** Those of them that are part of what a reader makes, and so are undone with it. The rest are options. */
  remembered?: readonly string[];
  /** Whether its game is dealt from the seed. */
  isShuffled?: boolean;
  /** Whether its game has nothing to do with the input, and so outlasts a change to it. */
  keepsMoves?: boolean;
  /** The input that a game's position amounts to, where positions are inputs too. */
  inputAt?(position: Position<Id>): Fields;
  /** Its TopCoder round, and its number there. */
  source?: { round: string; number: number };
  /** For the home page: how hard it is from 1 to 3, and the attributes of its picture. */
  difficulty: number;
  poster: Fields;
  /** For the one problem whose game opens the home page: that figure's attributes. */
  opener?: Fields;
  /** Whether it has a Solve page, and so an `exercise`. */
  isJudged?: boolean;
  figures?: {
    /** Those that `figure` can name. */
    names: readonly string[];
    /** The one that pictures its game. */
    game?: string;
    /** The one that pictures what Draw shows. */
    editor?: string;
    /** Those that are games of their own, whose `moves` are not those of Play. */
    otherGames?: readonly string[];
  };
  load(language: Language): Promise<Content<Id>>;
}

/** All that a problem shows, in one language. */
export interface Content<Id extends ProblemId = ProblemId> {
  explainer: Explainer<Id>;
  article: Article<Id>;
  figures?: Figures<Id>;
  /** Those that `question` can name. */
  questions?: Figures;
  listings?: Listings;
  exercise?: Exercise<Id>;
}

export type Figures<Id extends ProblemId = ProblemId> = Readonly<Record<string, Figure<Id>>>;

/** The one of `figures` that an attribute names. */
export function figureNamed(figures: Figures = {}, name = ""): Figure | undefined {
  return Object.hasOwn(figures, name) ? figures[name] : undefined;
}

/** Downloads a problem's code and the words of one language side by side, and gives the words to the code. */
export function withWords<Words, Result>(
  code: () => Promise<{ default(words: Words, language: Language): Result }>,
  tables: Record<Language, () => Promise<{ default: Words }>>,
): (language: Language) => Promise<Result> {
  return async (language) => {
    const [{ default: make }, { default: words }] = await Promise.all([code(), tables[language]()]);
    return make(words, language);
  };
}

/** A problem's walk-throughs, in one language. */
export interface Explainer<Id extends ProblemId = ProblemId> {
  /** Each field's label. */
  labels: Fields;
  answerLabel: string;
  /** Its label in Play, where the usual one would be read as a verdict on the game so far. */
  answerLabelInPlay?: string;
  /** The problem's own errors, in a language other than the core's English. */
  errors?: ErrorWords | undefined;
  chapter(name: ChapterName<Id>): string;
  summarize(solution: Solution<Id>): Summary;
  /** Draws `step`, from nothing but the step, and says what it shows. */
  scene(step: Step<Id>, sketch: Sketch, context: SceneContext): Narration;
}

type Code = UpsolveError["code"];

/** Words for some of the errors. The player's table and the problem's together have them all. */
export interface ErrorWords {
  causes?: {
    [C in Code]?: (error: Extract<UpsolveError, { code: C }>, amount: (count: number, unit: Unit) => string) => string;
  };
  /** An amount of each unit, given its number. */
  units?: Partial<Record<Unit, (count: string) => string>>;
  moves?: Partial<Record<MoveError, string>>;
}

export interface SceneContext {
  trace: Trace;
  step: number;
  /** The widget's own, for options such as a left-handed neck. */
  attributes: Fields;
}

export interface Summary {
  answer: string;
  /** A few more words under the answer. */
  evidence?: string;
  /** The input as it was read. */
  understood: string;
  /** The same in a few characters, for a phone. */
  brief: string;
}

/** A whole program, line by line. A part is plain text, or a kind of token and its text. */
export type Listing = readonly {
  tags: readonly string[];
  indent: number;
  parts: readonly (string | readonly [kind: string, text: string])[];
}[];
export type Listings = Record<Method, { python: Listing; cpp: Listing }>;

/** The prose of a problem's page. */
export interface Article<Id extends ProblemId = ProblemId> {
  tagline: string;
  statement: readonly string[];
  /** How each method works, and an amount of its work in words, such as “9 terms”. */
  methods: Record<Method, { how: string; work(count: number): string }>;
  pitfall?(kind: PitfallKind<Id>): { title: string; why: string };
  /** Answers that are words, in this language. */
  answerNames?: Fields;
  /** For the home page: what the problem teaches. */
  topic: string;
  /** For Share: a short title for each figure and each question. One without is listed by its name. */
  titles?: { figures: Fields; questions: Fields };
  /** The rules of its `opener`. */
  openerRules?: string;
}
