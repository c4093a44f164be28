// Finding the winning move at Nim.

import type { QuestionKind } from "../../../player/question.js";
import type { FigureWords } from "../en.js";
import { heapsSketch } from "../figures/heaps.js";
import type { QuestionWords } from "./words.js";

export function heapsQuestion(showsXor: boolean, figures: FigureWords, own: QuestionWords): QuestionKind {
  return ({ facts: [before = 0, ...start], replies, chosen, choose }, width) => {
    const [heap = 0, left = start[0] ?? 0] = chosen?.values ?? [];
    const [xor = before, nextHeap = 0, nextLeft = 0] = chosen?.evidence ?? [];
    const [sizes, taken] = [start.with(heap, left), (start[heap] ?? 0) - left];
    const shown = { start, sizes, recent: [{ heap, left, taken }], xor: showsXor ? xor : undefined };
    const { sketch, stoneAt } = heapsSketch(shown, width, figures);
    for (const [index, [heap = 0, left = 0]] of replies.entries()) {
      sketch.target(`stone${heap}.${left}`, stoneAt(heap, left), {
        action: choose(index),
        label: figures.take(heap, (start[heap] ?? 0) - left),
        pressed: index === chosen?.index,
      });
    }

    const words = showsXor ? own.threeHeaps : own.twoHeaps;
    const after = sizes.with(nextHeap, nextLeft).join(", ");
    return {
      prompt: words.prompt,
      sketch,
      description: figures.describeHeaps(sizes.join(", ")),
      explanation: chosen?.isRight
        ? words.right(heap, taken, sizes.join(", "))
        : `${words.wrong(sizes.join(", "), after, xor)} ${chosen?.reason === "heap" ? words.heap : words.amount}`,
    };
  };
}
