// A table that is partly filled. A reply shows the cells that it would read.

import type { MemoryState } from "../../../core/generated/all.js";
import { type Area, centre, inset, Sketch, upTo } from "../../../draw/sketch.js";
import type { QuestionKind } from "../../../player/question.js";
import type { QuestionWords } from "../en.js";
import { TONES } from "../tones.js";

const [MARGIN, HEAD, DOWN] = [40, 38, 40];

export function order(words: QuestionWords): QuestionKind<"perfect-memory", "order"> {
  return ({ facts, replies, chosen, choose }, width) => {
    const size = facts.cards / 2 + 1;
    const sketch = new Sketch(width, HEAD + DOWN * size + 12);
    const across = Math.min(64, (width - MARGIN) / size);
    const left = MARGIN + (width - MARGIN - across * size) / 2;
    const roomOf = ({ cards, known }: MemoryState): Area => ({
      x: left + across * known,
      y: HEAD + (DOWN * cards) / 2,
      w: across,
      h: DOWN,
    });
    const nameOf = ({ cards, known }: MemoryState): string => `E(${cards},\u00a0${known})`;
    const [empty, read] = [replies.map(({ state }) => state), chosen?.value.reads ?? []];
    const tone = chosen?.isRight ? "green" : "red";
    const heading = { size: 12, fill: TONES.known };
    sketch.text("across", [left + (across * size) / 2, 9], `${words.known} →`, { ...heading, bold: true });
    sketch.text("down", [left - 2, HEAD - 9], words.order.cards, { size: 12, fill: "muted", anchor: "end" });
    for (const row of upTo(size)) {
      const cards = 2 * row;
      sketch.text(`column${row}`, [left + across * (row + 0.5), HEAD - 9], row, heading);
      sketch.text(`row${row}`, [left - 6, HEAD + DOWN * (row + 0.5)], cards, { fill: "muted", anchor: "end" });
      for (const known of upTo(row + 1)) {
        const isHere = (cell: MemoryState): boolean => cell.cards === cards && cell.known === known;
        const [key, room, index] = [`cell${row}.${known}`, roomOf({ cards, known }), empty.findIndex(isHere)];
        const pressed = index === chosen?.index;
        const look = pressed
          ? ({ fill: TONES.E } as const)
          : read.some(isHere)
            ? ({ fill: tone, soft: true, stroke: tone } as const)
            : index < 0
              ? ({ fill: TONES.E, soft: true } as const)
              : ({ fill: "paper", stroke: "muted", dashed: true } as const);
        sketch.chip(key, inset(room, 4), index < 0 ? "✓" : pressed ? "?" : "", look);
        if (index >= 0) sketch.target(key, room, { label: nameOf({ cards, known }), pressed, action: choose(index) });
      }
    }
    const [x, y] = centre(roomOf(chosen?.value.state ?? facts.latest));
    for (const [arrow, from] of read.entries()) {
      const [fromX, fromY] = centre(roomOf(from));
      const side = (Math.sign(fromX - x) * across) / 4;
      const style = { stroke: tone } as const;
      if (fromY === y) sketch.arrow(`read${arrow}`, [fromX, y + 17], [x + side, y + 18], style, 10);
      else sketch.arrow(`read${arrow}`, [fromX - side, fromY + 10], [x + 1.5 * side, y - 17], style);
    }
    return {
      sketch,
      prompt: words.order.prompt,
      description: words.order.description(empty.map(nameOf).join(", ")),
      explanation: chosen && words.order.reasons(nameOf(chosen.value.state), read.map(nameOf))[chosen.reason],
    };
  };
}
