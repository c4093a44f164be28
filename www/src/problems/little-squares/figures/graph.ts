// Every position of a tiny game, a row for each number of empty cells, marked from the end upwards.

import { callCore } from "../../../core/api.js";
import type { GraphNode } from "../../../core/generated/all.js";
import type { Input } from "../../../core/types.js";
import { type Area, inset, Sketch } from "../../../draw/sketch.js";
import { mark } from "../../../language/marks.js";
import { type Figure, ownSteps } from "../../../player/figure.js";
import type { FigureWords } from "../en.js";
import { drawMiniature } from "./board.js";
import { valuesSeen } from "./narration.js";

const BADGE = 19;
/** Room on either side for the lines of blocks. */
const GUTTER = 14;

function graphOf(input: Input): GraphNode[] | null {
  return callCore("little-squares", (core) => core.gameGraph(input));
}

/** Each node's place: its board, with its badge under it. */
function layOut(nodes: readonly GraphNode[], width: number): { areas: Area[]; side: number; height: number } {
  const { empty = 0, input } = nodes[0] ?? {};
  const [rows, columns] = [input?.board.length ?? 1, input?.board[0]?.length ?? 1];
  const peersOf = (node: GraphNode): GraphNode[] => nodes.filter(({ empty }) => empty === node.empty);
  const pitch = Math.min(96, (width - 2 * GUTTER) / Math.max(...nodes.map((node) => peersOf(node).length)));
  const side = Math.floor(Math.min((pitch - 3) / columns, (empty > 4 ? 28 : 34) / rows, 17));
  const [w, h] = [side * columns, side * rows + BADGE + 2];
  const down = h + (empty > 4 ? 24 : 28);
  const areas = nodes.map((node) => {
    const peers = peersOf(node);
    const x = width / 2 + (peers.indexOf(node) - (peers.length - 1) / 2) * pitch - w / 2;
    return { x, y: 6 + (empty - node.empty) * down, w, h };
  });
  return { areas, side, height: 12 + empty * down + h };
}

function edge(from: Area, to: Area): string {
  return `M${from.x + from.w / 2},${from.y + from.h + 1}L${to.x + to.w / 2},${to.y - 3}`;
}

/** A block skips rows, so its line goes round them: out between two rows, down the side, and in again. */
function blockEdge(from: Area, to: Area, areas: readonly Area[]): string {
  const side = Math.max(...areas.map(({ x, w }) => x + w)) + GUTTER - (from === areas[0] ? 2 : 7);
  const isLastInRow = (area: Area): boolean => !areas.some(({ x, y }) => y === area.y && x > area.x);
  const [fromSide, toSide] = [isLastInRow(from), isLastInRow(to)];
  const top = fromSide ? from.y + (from.h - BADGE) / 2 : from.y + from.h + 10;
  const bottom = toSide ? to.y + (to.h - BADGE) / 2 : to.y - 12;
  const start = fromSide ? `M${from.x + from.w + 2},${top}` : `M${from.x + from.w / 2},${top - 9}q0,9 9,9`;
  const end = toSide ? `H${to.x + to.w + 2}` : `H${to.x + to.w / 2 + 9}q-9,0 -9,9`;
  return `${start}H${side - 12}q12,0 12,12V${bottom - 12}q0,12 -12,12${end}`;
}

export function graphFigure(own: FigureWords): Figure<"little-squares"> {
  return {
    steps({ input }) {
      const rows = (graphOf(input)?.[0]?.empty ?? 0) + 1;
      return { ...ownSteps(["positions", 1], ["outcomes", rows], ["values", rows]), usual: rows };
    },
    draw({ input, attributes }, width, step) {
      const nodes = graphOf(input);
      if (!nodes?.[0]) return own.graphTooLarge;
      const rows = nodes[0].empty + 1;
      const showsValues = step > rows;
      /** Positions with up to this many empty cells are marked. */
      const marked = step === 0 ? -1 : (step - 1) % rows;
      const picked = nodes[Number(attributes.node ?? -1)];
      const focus = picked && picked.empty <= marked ? picked : nodes.find(({ empty }) => empty === marked);
      const { areas, side, height } = layOut(nodes, width);
      const sketch = new Sketch(width, height);

      const edges = nodes.flatMap((node, index) =>
        node.next.flatMap((next) => {
          const [from, to, target] = [areas[index], areas[next], nodes[next]];
          if (!from || !to || !target) return [];
          return { node, target, d: node.empty > target.empty + 1 ? blockEdge(from, to, areas) : edge(from, to) };
        }),
      );
      const lines = (keep: (one: (typeof edges)[number]) => boolean): string =>
        edges.flatMap((one) => (keep(one) ? one.d : [])).join("");
      const wins = (target: GraphNode): boolean => !showsValues && target.value === 0;
      sketch.path(
        "moves",
        lines(() => true),
        { stroke: "muted", opacity: 0.35 },
      );
      const ofFocus = `${focus && nodes.indexOf(focus)}`;
      sketch.path(
        `moves${ofFocus}`,
        lines(({ node, target }) => node === focus && !wins(target)),
        { stroke: "ink", weight: 1.5 },
      );
      sketch.path(
        `wins${ofFocus}`,
        lines(({ node, target }) => node === focus && wins(target)),
        { stroke: "green", weight: 3.5 },
      );

      for (const [index, node] of nodes.entries()) {
        const area = areas[index] ?? sketch.area;
        const { x, y, w, h } = area;
        if (node === focus)
          sketch.box("focus", inset({ ...area, w: w - 1 }, -4), { fill: "paper", stroke: "ink", weight: 1.5 }, 6);
        drawMiniature(sketch, `node${index}`, [x, y], side, node.input.board);
        const isMarked = node.empty <= marked;
        const text = !isMarked ? "?" : showsValues ? node.value : own.badges[node.value > 0 ? "won" : "lost"];
        const look = !isMarked
          ? ({ fill: "panel", bold: false } as const)
          : showsValues
            ? ({ fill: "blue", soft: node.value > 0, quantity: "value" } as const)
            : node.value > 0
              ? ({ fill: "green", soft: true, quantity: "G" } as const)
              : ({ fill: "red", quantity: "loose" } as const);
        sketch.chip(`badge${index}`, { x: x + w / 2 - 11.5, y: y + h - BADGE, w: 22, h: BADGE }, text, {
          ...look,
          size: 12,
        });
        sketch.target(`node${index}`, inset(area, -4), {
          action: {
            set: { node: String(index) },
            ...(!isMarked && { step: (showsValues ? rows : 0) + node.empty + 1 }),
          },
          label: own.position(node.input.board.join("/"), isMarked ? String(text) : ""),
          pressed: node === focus,
        });
      }

      const description = own.positions(nodes.length, edges.length);
      const controls = [
        { label: own.wonOrLost, action: { step: rows }, pressed: !showsValues },
        { label: own.grundy, action: { step: 2 * rows }, pressed: showsValues },
      ];
      const scene = { sketch, description, controls: attributes.steps ? [] : controls };
      if (!focus) return { ...scene, why: description };
      if (!showsValues)
        return { ...scene, why: focus.empty === 0 ? own.end : own[focus.value > 0 ? "won" : "lost"](focus.empty) };
      const reached = focus.next.flatMap((next) => nodes[next] ?? []);
      const formula = `mex${valuesSeen(reached)} = ${mark("value", focus.value)}`;
      return { ...scene, why: focus.empty === 0 ? own.endValue : own.valued(focus.empty, focus.value), formula };
    },
  };
}
