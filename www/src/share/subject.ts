// What a shared picture is of: a figure, or what is on screen, in the author's language and theme.

import { attempt } from "../core/errors.js";
import type { Fields } from "../core/types.js";
import type { Theme } from "../draw/theme.js";
import type { Language } from "../language/language.js";
import type { Controller } from "../player/controller/controller.js";
import { type FigureSteps, figureData, type Scene } from "../player/figure.js";
import { figureNamed, type Problem } from "../player/problem.js";
import { walkthroughFigure } from "../player/stage.js";

export interface Subject {
  /** Empty where the picture names itself. */
  title: string;
  /** The line under the title, since a picture stands alone. */
  taglineAt(step: number): string;
  understood: string;
  brief: string;
  /** The author's words in place of ours, if there are any. */
  caption: string;
  tones: Problem["tones"];
  theme: Theme;
  /** Whether it is one figure or question, which a post shows with no heading. */
  isFigure: boolean;
  /** Whether a narrower picture shows less, and so weighs less. */
  isWindow?: boolean;
  /** How fast a GIF goes past `step`. */
  speedAt(step: number): number;
  draw(step: number, width: number): Scene;
  /** Where `step` is in the walk-through, in words. */
  placeOf(step: number): string;
}

export interface WidgetSubject extends Subject {
  steps: FigureSteps | undefined;
}

interface Wanted {
  figure: string | undefined;
  /** A question in place of any figure. */
  question: string | undefined;
  questionSeed: number;
  /** Those that the figure will have in the post, or those that are on screen. */
  attributes: Fields;
  caption: string;
  language: Language | undefined;
  theme: Theme | "auto";
}

/** Call it in an update. There is nothing until its parts have arrived. Text says why this input has no such picture. */
export function subjectOf(controller: Controller, wanted: Wanted): WidgetSubject | string | undefined {
  const { definition, effects, walkthrough, settings, mode } = controller;
  const { figures, title, tones } = definition;
  const { question, caption } = wanted;
  const [attributes, seed] = question ? [{}, wanted.questionSeed] : [wanted.attributes, settings.seed];
  const language = wanted.language ?? controller.language;
  const theme = wanted.theme === "auto" ? controller.theme : wanted.theme;
  const standIn = (!mode.isGame && figures?.editor) || figures?.game;
  const name = question ?? wanted.figure ?? (mode === controller.modes[0] ? undefined : standIn);
  const isFigure = (question ?? wanted.figure) !== undefined;
  const content = controller.contentIn(language);
  if (!content) return undefined;
  const { explainer } = content;
  const { tagline } = content.article;
  const game = mode.isGame && !isFigure ? content.game : undefined;
  const figure =
    game ??
    (name
      ? figureNamed(question ? content.questions : content.figures, name)
      : walkthroughFigure(explainer, walkthrough.method));
  if (!figure) return undefined;

  const { value: input, solution, error } = controller.input.current;
  const job = figure.needs && solution ? walkthrough.workFor(figure.needs, input) : undefined;
  if (job?.error) return controller.describe(job.error);
  if (job && !job.value) return undefined;
  const make = (): WidgetSubject | string => {
    const data = figureData({ input, attributes, seed, solution, work: job?.value }, () => error);
    const steps = figure.steps?.(data);
    const trial = figure.draw(data, 640, steps?.usual ?? 0);
    if (typeof trial === "string") return trial;
    const placeOf = (step: number): string => {
      const chapter = name ? undefined : steps?.outline.chapters.findLast(({ start }) => start <= step);
      return chapter ? `${explainer.chapter(chapter.name as never)} · ${step + 1}/${steps?.outline.length}` : "";
    };
    const { understood = "", brief = "" } = solution ? explainer.summarize(solution) : {};
    const draw = (step: number, width: number): Scene => figure.draw(data, width, step) as Scene;
    const [taglineAt, speedAt] = [() => tagline, () => settings.speed];
    return { title, taglineAt, understood, brief, caption, tones, theme, isFigure, steps, speedAt, draw, placeOf };
  };
  const key = [name, wanted.figure, question, seed, explainer, theme, caption];
  const made = effects.keep("subject", [...key, job?.value, input, controller.attributes], () => attempt(make));
  return made.error ? controller.describe(made.error) : made.value;
}
