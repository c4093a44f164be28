// Finding the winning move at Nim.

import type { QuestionKind } from "../../../player/question.js";
import type { FigureWords, QuestionWords } from "../en.js";
import { heapsSketch } from "../figures/heaps.js";

export function heapsQuestion(
  showsXor: boolean,
  figures: FigureWords,
  own: QuestionWords,
): QuestionKind<"little-squares", "two-heaps" | "three-heaps"> {
  return ({ facts, replies, chosen, choose }, width) => {
    const start = facts.heaps;
    const { heap, left, taken } = chosen?.value.own ?? { heap: 0, left: start[0] ?? 0, taken: 0 };
    const [sizes, { xor }] = [start.with(heap, left), chosen?.value ?? facts];
    const shown = { start, sizes, recent: [{ heap, left, taken }], xor: showsXor ? xor : undefined };
    const { sketch, stoneAt } = heapsSketch(shown, width, figures);
    for (const [index, reply] of replies.entries()) {
      const { heap, left, taken } = reply.own;
      sketch.target(`stone${heap}.${left}`, stoneAt(heap, left), {
        action: choose(index),
        label: figures.take(heap, taken),
        pressed: index === chosen?.index,
      });
    }

    const words = showsXor ? own.threeHeaps : own.twoHeaps;
    const counter = chosen?.value.counter;
    const after = (counter ? sizes.with(counter.heap, counter.left) : sizes).join(", ");
    return {
      prompt: words.prompt,
      sketch,
      description: figures.describeHeaps(sizes.join(", ")),
      explanation:
        chosen &&
        (chosen.reason === "right"
          ? words.right(heap, taken, sizes.join(", "))
          : `${words.wrong(sizes.join(", "), after, xor)} ${words[chosen.reason]}`),
    };
  };
}
