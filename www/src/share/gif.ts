// Steps as an animated GIF.

// Its source, unlike its bundle, lets the build leave out `quantize`, which has other authors and another licence.
import { GIFEncoder } from "gifenc/src/index.js";
import { paint } from "./canvas.js";
import { indexed } from "./gif-colours.js";
import { posterOf } from "./poster.js";
import type { Subject } from "./subject.js";

const SCALE = 1.5;
const PAUSE_AT_END_MS = 2000;

/** Lets the page paint and hear its reader. It throws once `signal` is aborted. */
async function breathe(signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  signal.throwIfAborted();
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
    const { indices, palette } = indexed(data, poster.palette);
    await breathe(signal);
    const delay = poster.readingTime / subject.speedAt(step) + (index === steps.length - 1 ? PAUSE_AT_END_MS : 0);
    encoder.writeFrame(indices, width, height, { palette, delay, repeat: 0 });
    progress((index + 1) / steps.length);
    await breathe(signal);
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
