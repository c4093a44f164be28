// `upsolve/pictures`: the figures as SVG text. It needs no page, so a static site generator can call it.

import { details, init, solve, trace } from "./core/api.js";
import { attempt } from "./core/errors.js";
import type { Method } from "./core/generated/all.js";
import { Trace } from "./core/trace.js";
import type { Fields, Input, ProblemId } from "./core/types.js";
import { wrapped } from "./draw/measure.js";
import { Sketch } from "./draw/sketch.js";
import { svgOf } from "./draw/svg.js";
import { PALETTES } from "./draw/theme.js";
import { firstSupported, LANGUAGES } from "./language/language.js";
import { unmarked } from "./language/marks.js";
import { attributeNames, readSettings, type Settings } from "./player/controller/settings.js";
import { Timeline } from "./player/controller/timeline.js";
import { type Figure, type FigureSteps, figureData } from "./player/figure.js";
import { type Content, figureNamed, type Problem } from "./player/problem.js";
import { walkthroughFigure } from "./player/stage.js";
import { DEFINITIONS } from "./problems/registry.js";

export interface PictureOptions {
  /** One of `figures(id)`. Without it, the picture is a step of the walk-through. */
  figure?: string | undefined;
  /** One of the problem's questions, in place of a figure. */
  question?: string | undefined;
  /** From 0, "last" or a chapter's name. */
  step?: number | string | undefined;
  method?: Method | undefined;
  lang?: "en" | "ko" | undefined;
  theme?: "light" | "dark" | undefined;
  /** In pixels, from 280 to 800. It is 640 unless given. */
  width?: number | undefined;
  /** Any other of the element's attributes, such as `seed` or `moves`. */
  [attribute: string]: string | number | undefined;
}

function refusal(code: string, field: string, message: string): Error {
  return Object.assign(new Error(`${field}: ${message}`), { code, field });
}

function problemOf(id: ProblemId): Problem {
  const problem = DEFINITIONS.find((problem) => problem.id === id);
  const known = DEFINITIONS.map(({ id }) => id).join(", ");
  if (!problem) throw refusal("unknown-problem", "problem", `There is no problem “${id}”. The problems are: ${known}.`);
  return problem;
}

/** The names of a problem's figures. */
export function figures(id: ProblemId): string[] {
  return [...(problemOf(id).figures?.names ?? [])];
}

/** What stands in for a figure that does not suit the input. */
function noteOf(text: string, width: number): Sketch {
  const lines = wrapped(text, width - 8, 14);
  const sketch = new Sketch(width, 20 * lines.length + 8);
  for (const [index, line] of lines.entries())
    sketch.text(`line${index}`, [width / 2, 14 + 20 * index], line, { size: 14, fill: "muted" });
  return sketch;
}

/** What each option takes, for the error that a wrong value gets. */
const TAKES: Readonly<Record<string, string>> = {
  step: 'a number from 0, "last" or a chapter’s name',
  method: "editorial or fast",
  lang: LANGUAGES.join(" or "),
  theme: "light or dark",
  width: "a number from 280 to 800",
  seed: "a whole number",
};

function wrongValue(name: string, attributes: Fields): Error {
  const takes = TAKES[name] ? ` It takes ${TAKES[name]}.` : "";
  return refusal("invalid-option", name, `“${attributes[name]}” means nothing here.${takes}`);
}

/** A widget leaves out what it cannot read, and says so. A build has no reader, so it must fail. */
function checkedSettings(problem: Problem, attributes: Fields): Settings & { width: number } {
  const names = ["width", ...attributeNames(problem).filter((name) => !(name in problem.examples[0]))];
  // A generator may pass on a tag's attributes as they are.
  const stray = Object.keys(attributes).find(
    (name) => !names.includes(name) && !/^(id|class|style|data-.*)$/.test(name),
  );
  if (stray) throw refusal("invalid-option", stray, `There is no such option. The options are: ${names.join(", ")}.`);

  const settings = readSettings(attributes);
  const width = Math.round(Number(attributes.width ?? 640));
  const { lang = "en" } = attributes;
  if (!(width >= 280 && width <= 800)) throw wrongValue("width", attributes);
  if (!lang.toLowerCase().startsWith(firstSupported([lang]))) throw wrongValue("lang", attributes);
  for (const setting of settings.invalid) throw wrongValue(setting.replace(/=.*/s, ""), attributes);

  const known = figures(problem.id);
  if (settings.figure !== undefined && !known.includes(settings.figure)) {
    const message = `There is no figure “${settings.figure}”. The figures of this problem are: ${known.join(", ")}.`;
    throw refusal("unknown-figure", "figure", message);
  }
  return { ...settings, width };
}

function stepOf(steps: FigureSteps, settings: Settings, attributes: Fields): number {
  const { start, unknownChapters } = new Timeline(steps, settings);
  const { chapters } = new Timeline(steps, { step: undefined, steps: undefined });
  for (const option of unknownChapters) {
    const names = chapters.map(({ name }) => name).join(", ");
    throw refusal("no-such-step", option, `There is no chapter “${attributes[option]}”. The chapters are: ${names}.`);
  }
  const { step } = settings;
  if (typeof step === "number" && step !== Infinity && (step < steps.first || step > steps.last)) {
    const message = `There is no step ${step}. The steps are from ${steps.first} to ${steps.last}.`;
    throw refusal("no-such-step", "step", message);
  }
  return start;
}

/** As in a widget: the editorial method, unless the input is too large for it. */
function usualMethod(id: ProblemId, input: Input): Method {
  const { value, error } = attempt(() => trace(id, input, { method: "editorial" }));
  value?.free();
  return error?.code === "editorial-limit" ? "fast" : "editorial";
}

function questionOf({ questions = {} }: Content, name: string | undefined): Figure | undefined {
  const question = figureNamed(questions, name);
  if (question || name === undefined) return question;
  const message = `There is no question “${name}”. The questions of this problem are: ${Object.keys(questions).join(", ")}.`;
  throw refusal("unknown-question", "question", message);
}

/** A figure as an SVG file that carries all it needs. It loads the solvers by itself. */
export async function picture(id: ProblemId, input: Input, options: PictureOptions = {}): Promise<string> {
  const problem = problemOf(id);
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const attributes = Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
  const settings = checkedSettings(problem, attributes);
  const { width, seed } = settings;

  const language = firstSupported([attributes.lang]);
  const [content] = await Promise.all([problem.load(language), init()]);
  const figure =
    questionOf(content, settings.question) ??
    figureNamed(content.figures, settings.figure) ??
    walkthroughFigure(content.explainer, settings.method ?? usualMethod(id, input));
  const { needs } = figure;
  const { value: solution, error } = attempt(() => solve(id, input));
  const work = needs && (needs === "details" ? details(id, input, { seed }) : trace(id, input, { method: needs }));
  try {
    const data = figureData({ input, attributes, seed, solution, work }, () => error);
    const steps = figure.steps?.(data);
    const scene = figure.draw(data, width, steps ? stepOf(steps, settings, attributes) : 0);
    const palette = PALETTES[settings.theme ?? "light"];
    if (typeof scene === "string") return svgOf(noteOf(scene, width), palette, scene);
    return svgOf(scene.sketch, palette, `${scene.description} ${unmarked(scene.why)}`);
  } finally {
    // A build draws many pictures in a row, and the collector may not run between them.
    if (work instanceof Trace) work.free();
  }
}
