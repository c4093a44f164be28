// The probability of each score, with its mean and a simulation.

import { textWidth } from "../../../draw/measure.js";
import { type Action, Sketch } from "../../../draw/sketch.js";
import { mark } from "../../../language/marks.js";
import { real, whole } from "../../../language/numbers.js";
import type { Control, Figure } from "../../../player/figure.js";
import type { FigureWords, StepWords } from "../en.js";
import { TONES } from "../tones.js";
import { describeChances, drawHistogram, likely } from "./histogram.js";
import { shuffle, wholeIn } from "./options.js";

/** The most terms of a sum that are written out. */
const MOST_TERMS = 5;

/** Only what is certain is called 100%. */
function percent(chance: number, figures: number, isCertain: boolean): string {
  const text = real(100 * chance, figures);
  return text === "100" && !isCertain ? "> 99.9%" : `${text}%`;
}

export function distributionFigure(words: StepWords, own: FigureWords): Figure<"perfect-memory"> {
  return {
    needs: "details",
    draw({ details: { distribution, samples }, solution, attributes, seed }, width) {
      if (!distribution) return own.noDistribution;
      const { fewest, chances } = distribution;
      const bars = likely(distribution);
      const upTo = wholeIn(attributes.turns, bars[0]?.[0] ?? 0, bars.at(-1)?.[0] ?? 0);
      const size = samples.findIndex(({ games }) => String(games) === attributes.games);
      const sample = samples[size];
      const sketch = new Sketch(width, Sketch.isNarrow(width) ? 230 : 270);
      const place = drawHistogram(sketch, distribution, own.axes, { sample, upTo });

      const [x, floor] = place(solution.answer, 0);
      const pitch = place(1, 0)[0] - place(0, 0)[0];
      let mean = `M${x},22V${floor}`;
      for (const [turns, chance] of bars) {
        const [middle, y] = place(turns, chance);
        const text = percent(chance, 2, chances.length === 1);
        const half = textWidth(text, 12) / 2;
        if (!sample && pitch > textWidth("0.00%", 12) && 2 * half < pitch) {
          sketch.text(`chance${turns}`, [middle, y - 9], text, { size: 12 });
          if (Math.abs(middle - x) < half + 3) mean = `M${x},22V${y - 18}M${x},${y}V${floor}`;
        }
        const pressed = turns === upTo;
        const action = { set: { turns: pressed ? null : String(turns) } };
        const area = { x: middle - pitch / 2, y: 22, w: pitch, h: floor };
        sketch.target(`bar${turns}`, area, { label: `${words.turns(turns)}: ${text}`, pressed, action });
      }
      const answer = real(solution.answer, 4);
      sketch.path("mean", mean, { stroke: "ink", weight: 1.5, dashed: true, quantity: "E" });
      sketch.text("mean", [x, 10], own.mean(answer), { fill: TONES.E, quantity: "E", bold: true });

      const slide = (size: number): Action => ({ set: { games: samples[size - 1]?.games.toString() ?? null } });
      const controls: Control[] = [
        { label: own.games, value: size + 1, text: whole(sample?.games ?? 0), min: 0, max: samples.length, slide },
        { label: own.shuffle, action: sample && shuffle(seed) },
      ];
      const scene = { sketch, controls, description: describeChances(distribution) };
      const played = sample ? ` ${own.sample(sample.games, real(sample.mean, 4))}` : "";
      if (upTo !== undefined) {
        const taken = chances.slice(0, upTo - fewest + 1);
        const sum = taken.reduce((total, chance) => total + chance);
        return { ...scene, why: own.atMost(upTo, percent(sum, 3, taken.length === chances.length)) + played };
      }
      const terms = chances.map((chance, index) => `${real(chance, 4)}\u00a0×\u00a0${fewest + index}`);
      const formula = terms.length > MOST_TERMS ? undefined : `${terms.join(" + ")} ≈ ${mark("E", answer)}`;
      return { ...scene, why: own.distribution(answer) + played, formula: terms.length > 1 ? formula : undefined };
    },
  };
}
