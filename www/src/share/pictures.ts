// Saving a step, or a range of steps, as a file.

import { upTo } from "../draw/sketch.js";
import { svgOf } from "../draw/svg.js";
import { PALETTES } from "../draw/theme.js";
import { pngOf } from "./canvas.js";
import { gifOf } from "./gif.js";
import { posterOf, posterSvg } from "./poster.js";
import { questionCard } from "./question-card.js";
import type { Subject } from "./subject.js";

const MOST_FRAMES = 60;
const [STILL_WIDTH, LEAST_WINDOW] = [640, 280];
/** As base64 it is 40,000 characters, on one line of a post's source. */
const HEAVIEST_STILL = 30_000;
export type Format = "png" | "svg" | "gif";

/** Every step in the range while they fit, else its highlights, thinned evenly if they must be. */
export function framesOf(highlights: readonly number[], first: number, last: number): number[] {
  if (last - first < MOST_FRAMES) return upTo(last - first + 1).map((index) => first + index);
  const key = [first, ...highlights.filter((step) => step > first && step < last), last];
  const spread = (count: number, at: (index: number) => number): number[] =>
    upTo(MOST_FRAMES).map((frame) => at(Math.round((frame * (count - 1)) / (MOST_FRAMES - 1))));
  if (key.length < 8) return spread(last - first + 1, (index) => first + index);
  return key.length <= MOST_FRAMES ? key : spread(key.length, (index) => key[index] ?? last);
}

export async function pictureOf(
  format: Format,
  subject: Subject,
  steps: readonly number[],
  signal: AbortSignal,
  progress: (share: number) => void,
): Promise<Blob | null> {
  if (format === "gif") return gifOf(subject, steps, signal, progress);
  const poster = posterOf(subject, steps[0] ?? 0);
  return format === "png" ? pngOf(poster) : new Blob([posterSvg(poster)], { type: "image/svg+xml" });
}

/** A picture as a `data:` address, for a snippet to carry. Nothing where it is too heavy for a post's source. */
export function stillOf(subject: Subject, step: number, width = STILL_WIDTH): string | undefined {
  const scene = subject.draw(step, width);
  const { question, description } = scene;
  const sketch = question ? questionCard(scene, question.title, question.prompt) : scene.sketch;
  const svg = subject.isFigure
    ? svgOf(sketch, PALETTES[subject.theme], description)
    : posterSvg(posterOf(subject, step));
  if (svg.length > HEAVIEST_STILL)
    return subject.isWindow && width > LEAST_WINDOW ? stillOf(subject, step, 0.8 * width) : undefined;
  return `data:image/svg+xml;base64,${btoa(String.fromCharCode(...new TextEncoder().encode(svg)))}`;
}

export function save(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser reads the file after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
