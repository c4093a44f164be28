// A step laid out to stand alone: a heading, the scene and its caption.

import { sizeToFit, textWidth } from "../draw/measure.js";
import { type Shape, Sketch } from "../draw/sketch.js";
import { escaped, stillShapes, svgOf, tag } from "../draw/svg.js";
import { type Colour, FONT, PALETTES, type Palette } from "../draw/theme.js";
import { readingTime, type Span, spans, unmarked } from "../language/marks.js";
import type { Problem } from "../player/problem.js";
import type { Subject } from "./subject.js";

export const CAPTION_SIZE = 16;
const [WIDTH, MARGIN, HEADING, LEADING] = [720, 24, 76, 24];
/** Lines are kept short, since an SVG's reader may have a wider font than its maker. */
const MEASURE = 0.93 * (WIDTH - 2 * MARGIN - 32);

export interface Run {
  text: string;
  colour: Colour;
  bold: boolean;
}

export interface Poster {
  width: number;
  height: number;
  palette: Palette;
  description: string;
  /** In milliseconds. */
  readingTime: number;
  shapes: Shape[];
  caption: { x: number; y: number; runs: Run[] }[];
}

export function fontOf(size: number, bold: boolean | undefined): string {
  return `${bold ? 600 : 400} ${size}px ${FONT}`;
}

function wrap(parts: readonly Span[], tones: Problem["tones"]): Run[][] {
  const ruler = document.createElement("canvas").getContext("2d");
  // A word may be several runs, as when a particle follows a coloured number.
  const words: Run[][] = [[]];
  for (const { text, quantity } of parts) {
    const tone = quantity ? tones[quantity] : undefined;
    for (const piece of text.match(/[^ ]{1,32} ?| /gu) ?? []) {
      words.at(-1)?.push({ text: piece, colour: tone ?? "ink", bold: tone !== undefined });
      // A word too long for a line, such as an address, is broken.
      if (piece.endsWith(" ") || piece.length >= 32) words.push([]);
    }
  }
  const lines: Run[][] = [];
  let used = Infinity;
  for (const word of words.filter((runs) => runs.length > 0)) {
    const width = word.reduce((sum, { text, bold }) => {
      if (ruler) ruler.font = fontOf(CAPTION_SIZE, bold);
      return sum + (ruler?.measureText(text).width ?? 0);
    }, 0);
    if (used + width > MEASURE) {
      lines.push([]);
      used = 0;
    }
    lines.at(-1)?.push(...word);
    used += width;
  }
  return lines;
}

/** `lines` keeps room for that many lines of caption, so that frames can be of one size. */
export function posterOf(subject: Subject, step: number, lines = 2): Poster {
  const { title, understood, caption, tones, theme } = subject;
  const tagline = subject.taglineAt(step);
  const { sketch: scene, why, formula = "", description } = subject.draw(step, WIDTH - 2 * MARGIN);
  // The author's words are plain text, so they mark no quantity.
  const captions = [...wrap(caption ? [{ text: caption }] : spans(why), tones), ...wrap(spans(formula), tones)];
  // With no title, the tagline takes its line.
  const [heading, taglineY, taken] = title ? [HEADING, 53, 0] : [HEADING - LEADING, 29, textWidth(understood, 13) + 16];
  const top = Math.ceil(heading + scene.height + 12);
  const panel = { x: MARGIN, y: top, w: WIDTH - 2 * MARGIN, h: Math.max(lines, captions.length) * LEADING + 20 };
  const page = new Sketch(WIDTH, 2 * Math.ceil((top + panel.h + 34) / 2));
  const small = { size: 13, fill: "muted" } as const;
  const [right, foot] = [WIDTH - MARGIN, page.height - 17];
  page.box("border", { x: 0.5, y: 0.5, w: WIDTH - 1, h: page.height - 1 }, { stroke: "line" }, 0);
  page.text("title", [MARGIN, 28], title, { size: 19, bold: true, anchor: "start" });
  const fits = textWidth(title, 19, true) + textWidth(understood, 13) < right - 2 * MARGIN;
  page.text("input", [right, 29], fits ? understood : subject.brief, { ...small, anchor: "end" });
  page.text("tagline", [MARGIN, taglineY], tagline, {
    ...small,
    size: sizeToFit(tagline, right - MARGIN - taken, 14),
    anchor: "start",
  });
  page.box("caption", panel, { fill: "panel" }, 10);
  page.text("place", [MARGIN, foot], subject.placeOf(step), { ...small, anchor: "start" });
  page.text("maker", [right, foot], "Upsolve", { ...small, fill: "blue", bold: true, anchor: "end" });

  const moved = (shape: Shape): Shape => ({ ...shape, x: shape.x + (WIDTH - scene.width) / 2, y: shape.y + heading });
  return {
    width: page.width,
    height: page.height,
    palette: PALETTES[theme],
    readingTime: readingTime(why),
    description: `${title && `${title}. `}${description} ${unmarked(why)}`,
    shapes: stillShapes([...page.shapes, ...scene.shapes.map(moved)]),
    caption: captions.map((runs, line) => ({ x: MARGIN + 16, y: top + 27 + line * LEADING, runs })),
  };
}

export function posterSvg(poster: Poster): string {
  const { palette } = poster;
  const span = ({ text, colour, bold }: Run): string =>
    tag("tspan", { fill: palette[colour], "font-weight": bold ? 600 : undefined }, escaped(text));
  const lines = poster.caption.map(({ x, y, runs }) =>
    tag("text", { x, y, "font-size": CAPTION_SIZE, "xml:space": "preserve" }, runs.map(span).join("")),
  );
  return svgOf(poster, palette, poster.description, { more: lines.join(""), hasMargin: true });
}
