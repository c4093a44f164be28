// Card symbols as paths, so that they need no font. Each fits in a circle of radius 1.

import { upTo } from "../../../draw/sketch.js";

/** A card's height over its width. */
export const TALL = 1.38;

function polygon(corners: number, inner = 1): string {
  const points = upTo(corners).map((corner) => {
    const [angle, radius] = [(2 * Math.PI * corner) / corners, corner % 2 === 1 ? inner : 1];
    return `${(radius * Math.sin(angle)).toFixed(3)} ${(-radius * Math.cos(angle)).toFixed(3)}`;
  });
  return `M${points.join("L")}Z`;
}

export const SYMBOLS = [
  polygon(10, 0.45),
  polygon(32),
  "M0 -0.9L1 0.8L-1 0.8Z",
  "M-0.78 -0.78H0.78V0.78H-0.78Z",
  "M0 0.9C-1.7 -0.3 -0.6 -1.4 0 -0.45C0.6 -1.4 1.7 -0.3 0 0.9Z",
  polygon(4, 0.7),
  "M-0.3 -0.9H0.3V-0.3H0.9V0.3H0.3V0.9H-0.3V0.3H-0.9V-0.3H-0.3Z",
  "M0.6 -0.9C-1.3 -1.1 -1.3 1.1 0.6 0.9C-0.3 0.5 -0.3 -0.5 0.6 -0.9Z",
  "M0.35 -1L-0.7 0.15H-0.1L-0.35 1L0.7 -0.2H0.1Z",
  "M0 -1C1.5 0.7 0.3 0.95 0 0.95C-0.3 0.95 -1.5 0.7 0 -1Z",
];

/** Symbol `index` with the given radius, about the origin. */
export function symbolPath(index: number, radius: number): string {
  return (SYMBOLS[index % SYMBOLS.length] ?? "").replace(/-?[\d.]+/g, (number) => (Number(number) * radius).toFixed(2));
}
