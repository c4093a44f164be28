// Steps as an animated GIF.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { paint } from "./canvas.js";
import { posterOf } from "./poster.js";
import type { Subject } from "./subject.js";

const SCALE = 1.5;
const PAUSE_AT_END_MS = 2000;

/** Lets the page paint and hear its reader. It throws once `signal` is aborted. */
async function breathe(signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  signal.throwIfAborted();
}

function channelsOf(hex: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16));
}

/** Each frame has its own palette, so the backgrounds would flicker. They are `flat`, which starts it, and stay exact. */
function indexed(data: Uint8ClampedArray, palette: number[][], flat: readonly number[][]): Uint8Array {
  const indices = applyPalette(data, palette);
  for (const [index, [red, green, blue]] of flat.entries()) {
    for (let at = 0; at < data.length; at += 4) {
      if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) indices[at / 4] = index;
    }
  }
  return indices;
}

export async function gifOf(
  subject: Subject,
  steps: readonly number[],
  signal: AbortSignal,
  progress: (share: number) => void,
): Promise<Blob> {
  let lines = 0;
  for (const step of steps) {
    lines = Math.max(lines, posterOf(subject, step).caption.length);
    await breathe(signal);
  }
  const encoder = GIFEncoder();
  for (const [index, step] of steps.entries()) {
    const poster = posterOf(subject, step, lines);
    const context = paint(poster, SCALE);
    const { data, width, height } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    await breathe(signal);
    const flat = [poster.palette.paper, poster.palette.panel].map(channelsOf);
    const palette = [...flat, ...quantize(data, 256 - flat.length)];
    await breathe(signal);
    const delay = poster.readingTime / subject.speed + (index === steps.length - 1 ? PAUSE_AT_END_MS : 0);
    encoder.writeFrame(indexed(data, palette, flat), width, height, { palette, delay, repeat: 0 });
    progress((index + 1) / steps.length);
    await breathe(signal);
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
