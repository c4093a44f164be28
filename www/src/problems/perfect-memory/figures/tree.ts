// Every way that a small game can go: a row for each game, and a column for each turn.

import type { OutcomePath, OutcomeTree } from "../../../core/generated/all.js";
import { type Area, type Point, type Sketch, upTo } from "../../../draw/sketch.js";
import { ratio } from "../../../language/numbers.js";
import type { StepWords } from "../en.js";
import { TONES } from "../tones.js";
import { faceUp } from "./cards.js";
import { TALL } from "./symbols.js";

/** Above the rows are the turns' numbers, and below them is the sum. */
export const [HEAD, FOOT] = [22, 30];

/** A game's probability times its turns. */
export function termOf({ deals, turns }: OutcomePath, tree: OutcomeTree): string {
  return `${ratio(deals, tree.deals)}\u00a0×\u00a0${turns.length}`;
}

/** The sum of the terms, as a fraction. */
export function meanOf({ deals, paths }: OutcomeTree): string {
  return ratio(
    paths.reduce((total, path) => total + path.deals * path.turns.length, 0),
    deals,
  );
}

/** `focus` is the one game to pick out. */
export function drawTree(sketch: Sketch, area: Area, tree: OutcomeTree, words: StepWords, focus?: number): void {
  const { paths } = tree;
  const columns = Math.max(...paths.map(({ turns }) => turns.length));
  const size = area.w > 440 ? 15 : 12;
  const sums = area.x + area.w - 5.6 * size;
  const [across, down] = [(sums - area.x - 8) / columns, (area.h - HEAD - FOOT) / paths.length];
  // Where a branch is too short for its probability, or a row has height to spare, that goes over the cards.
  const isTall = down > 100;
  const isRoomy = across > (isTall ? 110 : 76);
  const w = Math.min(40, across * (isRoomy ? 0.21 : 0.3), (down - (isRoomy ? 10 : 18)) / TALL);
  const yOf = (row: number): number => area.y + HEAD + down * (row + 0.5) + (isRoomy ? 0 : 5);
  const rightOf = (turn: number): number => area.x + 4 + across * (turn + 1);
  const leftOf = (turn: number): number => rightOf(turn) - 2 * w - 2;
  const nameOf = ({ turns }: OutcomePath, turn: number): string =>
    turns.slice(0, turn + 1).reduce((name, { outcome }) => name + outcome, "");
  const small = { size: size - 1, fill: "muted" } as const;

  for (const turn of upTo(columns))
    sketch.text(
      `turn${turn}`,
      [leftOf(turn) + w, area.y + 9],
      isRoomy || turn === 0 ? words.turn(turn + 1) : turn + 1,
      small,
    );
  sketch.text("terms", [area.x + area.w - 4, area.y + 9], words.term, { ...small, anchor: "end" });
  const root: Point = [area.x + 4, yOf((paths.length - 1) / 2)];
  for (const [row, path] of paths.entries()) {
    const band = { x: area.x, y: area.y + HEAD + down * row, w: area.w, h: down };
    const end = rightOf(path.turns.length - 1);
    sketch.box(
      `game${row}`,
      { ...band, x: sums, w: 5.6 * size },
      { fill: "blue", soft: true, opacity: Number(row === focus) },
      8,
    );
    let [x, y] = root;
    for (const [turn, { outcome, first, second, ways, total }] of path.turns.entries()) {
      const key = nameOf(path, turn);
      const rows = upTo(paths.length).filter((other) => nameOf(paths[other] ?? path, turn) === key);
      const [left, level] = [leftOf(turn), yOf(((rows[0] ?? 0) + (rows.at(-1) ?? 0)) / 2)];
      if (rows[0] === row) {
        const opacity = focus === undefined || rows.includes(focus) ? 1 : 0.25;
        const bend = x + (left - x) * (isRoomy ? 0.45 : 0.9);
        const limb = `M${x},${y}C${(x + bend) / 2},${y} ${(x + bend) / 2},${level} ${bend},${level}H${left}`;
        sketch.path(`${key}.limb`, limb, { stroke: TONES[outcome], weight: 1.75, quantity: outcome, opacity });
        for (const [card, symbol] of [first, second].entries()) {
          const at = { x: left + card * (w + 2), y: level - (w * TALL) / 2, w, h: w * TALL };
          faceUp(sketch, `${key}.card${card}`, at, symbol, outcome, opacity);
        }
        const label: Point = isRoomy
          ? [left - 16, level - 9]
          : [left + w + 1, level - (w * TALL) / 2 - (isTall ? 11 : 7)];
        const style = { size: isRoomy || isTall ? 13 : 11, fill: TONES[outcome], quantity: outcome, opacity };
        if (ways < total) sketch.text(`${key}.chance`, label, ratio(ways, total), style);
      }
      [x, y] = [rightOf(turn), level];
    }
    if (sums - end > 20) sketch.path(`lead${row}`, `M${end + 6},${y}H${sums - 2}`, { stroke: "line", dashed: true });
    const style = { size, anchor: "end", bold: row === focus } as const;
    sketch.text(`term${row}`, [area.x + area.w - 4, y], termOf(path, tree), style);
  }
  sketch.dot("root", root, 4, { fill: "ink" });
  const floor = area.y + area.h - FOOT + 3;
  sketch.path("rule", `M${sums},${floor}H${area.x + area.w - 2}`, { stroke: "muted" });
  const total = { size: size + 2, fill: TONES.E, quantity: "E", bold: true, anchor: "end" } as const;
  sketch.text("total", [area.x + area.w - 4, floor + 15], words.total(meanOf(tree)), total);
}
