// What the author can choose in Share. It outlasts the dialog, and on the site a reload too.

import { home } from "../app/home.js";
import { loadRecord, type Saved, saveRecord } from "../app/records.js";
import type { Theme } from "../draw/theme.js";
import { LANGUAGES, type Language } from "../language/language.js";
import type { Controller } from "../player/controller/controller.js";
import { PARTS } from "../player/controller/settings.js";
import type { Format } from "./pictures.js";

export const KINDS = ["link", "element", "iframe", "picture", "offline"] as const;
export type Kind = (typeof KINDS)[number];

/** A range of steps, counted from the first that there is. */
export interface Ends {
  first: number;
  last: number;
}

export const WHOLE: Ends = { first: 0, last: Infinity };

/** Those that a widget and a recording both have. */
export interface CommonChoices {
  kind: Kind;
  /** The author's own words in place of ours. */
  caption: string;
  loop: boolean;
  theme: Theme | "auto";
  language: Language | undefined;
  hidden: readonly string[];
  /** Whether a script comes with a still picture. */
  hasStill: boolean;
  /** Of the picture that was last saved. */
  format: Format;
}

export interface Choices extends CommonChoices {
  /** One figure in place of the whole widget. */
  figure: string | undefined;
  /** One question in place of either, for a script or an iframe. */
  question: string | undefined;
  questionSeed: number;
  /** Whether that figure has step controls. */
  hasControls: boolean;
  /** By figure, since each has steps of its own. The whole widget's is under "". */
  ranges: Readonly<Record<string, Ends>>;
  /** Whether an iframe comes with the script that fits its height. */
  fitted: boolean;
  /** The preview's, in pixels, for an iframe to take. */
  height: number;
}

/** For a widget in a post, which loses its input on a reload too. */
const inPosts = new WeakMap<Controller, Saved>();

const keyOf = ({ definition }: Controller): string => `upsolve.share.${definition.id}`;
const countOf = (value: unknown, usual: number): number =>
  typeof value === "number" && Number.isSafeInteger(value) && value >= 0 ? value : usual;
export const oneOf = <T>(options: readonly T[], value: unknown): T | undefined =>
  options.find((option) => option === value);

/** JSON writes an open end as null. */
export function endsOf(value: unknown): Ends {
  const { first, last }: Saved = Object(value);
  return { first: countOf(first, WHOLE.first), last: countOf(last, WHOLE.last) };
}

/** Control characters and lone surrogates have no place in a line of text. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ").trim();
}

export function rememberChoices(controller: Controller, choices: Choices): void {
  const { steps, loop, theme, lang, hide } = controller.attributes;
  const record = { ...choices, attributes: { steps, loop, theme, lang, hide } };
  if (home.isThisPage) saveRecord(keyOf(controller), record, "sessionStorage");
  else inPosts.set(controller, record);
}

/** As the author left them. A choice that starts from an attribute starts again once that attribute has changed. */
export function recallChoices(controller: Controller): Choices {
  const { attributes, definition, settings, walkthrough } = controller;
  const saved = home.isThisPage ? loadRecord(keyOf(controller), "sessionStorage") : (inPosts.get(controller) ?? {});
  const before: Saved = Object(saved.attributes);
  const holds = (name: string): boolean => saved.attributes !== undefined && before[name] === attributes[name];
  const ranges = Object.entries(Object(saved.ranges)).map(([figure, ends]) => [figure, endsOf(ends)] as const);
  const shown = endsOf(settings.steps && walkthrough.timeline);
  const hidden = holds("hide") && Array.isArray(saved.hidden) ? saved.hidden : [...settings.hidden];
  return {
    kind: oneOf(KINDS, saved.kind) ?? "link",
    figure: oneOf(definition.figures?.names ?? [], saved.figure),
    question: typeof saved.question === "string" ? saved.question : undefined,
    questionSeed: countOf(saved.questionSeed, 0),
    hasControls: saved.hasControls === true,
    caption: typeof saved.caption === "string" ? saved.caption : "",
    ranges: { ...Object.fromEntries(ranges), ...(!holds("steps") && { "": shown }) },
    loop: holds("loop") ? saved.loop === true : settings.loop,
    theme: oneOf(["light", "dark"] as const, holds("theme") ? saved.theme : settings.theme) ?? "auto",
    language: oneOf(LANGUAGES, holds("lang") ? saved.language : attributes.lang),
    hidden: PARTS.filter((part) => hidden.includes(part)),
    fitted: saved.fitted !== false,
    hasStill: saved.hasStill !== false,
    format: "png",
    height: 760,
  };
}
