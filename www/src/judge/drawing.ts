// An input as a still picture.

import { solve, trace } from "../core/api.js";
import { attempt } from "../core/errors.js";
import type { Fields, ProblemId } from "../core/types.js";
import { Sketch } from "../draw/sketch.js";
import { stillShapes } from "../draw/svg.js";
import { type Figure, figureData } from "../player/figure.js";

export interface Drawing {
  sketch: Sketch;
  description: string;
  formula: string | undefined;
}

/** Nothing where the figure does not suit the input, which is always given as text too. */
export function drawingOf(
  id: ProblemId,
  figure: Figure,
  input: Fields,
  width: number,
  own: Fields = {},
): Drawing | undefined {
  const { value: scene } = attempt(() => {
    const { needs } = figure;
    const solution = solve(id, input);
    const work = needs && needs !== "details" ? trace(id, input, { method: needs }) : undefined;
    const data = figureData(
      { input, attributes: { ...own, hide: "controls" }, seed: 0, solution, work },
      () => undefined,
    );
    try {
      return figure.draw(data, width, figure.steps?.(data).usual ?? 0);
    } finally {
      work?.free();
    }
  });
  if (typeof scene !== "object") return undefined;
  const sketch = new Sketch(width, scene.sketch.height);
  sketch.shapes.push(...stillShapes(scene.sketch.shapes));
  return { sketch, description: scene.description, formula: scene.formula };
}
