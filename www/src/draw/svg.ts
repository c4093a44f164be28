// Shapes as an SVG file that carries all it needs, so that it works in an <img>. It needs no DOM.

import { type Attributes, attributesOf, rounded, TAGS } from "./attributes.js";
import type { Shape } from "./sketch.js";
import { FONT, type Palette } from "./theme.js";

/** `text` as it is written in HTML or XML, on one line. */
export function escaped(text: string): string {
  const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
  return text.replace(/[&<>"\n\r]/g, (mark) => entities[mark] ?? `&#${mark.charCodeAt(0)};`);
}

export function tag(name: string, attributes: Attributes, content = ""): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${escaped(String(value))}"`,
  );
  return `<${name}${written.join("")}${content ? `>${content}</${name}>` : "/>"}`;
}

/** The shapes that a still picture has: not those that are hidden, or that say what to press. */
export function stillShapes(shapes: readonly Shape[]): Shape[] {
  return shapes.filter(({ opacity, hint, side }) => opacity !== 0 && !hint && side?.isUp !== false);
}

/** Strokes at the very edge of a picture reach this far outside it. */
const BLEED = 4;

/** One of these in a text would spoil the whole file. */
const NOT_XML = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

/** `more` is markup to draw on top. A picture that `hasMargin` needs no room for strokes at its edge. */
export function svgOf(
  { width, height, shapes }: { width: number; height: number; shapes: readonly Shape[] },
  palette: Palette,
  description: string,
  { more = "", hasMargin = false } = {},
): string {
  const bleed = hasMargin ? 0 : BLEED;
  const view = { x: -bleed, y: -bleed, width: width + 2 * bleed, height: rounded(height + 2 * bleed) };
  const parts = stillShapes(shapes).map((shape) => {
    const attributes = {
      transform: `translate(${rounded(shape.x)} ${rounded(shape.y)})`,
      ...attributesOf(shape, (colour) => palette[colour]),
    };
    return tag(TAGS[shape.kind], attributes, shape.kind === "text" ? escaped(shape.text) : "");
  });
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height: rounded((view.height * width) / view.width),
    viewBox: Object.values(view).join(" "),
    role: "img",
    "font-family": FONT.replaceAll('"', "'"),
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  return tag(
    "svg",
    root,
    [tag("title", {}, escaped(description)), tag("rect", { ...view, fill: palette.paper }), ...parts, more].join(""),
  ).replace(NOT_XML, " ");
}
