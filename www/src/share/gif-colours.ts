// A frame's pixels as the 256 colours that a GIF allows.

import { nearestColorIndex } from "gifenc/src/index.js";
import type { Palette } from "../draw/theme.js";

const MOST_COLOURS = 256;
/** How much of a colour covers the paper, at the smoothed edge of a letter or a line. */
const COVERS = [1, 0.8, 0.6, 0.4, 0.2];

function channelsOf(hex: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16));
}

function themeColours(theme: Palette): number[][] {
  const paper = channelsOf(theme.paper);
  const blend = (colour: number[], cover: number): number[] =>
    colour.map((channel, index) => Math.round(channel * cover + (paper[index] ?? 0) * (1 - cover)));
  return Object.values(theme).flatMap((hex) => COVERS.map((cover) => blend(channelsOf(hex), cover)));
}

/** The theme's colours, however rare, and then the frame's commonest. So every flat area is exact, and never flickers. */
export function indexed(data: Uint8ClampedArray, theme: Palette): { indices: Uint8Array; palette: number[][] } {
  const pixels = new Uint32Array(data.buffer);
  const channelsIn = (pixel: number): number[] => [...new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3)];
  const counts = new Map<number, number>();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const commonest = [...counts].sort(([, one], [, other]) => other - one).map(([pixel]) => channelsIn(pixel));
  const palette = [...themeColours(theme), ...commonest].slice(0, MOST_COLOURS);
  const nearest = new Map([...counts.keys()].map((pixel) => [pixel, nearestColorIndex(palette, channelsIn(pixel))]));
  return { indices: new Uint8Array(pixels.map((pixel) => nearest.get(pixel) ?? 0)), palette };
}
