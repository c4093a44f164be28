// A shape as SVG, shared by the live picture and the exported file.

import { type Shape, TEXT_SIZE } from "./sketch.js";
import { type Colour, SOFT } from "./theme.js";

export const TAGS = { box: "rect", path: "path", text: "text" } as const;
export const DASHES = [4, 4];

export type Attributes = Record<string, string | number | undefined>;

export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

/** Everything but the shape's place and text. */
export function attributesOf(shape: Shape, paint: (colour: Colour) => string): Attributes {
  const { fill, stroke } = shape;
  const shared = {
    fill: fill ? paint(fill) : "none",
    "fill-opacity": shape.soft ? SOFT : undefined,
    stroke: stroke && paint(stroke),
    "stroke-width": stroke && rounded(shape.weight ?? 1),
    "stroke-dasharray": shape.dashed ? DASHES.join(" ") : undefined,
    opacity: shape.opacity === 1 ? undefined : shape.opacity,
  };
  switch (shape.kind) {
    case "box":
      return { width: rounded(shape.w), height: rounded(shape.h), rx: rounded(shape.radius), ...shared };
    case "path":
      return { d: shape.d, ...shared };
    case "text":
      return {
        "font-size": rounded(shape.size ?? TEXT_SIZE),
        "font-weight": shape.bold ? 600 : undefined,
        "text-anchor": shape.anchor ?? "middle",
        ...shared,
      };
  }
}
