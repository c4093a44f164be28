// Fifty faces: ten symbols in five styles, so that no two differ in colour alone.

import { type Area, centre, type Sketch } from "../../../draw/sketch.js";
import type { Colour } from "../../../draw/theme.js";
import type { PlayWords } from "../en.js";
import { SYMBOLS, symbolPath } from "./symbols.js";

const TONES = ["orange", "blue", "green", "purple", "red", "teal"] as const;
/** Where each style puts its copies of the symbol, and at what size. */
const COPIES: readonly (readonly [x: number, y: number, size: number])[][] = [
  [[0, 0, 1]],
  [[0, 0, 0.92]],
  [
    [-0.45, -0.5, 0.55],
    [0.45, 0.5, 0.55],
  ],
  [[0, 0, 0.6]],
  [
    [0, -0.58, 0.46],
    [-0.58, 0.5, 0.46],
    [0.58, 0.5, 0.46],
  ],
];
const [HOLLOW, FRAMED] = [1, 3];

/** A face's colour in the game. */
export function toneOf(face: number): Colour {
  return TONES[face % TONES.length] ?? "ink";
}

/** Draws `face` on the card at `area`. */
export function drawFace(sketch: Sketch, key: string, area: Area, face: number, ink: Colour, opacity = 1): void {
  const style = Math.floor(face / SYMBOLS.length);
  const [[x, y], radius] = [centre(area), area.w * 0.33];
  const outline = { stroke: ink, weight: Math.max(1, radius / 6), opacity };
  for (const [copy, [across, down, size]] of (COPIES[style] ?? []).entries()) {
    const look = style === HOLLOW ? outline : { fill: ink, opacity };
    sketch.path(`${key}.copy${copy}`, symbolPath(face, radius * size), look, [x + across * radius, y + down * radius]);
  }
  if (style === FRAMED) sketch.dot(`${key}.frame`, [x, y], radius * 1.05, outline);
}

/** A face-up card in one colour. */
export function drawCard(sketch: Sketch, key: string, area: Area, face: number, ink: Colour, quantity?: string): void {
  sketch.box(key, area, { fill: "paper", stroke: ink, weight: area.w > 24 ? 1.5 : 1, quantity }, area.w / 7);
  drawFace(sketch, key, area, face, ink);
}

export function faceName(face: number, words: PlayWords): string {
  return words.face(words.symbols[face % words.symbols.length] ?? "", Math.floor(face / words.symbols.length));
}
