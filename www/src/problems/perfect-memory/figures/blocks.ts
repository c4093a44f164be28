// A deal in rows of cards, cut into blocks, with each turn's number under the cards that it flips.

import type { Deal, DealBlock, DealBlockKind } from "../../../core/generated/all.js";
import { type Area, Sketch, upTo } from "../../../draw/sketch.js";
import { TONES } from "../tones.js";
import { drawFace } from "./faces.js";
import { TALL } from "./symbols.js";

/** The outcome that ends each kind of block, and gives it its colour. */
export const ENDINGS = { odd: "remembered", even: "deferred", lucky: "lucky" } as const satisfies Record<
  DealBlockKind,
  string
>;
const NARROWEST = 30;
const LEGEND = 28;

interface Layout {
  sketch: Sketch;
  /** The room that each card has, with its turn's number. Neighbours touch. */
  cells: Area[];
  /** The height of the arcs between partners, which only a single row has. */
  arcs: number;
}

/** The places of the cards that are flipped in one turn: two at a time, from the block's start. */
function flipsOf({ start, length }: DealBlock): number[][] {
  return upTo(Math.ceil(length / 2)).map((turn) =>
    upTo(Math.min(2, length - 2 * turn)).map((card) => start + 2 * turn + card),
  );
}

/** Its height depends on the number of cards alone, so that shuffling moves nothing below it. */
export function layOut({ faces, blocks }: Deal, width: number, legend = LEGEND): Layout {
  const fitting = Math.floor(width / NARROWEST);
  // A turn stays on one row, which may therefore take one card more.
  const rows = faces.length <= fitting ? 1 : Math.ceil(faces.length / (fitting - 1));
  const across = Math.ceil(faces.length / rows);
  const w = Math.min(rows > 1 ? 52 : 78, (width - 2) / (across + Number(rows > 1)));
  const h = 0.76 * w * TALL + 0.24 * w + Math.max(22, 0.42 * w);
  const arcs = rows > 1 ? 0 : Math.min(56, 8 + (w * faces.length) / 8);
  const flips = blocks.flatMap(flipsOf);
  const cells = upTo(rows).flatMap((row) => {
    const count = flips.filter(([first = 0]) => Math.floor((first * rows) / faces.length) === row).flat().length;
    return upTo(count).map((card) => ({ x: width / 2 + w * (card - count / 2), y: arcs + row * (h + 8), w, h }));
  });
  return { sketch: new Sketch(width, Math.round(arcs + rows * (h + 8) + legend)), cells, arcs };
}

/** A block's area on each row that it is on. */
export function areasOf({ start, length }: DealBlock, cells: Area[]): Area[] {
  const own = cells.slice(start, start + length);
  return own
    .filter(({ y }, card) => y !== own[card - 1]?.y)
    .map((first) => ({ ...first, w: first.w * own.filter(({ y }) => y === first.y).length }));
}

/** Draws the cards, and the first `cut` blocks with their turns. `focus` is the one block to pick out. */
export function drawBlocks(
  { sketch, cells, arcs }: Layout,
  { faces, blocks }: Deal,
  cut: number,
  focus?: number,
): void {
  const { w = 0, h = 0 } = cells[0] ?? {};
  const [pad, tall] = [0.12 * w, 0.76 * w * TALL];
  const pill = h - tall - 3 * pad;
  let turn = 0;
  for (const [index, block] of blocks.entries()) {
    const quantity = ENDINGS[block.kind];
    const [tone, isCut, last] = [TONES[quantity], index < cut, block.start + block.length - 1];
    const bands = areasOf(block, cells);
    for (const [row, band] of isCut ? bands.entries() : []) {
      const style = { fill: tone, soft: true, quantity, stroke: index === focus ? tone : undefined, weight: 2 };
      sketch.box(
        `block${index}.${row}`,
        { ...band, x: band.x + pad / 3, y: band.y + 1, w: band.w - (2 * pad) / 3 },
        style,
        w / 6,
      );
    }
    for (const place of upTo(block.length).map((card) => block.start + card)) {
      const [{ x = 0, y = 0 } = {}, face = 0] = [cells[place], faces[place]];
      const [key, isLast] = [`card${face}.${place === last}`, isCut && place === last];
      const at = { x: x + pad, y: y + pad, w: w - 2 * pad, h: tall };
      const look = isLast ? { fill: tone, quantity } : ({ fill: "paper", stroke: "muted" } as const);
      sketch.box(key, at, look, w / 9);
      drawFace(sketch, key, at, face, isLast ? "paper" : "ink");
      if (place !== last || arcs === 0) continue;
      const back = (place - faces.indexOf(face)) * w;
      const rise = (arcs - 2) * Math.sqrt(back / (w * faces.length));
      const arc = `M0,0C0,${-1.33 * rise} ${-back},${-1.33 * rise} ${-back},0`;
      sketch.path(`arc${face}`, arc, { stroke: isCut ? tone : "muted", weight: 1.5, quantity }, [x + w / 2, y + pad]);
    }
    if (!isCut) continue;
    const { x: end = 0, y: top = 0 } = cells[last] ?? {};
    if (index < blocks.length - 1) sketch.box(`cut${index}`, { x: end + w - 1, y: top, w: 2, h }, { fill: "ink" }, 1);
    const flips = flipsOf(block);
    // The turn that only collects a pair flips nothing new, so it shares the last two cards.
    const spans = block.turns > flips.length ? [...flips.slice(0, -1), [last - 1], [last]] : flips;
    for (const [order, span] of spans.entries()) {
      const { x = 0, y = 0 } = cells[span[0] ?? 0] ?? {};
      const at = { x: x + pad, y: y + tall + 2 * pad, w: w * span.length - 2 * pad, h: pill };
      const look = order === spans.length - 1 ? { fill: tone } : ({ fill: "paper", stroke: tone } as const);
      turn += 1;
      sketch.chip(`turn${turn}`, at, turn, { ...look, quantity, size: Math.max(11, 0.66 * pill) }, pill / 2);
    }
  }
}
