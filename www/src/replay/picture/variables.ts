// Variables and output, for code that has no table or recursion to show.

import { textWidth } from "../../draw/measure.js";
import type { Area } from "../../draw/sketch.js";
import { clamp, drawTitle, type Moment, type Pane, TITLE_HEIGHT, TONES } from "./pane.js";
import type { Plan } from "./plan.js";
import { clipped, short, spoken } from "./text.js";

const [CARD_WIDTH, CARD_HEIGHT, GAP] = [104, 52, 8];
const LINE = 18;

/** The last lines of some output. */
export function lastLines(output: string, count: number): string[] {
  const tail = output.slice(-2_000).trimEnd();
  return tail
    ? tail
        .split("\n")
        .slice(-count)
        .map((line) => short(line, 200))
    : [];
}

export function variablesPane({ replay, variableCount }: Plan): Pane {
  const lines = lastLines(replay.recording.output, 5).length;
  const outputHeight = lines > 0 ? TITLE_HEIGHT + lines * LINE + 12 : 0;
  const columnsIn = (width: number): number =>
    clamp(Math.floor((width + GAP) / (CARD_WIDTH - 16 + GAP)), 1, Math.max(2, variableCount));
  const rowsIn = (width: number): number => clamp(Math.ceil(variableCount / columnsIn(width)), 1, 4);

  function draw(moment: Moment, area: Area): void {
    const { sketch, step, words } = moment;
    const { variables, globals } = replay.recording.steps[step] ?? {};
    const isSet = (name: string): boolean => [variables, globals].some((set) => set && Object.hasOwn(set, name));
    const across = columnsIn(area.w);
    const rows = clamp(Math.floor((area.h - TITLE_HEIGHT - outputHeight) / (CARD_HEIGHT + GAP)), 1, rowsIn(area.w));
    const w = Math.min(1.6 * CARD_WIDTH, (area.w + GAP) / across - GAP);
    const all = Object.entries(replay.variablesAt(step));
    const last = all.findLastIndex(([name]) => isSet(name));
    const first = Math.max(0, (last < 0 ? all.length : last + 1) - across * rows);
    const faint = { size: 12, fill: "muted", anchor: "start" } as const;
    drawTitle(moment, "#variables", area, words.variables);
    if (all.length === 0) sketch.text("#variables.none", [area.x, area.y + TITLE_HEIGHT + 10], words.nothingYet, faint);
    for (const [at, [name, value]] of all.slice(first, first + across * rows).entries()) {
      const [x, y] = [
        area.x + (at % across) * (w + GAP),
        area.y + TITLE_HEIGHT + Math.floor(at / across) * (CARD_HEIGHT + GAP),
      ];
      const [key, text, tone] = [`#variables.${name}`, spoken(value), isSet(name) ? TONES.written : undefined];
      sketch.box(
        key,
        { x, y, w, h: CARD_HEIGHT },
        tone ? { fill: tone, soft: true, stroke: tone, weight: 1.5 } : { fill: "panel" },
        8,
      );
      sketch.text(`${key}.name`, [x + 9, y + 14], clipped(short(name), w - 18, 12), faint);
      const size = clamp((w - 19) / textWidth(text, 1, true), 11, 18);
      sketch.text(`${key}.value`, [x + 9, y + 35], clipped(text, w - 18, size, true), {
        size,
        bold: true,
        anchor: "start",
        fill: tone,
      });
    }
    const y = area.y + TITLE_HEIGHT + rows * (CARD_HEIGHT + GAP);
    const room = Math.min(lines, Math.floor((area.y + area.h - y - TITLE_HEIGHT - 12) / LINE));
    if (room < 1) return;
    drawTitle(moment, "#output", { ...area, y: y + 2 }, words.output);
    sketch.box("#output", { ...area, y: y + TITLE_HEIGHT, h: room * LINE + 10 }, { fill: "panel" }, 8);
    for (const [at, line] of lastLines(replay.outputAt(step), room).entries()) {
      sketch.text(`#output.${at}`, [area.x + 9, y + TITLE_HEIGHT + 14 + at * LINE], clipped(line, area.w - 18, 13), {
        anchor: "start",
      });
    }
  }

  return { height: (width) => TITLE_HEIGHT + rowsIn(width) * (CARD_HEIGHT + GAP) + outputHeight, draw };
}
