import type { Distribution, Sample } from "../../../core/generated/all.js";
import { axes, type Projection } from "../../../draw/plot.js";
import type { Sketch } from "../../../draw/sketch.js";
import { real } from "../../../language/numbers.js";

/** Lengths less likely than this are left off the ends. */
const NEGLIGIBLE = 1e-4;

interface Extras {
  /** Drawn as dots over the bars. */
  sample?: Sample | undefined;
  /** A game's own length, and what to call it. */
  score?: readonly [turns: number, label: string];
  /** The bars up to this many turns are solid. */
  upTo?: number | undefined;
}

/** The likely lengths of a game, as [turns, chance]. */
export function likely({ fewest, chances }: Distribution): [number, number][] {
  return chances
    .map((chance, index): [number, number] => [fewest + index, chance])
    .filter(([, chance]) => chance > NEGLIGIBLE);
}

export function describeChances(distribution: Distribution): string {
  return likely(distribution)
    .map(([turns, chance]) => `${turns}: ${real(100 * chance, 3)}%`)
    .join(", ");
}

/** Fills `sketch` with the bars, and returns where a number of turns and a chance go. */
export function drawHistogram(
  sketch: Sketch,
  distribution: Distribution,
  labels: [across: string, up: string],
  { sample, score, upTo = 0 }: Extras,
): Projection {
  const bars = likely(distribution);
  const shown = [...bars.map(([turns]) => turns), ...(score ? [score[0]] : [])];
  const shareOf = (turns: number): number =>
    sample ? (sample.counts[turns - distribution.fewest] ?? 0) / sample.games : 0;
  const highest = Math.min(1.15, 1.2 * Math.max(...bars.flatMap(([turns, chance]) => [chance, shareOf(turns)])));
  const across = { from: Math.min(...shown) - 0.7, to: Math.max(...shown) + 0.7, label: labels[0], whole: true };
  const up = { from: 0, to: highest, label: labels[1], format: (chance: number) => `${real(100 * chance, 3)}%` };
  const place = axes(sketch, "turns", { ...sketch.area, x: 5, w: sketch.width - 5 }, across, up);
  for (const [turns, chance] of bars) {
    const [[x, y], [right, floor]] = [place(turns - 0.42, chance), place(turns + 0.42, 0)];
    sketch.box(
      `bar${turns}`,
      { x, y, w: right - x, h: floor - y },
      { fill: "blue", soft: turns > upTo, stroke: "blue" },
      2,
    );
    if (sample)
      sketch.dot(`sample${turns}`, place(turns, shareOf(turns)), 4.5, {
        fill: "orange",
        stroke: "paper",
        quantity: "sample",
      });
  }
  if (!score) return place;
  const [x, y] = place(score[0], highest);
  sketch.line("score", [[x, y], place(score[0], 0)], { stroke: "orange", weight: 3 });
  const anchor = x > sketch.width / 2 ? "end" : "start";
  sketch.text("score", [x + (anchor === "end" ? -7 : 7), y + 7], score[1], { fill: "orange", bold: true, anchor });
  return place;
}
