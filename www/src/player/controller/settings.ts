// The attributes that every element has.

import type { Method } from "../../core/generated/all.js";
import type { Fields } from "../../core/types.js";
import type { Theme } from "../../draw/theme.js";
import type { Problem } from "../problem.js";

/** What `hide` can name. */
export const PARTS = ["inputs", "answer", "modes", "code", "narration", "controls", "details", "share"] as const;
export type Part = (typeof PARTS)[number];

export const SPEEDS = [0.5, 1, 2, 4];

const SHARED =
  "figure question view method step steps autoplay loop speed listing hide seed reply moves redo position lang theme".split(
    " ",
  );

export function fieldNames(problem: Problem): string[] {
  return Object.keys(problem.examples[0]);
}

/** The attributes that links and snippets keep, in the order that they write them. */
export function attributeNames(problem: Problem): string[] {
  return [...fieldNames(problem), ...SHARED, ...(problem.extras ?? [])];
}

/** A step's number, Infinity for the last step, or a chapter's name. */
export type StepName = number | string;

export interface Settings {
  figure: string | undefined;
  question: string | undefined;
  view: string | undefined;
  method: Method | undefined;
  step: StepName | undefined;
  steps: readonly [first: StepName, last: StepName] | undefined;
  autoplay: boolean;
  loop: boolean;
  speed: number;
  /** The language of the code, if the code is shown. */
  listing: "python" | "cpp" | undefined;
  /** Whether the code is a whole program that reads standard input, or the class that TopCoder takes. */
  listingForm: "stdin" | "topcoder";
  /** Whether the walk-through is about the game's position, and not its start. */
  position: boolean;
  expanded: boolean;
  presenting: boolean;
  hidden: ReadonlySet<string>;
  seed: number;
  theme: Theme | undefined;
  /** Attributes whose values mean nothing, each as `name=value`. Their defaults stand in. */
  invalid: string[];
}

export function isOn(value: string | undefined): boolean {
  return value !== undefined && value !== "false" && value !== "0";
}

/** An attribute's text, as it is compared: short, plain and in small letters. */
function normalized(value: string | undefined): string {
  return value?.slice(0, 200).trim().normalize("NFKC").toLowerCase() ?? "";
}

export function invalidSetting(name: string, value: string | undefined): string {
  return `${name}=${value?.trim().slice(0, 24)}`;
}

function stepNameOf(text: string): StepName {
  return text === "last" ? Infinity : /\d/.test(text) ? Number(text) : text;
}

export function readSettings(attributes: Fields): Settings {
  const invalid: string[] = [];
  const match = (name: string, form: RegExp): string[] => {
    const text = normalized(attributes[name]);
    const parts = form.exec(text);
    if (text && !parts) invalid.push(invalidSetting(name, attributes[name]));
    return parts ?? [];
  };
  const [step] = match("step", /^(\d+|[a-z]+)$/);
  const [, one, dash, other] = match("steps", /^(\d+|[a-z]+) *([-–—~] *(\d+|[a-z]+)?)?$/);
  match("hide", new RegExp(`^((${PARTS.join("|")})[ ,]*)+$`));
  // The parts that are named well are hidden even if another is not.
  const hidden = normalized(attributes.hide).split(/[ ,]+/);
  const presenting = isOn(attributes.presenting);
  const [theme] = match("theme", /^(light|dark|auto)$/);
  const [, listing, isTopCoder] = match("listing", /^(python|cpp)(-topcoder)?$/);
  return {
    figure: normalized(attributes.figure) || undefined,
    question: normalized(attributes.question) || undefined,
    view: normalized(attributes.view) || undefined,
    method: match("method", /^(editorial|fast)$/)[0] as Method | undefined,
    step: step === undefined ? undefined : stepNameOf(step),
    steps:
      one === undefined
        ? undefined
        : one === "all"
          ? [0, Infinity]
          : [stepNameOf(one), stepNameOf(other || (dash ? "last" : one))],
    autoplay: isOn(attributes.autoplay),
    loop: isOn(attributes.loop),
    speed: Number(match("speed", /^(0\.5|[124])$/)[0] ?? 1),
    listing: listing as Settings["listing"],
    listingForm: isTopCoder ? "topcoder" : "stdin",
    position: isOn(attributes.position),
    expanded: isOn(attributes.expanded),
    presenting,
    // A projector has room beside the picture for the input or the code.
    hidden: new Set([...hidden, ...(presenting ? ["details", "share"] : [])]),
    seed: Number(match("seed", /^\d{1,15}$/)[0] ?? 0) % 2 ** 32,
    theme: theme === "light" || theme === "dark" ? theme : undefined,
    invalid,
  };
}

/** A seed for a new shuffle, short enough for a link. */
export function newSeed(): string {
  return String(1 + Math.floor(Math.random() * 999_999));
}
