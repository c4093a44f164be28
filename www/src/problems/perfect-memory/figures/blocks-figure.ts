// One shuffled deal, cut a block at a time.

import { callCore } from "../../../core/api.js";
import type { Deal, DealBlockKind } from "../../../core/generated/all.js";
import { sizeToFit, textWidth } from "../../../draw/measure.js";
import type { Sketch } from "../../../draw/sketch.js";
import { mark } from "../../../language/marks.js";
import { real } from "../../../language/numbers.js";
import { type Figure, type FigureData, ownSteps } from "../../../player/figure.js";
import type { FigureWords, StepWords } from "../en.js";
import { type Quantity, TONES } from "../tones.js";
import { areasOf, drawBlocks, ENDINGS, layOut } from "./blocks.js";
import { shuffle } from "./options.js";

const KINDS = Object.keys(ENDINGS) as DealBlockKind[];

function dealOf({ input, seed }: FigureData<"perfect-memory">): Deal | null {
  return callCore("perfect-memory", (core) => core.shuffledDeal(input, seed));
}

/** Counts in their colours, side by side along the bottom. */
function drawTally(sketch: Sketch, counts: (readonly [Quantity, string])[]): void {
  const all = counts.map(([, text]) => text).join("");
  const size = sizeToFit(`${all}      `, sketch.width - 20, 16, true);
  const gap = Math.min(26, (sketch.width - textWidth(all, size, true)) / counts.length);
  let x = (sketch.width - textWidth(all, size, true) - gap * (counts.length - 1)) / 2;
  for (const [quantity, text] of counts) {
    const w = textWidth(text, size, true);
    const style = { fill: TONES[quantity], quantity, size, bold: quantity === "E" };
    sketch.text(`tally.${quantity}`, [x + w / 2, sketch.height - 13], text, style);
    x += w + gap;
  }
}

export function blocksFigure(words: StepWords, own: FigureWords): Figure<"perfect-memory"> {
  return {
    steps: (data) => ownSteps(["idea", 1], ["blocks", dealOf(data)?.blocks.length ?? 0], ["answer", 1]),
    draw(data, width, step) {
      const deal = dealOf(data);
      if (!deal) return own.noBlocks;
      const { blocks, turns } = deal;
      const layout = layOut(deal, width);
      const { sketch, cells } = layout;
      drawBlocks(layout, deal, step, step - 1);

      const cut = blocks.slice(0, step);
      const count = (kind: DealBlockKind): number => cut.filter((block) => block.kind === kind).length;
      const soFar = cut.reduce((total, block) => total + block.turns, 0);
      const tally = KINDS.map((kind) => [ENDINGS[kind], `${own.kinds[kind]} ${count(kind)}`] as const);
      drawTally(sketch, [...tally, ["E", words.turns(soFar)]]);
      const labels = blocks.map(
        ({ length, kind, turns }, index) =>
          `${own.blockName(index + 1, length)}, ${own.kinds[kind]}, ${words.turns(turns)}`,
      );
      for (const [index, block] of blocks.entries()) {
        const pressed = index === step - 1;
        const target = { action: { step: pressed ? blocks.length + 1 : index + 1 }, quantity: ENDINGS[block.kind] };
        for (const [row, area] of areasOf(block, cells).entries()) {
          const button = row === 0 && { label: labels[index] ?? "", pressed };
          sketch.target(`block${index}.${row}`, { ...area, h: area.h + 8 }, { ...target, ...button });
        }
      }

      const controls = [{ label: own.shuffle, action: shuffle(data.seed) }];
      const scene = { sketch, controls, description: `${own.describeDeal} ${labels.join("; ")}.` };
      const block = blocks[step - 1];
      if (step === 0) return { ...scene, why: own.deal };
      if (block) {
        const { length, kind } = block;
        const sum = { odd: `(${length} + 1)/2`, even: `${length}/2 + 1`, lucky: `${length}/2` }[kind];
        return { ...scene, why: own.block[kind], formula: `${sum} = ${mark(ENDINGS[kind], block.turns)}` };
      }
      const extra = `${mark("deferred", count("even"))}/2 − ${mark("lucky", count("lucky"))}/2`;
      const formula = `1.5 × ${blocks.length} + ${extra} = ${mark("E", turns)}`;
      return { ...scene, why: own.blocks(real(data.solution.answer, 4)), formula };
    },
  };
}
