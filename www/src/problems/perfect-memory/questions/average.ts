// Ten games stacked on a beam, which balances only at the expected value.

import { Sketch, upTo } from "../../../draw/sketch.js";
import { real } from "../../../language/numbers.js";
import type { QuestionKind } from "../../../player/question.js";
import type { QuestionWords } from "../en.js";
import { TONES } from "../tones.js";

const [HEIGHT, BEAM, GAME] = [190, 138, 13];

export function average(words: QuestionWords): QuestionKind<"perfect-memory", "average"> {
  return ({ facts: { lowest, counts }, replies, chosen }, width) => {
    const sketch = new Sketch(width, HEIGHT);
    const last = lowest + 3;
    const pitch = Math.min(72, (width - 24) / last);
    const xOf = (turns: number): number => width / 2 + pitch * (turns - last / 2);
    const total = counts.reduce((sum, count, more) => sum + count * (lowest + more), 0);
    const pivot = chosen?.value ?? 0;
    const tilt = chosen && !chosen.isRight ? (Math.sign(total / 10 - pivot) * 14) / Math.max(pivot, last - pivot) : 0;
    const yOf = (turns: number): number => BEAM + tilt * (turns - pivot);
    const ends = [0, last].map((turns) => [xOf(turns), yOf(turns)] as const);
    sketch.line("beam", ends, { stroke: "ink", weight: 2.5 });
    for (const turns of upTo(last + 1)) {
      const [x, y, count = 0] = [xOf(turns), yOf(turns), counts[turns - lowest]];
      sketch.text(`tick${turns}`, [x, HEIGHT - 26], turns, { fill: count ? "ink" : "muted", bold: count > 0 });
      for (const game of upTo(count)) {
        const at = { x: x - 0.3 * pitch, y: y - 1 - GAME * (game + 1), w: 0.6 * pitch, h: GAME - 2 };
        sketch.box(`game${turns}.${game}`, at, { fill: TONES.E }, 3);
      }
      if (count) sketch.text(`chance${turns}`, [x, y - 11 - GAME * count], `${count}/10`, { fill: TONES.E });
    }
    sketch.text("axis", [width / 2, HEIGHT - 9], words.axis, { fill: "muted", size: 12 });
    if (chosen)
      sketch.path("pivot", "M0,0L8,14H-8Z", { fill: chosen.isRight ? "green" : "red" }, [xOf(pivot), BEAM + 2]);
    const terms = counts.map((count, more) => `${count}/10\u00a0×\u00a0${lowest + more}`).join(" + ");
    return {
      sketch,
      prompt: words.average.prompt,
      description: counts.map((count, more) => `${words.turnsOf(`${lowest + more}`)}: ${count}/10`).join(", "),
      labels: replies.map((value) => real(value, 3)),
      explanation: chosen && words.average.reasons(`${terms} = ${real(total / 10)}`)[chosen.reason],
    };
  };
}
