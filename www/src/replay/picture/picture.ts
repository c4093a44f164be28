// One step of a replay as a picture with a sentence. It needs no DOM.

import { textWidth } from "../../draw/measure.js";
import { type Area, Sketch } from "../../draw/sketch.js";
import type { Language } from "../../language/language.js";
import { unmarked } from "../../language/marks.js";
import type { Scene } from "../../player/figure.js";
import type { Replay } from "../replay.js";
import type { ReplayWords } from "../words/en.js";
import { REPLAY_WORDS } from "../words/index.js";
import { gridPane } from "./grid.js";
import { MARKS, type Mark, type Moment, type Pane } from "./pane.js";
import { CALLS, type Plan, planOf, VARIABLES } from "./plan.js";
import { barsPane, rowPane } from "./row.js";
import { sentenceAt } from "./sentence.js";
import type { Sheet } from "./sheet.js";
import { clipped, short } from "./text.js";
import { treePane } from "./tree.js";
import { lastLines, variablesPane } from "./variables.js";

export interface PictureOptions {
  width: number;
  /** Without it, the picture is as tall as it needs to be, up to a limit. That is the same on every step. */
  height?: number | undefined;
  language?: Language;
  /** Some of `picturesOf`. Without it, the author's choice, or else what matters most. */
  show?: readonly string[] | undefined;
  marks?: readonly Mark[];
}

const GAP = 14;
const [FOOTER_LINE, MOST_LINES] = [20, 12];
/** From this width, two pictures go side by side. */
const WIDE = 620;
const [MOST_MAIN, MOST_STRIPS, LONGEST_STRIP] = [3, 3, 40];

/** The names of all that can be shown: tables, the busiest first, and then `CALLS` and `VARIABLES`. */
export function picturesOf(replay: Replay): string[] {
  return planOf(replay).pictures;
}

export function pictureLabel(name: string, words: ReplayWords): string {
  return name === CALLS ? words.calls : name === VARIABLES ? words.variables : short(name);
}

function isSmall({ layout: { axes } }: Sheet): boolean {
  return axes.length === 1 && (axes[0]?.indices.length ?? 0) <= LONGEST_STRIP;
}

/** What is shown unless the reader picks something else. A phone has one picture. */
export function usualPictures(replay: Replay, width: number, marks: readonly Mark[] = []): string[] {
  const plan = planOf(replay);
  const { ranked, forest, sheets } = plan;
  const known = (name: string): boolean => sheets.has(name) || name === CALLS || name === VARIABLES;
  const authors = replay.recording.author?.show?.slice(0, MOST_MAIN + MOST_STRIPS).filter(known) ?? [];
  const marked = marks.flatMap(({ name }) => (sheets.has(name) ? name : forest.names.has(name) ? CALLS : []));
  const [best] = ranked;
  const isTableFirst = best && (best.layout.axes.length > 1 || best.layout.look === "bars") && !best.isGiven;
  const tree = forest.isRecursive ? [CALLS] : [];
  const table = best && (best.work > 0 || !forest.isRecursive) ? [best.name] : [];
  // A run that only looks at its tables does its work in variables.
  const plain = !forest.isRecursive && (!best || best.isGiven) ? [VARIABLES] : [];
  const mains = [...new Set([...marked, ...plain, ...(isTableFirst ? [...table, ...tree] : [...tree, ...table])])];
  if (authors.length > 0 && marked.length === 0) return Sketch.isNarrow(width) ? authors.slice(0, 1) : authors;
  if (Sketch.isNarrow(width)) return mains.slice(0, 1);
  const axes = best && best.layout.axes.length > 1 ? best.layout.axes.slice(-2) : [];
  const along = axes.map((axis) => plan.textAlong(axis)?.name);
  const shown = mains.slice(0, width < WIDE ? 1 : 2);
  const strips = ranked.filter(
    (sheet) => sheet.work > 0 && ![...along, ...shown].includes(sheet.name) && isSmall(sheet),
  );
  const beside = forest.isRecursive ? [] : strips.slice(0, MOST_STRIPS).map(({ name }) => name);
  return [...shown, ...beside];
}

const panes = new WeakMap<Plan, Map<string, Pane>>();

function paneOf(plan: Plan, name: string, isStrip: boolean): Pane {
  const made = panes.get(plan) ?? new Map<string, Pane>();
  const make = (sheet = plan.sheets.get(name)): Pane => {
    if (!sheet) return name === CALLS ? treePane(plan.forest) : variablesPane(plan);
    if (sheet.layout.axes.length > 1) return gridPane(plan, sheet);
    return sheet.layout.look === "bars" && !isStrip ? barsPane(sheet) : rowPane(sheet, isStrip);
  };
  const pane = made.get(`${isStrip} ${name}`) ?? make();
  panes.set(plan, made.set(`${isStrip} ${name}`, pane));
  return pane;
}

type Footer = (moment: Moment, y: number) => void;

/** The calls that led here, as many of the last as fit. */
const pathLine: Footer = ({ sketch, plan, step }, y) => {
  let text = "";
  for (let call = plan.replay.callAt(step); call.parent; call = call.parent) {
    const longer = plan.forest.callText(call) + (text && ` › ${text}`);
    const isFull = text !== "" && textWidth(`… › ${longer}`, 12) > sketch.width;
    text = isFull ? `… › ${text}` : longer;
    if (isFull) break;
  }
  sketch.text("#path", [0, y], clipped(text, sketch.width, 12), { size: 12, fill: "muted", anchor: "start" });
};

/** As many of the last lines as fit. */
const outputLine: Footer = ({ sketch, plan, step, words }, y) => {
  const lines = lastLines(plan.replay.outputAt(step), MOST_LINES + 1);
  const x = textWidth(words.output, 12) + 8;
  const tails = lines.map((_, at) => (at > 0 ? ["…", ...lines.slice(at)] : lines).join(" ↵ "));
  const fitting = tails.slice(-MOST_LINES).find((tail) => textWidth(tail, 13, true) <= sketch.width - x);
  const line = fitting ?? tails.at(-1);
  if (line === undefined) return;
  sketch.text("#output.name", [0, y], words.output, { size: 12, fill: "muted", anchor: "start" });
  sketch.text("#output.last", [x, y], clipped(line, sketch.width - x, 13, true), { bold: true, anchor: "start" });
};

const legendLine: Footer = ({ sketch, marks, words }, y) => {
  let x = 0;
  for (const kind of ["missing", "extra"] as const) {
    if (!marks.some((mark) => mark.kind === kind)) continue;
    const { sign, style } = MARKS[kind];
    sketch.chip(`#${kind}`, { x, y: y - 7, w: 14, h: 14 }, sign, { fill: style.stroke, size: 11 }, 7);
    sketch.text(`#${kind}.name`, [x + 19, y], words[kind], { size: 12, fill: style.stroke, anchor: "start" });
    x += textWidth(words[kind], 12) + 34;
  }
};

/** `count` areas that share `area`, side by side or one above another. */
function shared(area: Area, count: number, isAcross: boolean): Area[] {
  const [w, h] = [(area.w + 2 * GAP) / count - 2 * GAP, (area.h + GAP) / count - GAP];
  return Array.from({ length: count }, (_, at) =>
    isAcross ? { ...area, x: area.x + at * (w + 2 * GAP), w } : { ...area, y: area.y + at * (h + GAP), h },
  );
}

export function drawReplay(replay: Replay, step: number, options: PictureOptions): Scene {
  const { width, language = "en", marks = [] } = options;
  const [plan, words] = [planOf(replay), REPLAY_WORDS[language]];
  const names = options.show?.length ? options.show : usualPictures(replay, width, marks);
  // Small rows after the first picture go in a band above it.
  const small = names.slice(1).filter((name) => plan.sheets.has(name) && isSmall(plan.sheets.get(name) as Sheet));
  const strips = small.slice(0, MOST_STRIPS).map((name) => paneOf(plan, name, true));
  const mains = names
    .filter((name) => !small.includes(name))
    .slice(0, MOST_MAIN)
    .map((name) => paneOf(plan, name, false));
  const footers = [
    ...(marks.some(({ kind }) => kind !== "wrong") ? [legendLine] : []),
    ...(plan.forest.depth > 1 ? [pathLine] : []),
    ...(replay.recording.output && !names.includes(VARIABLES) ? [outputLine] : []),
  ];

  const isAcross = width >= WIDE;
  const band = Math.max(0, ...strips.map((strip) => strip.height(width) + 4));
  const mainWidth = shared({ x: 0, y: 0, w: width, h: 0 }, mains.length, isAcross)[0]?.w ?? width;
  const needed = Math.max(...mains.map((pane) => pane.height(mainWidth)));
  const stacked = isAcross ? 1 : mains.length;
  const tallest = stacked > 1 ? 240 : Sketch.isNarrow(width) ? 300 : 400;
  const rest = band + footers.length * FOOTER_LINE;
  const height = options.height ?? Math.ceil(rest + stacked * (Math.min(needed, tallest) + GAP) - GAP);

  const sketch = new Sketch(width, height);
  const action = replay.recording.steps[step];
  const reads = plan.sourcesAt(step);
  const moment = { sketch, plan, step, words, marks, reads, writes: action?.kind === "write" ? action.cells : [] };
  // On a stage that is taller than it needs, it goes in the middle.
  const spare = Math.max(0, height - rest - stacked * (needed + GAP) + GAP);
  const room = { ...sketch.area, y: spare / 2 + band, h: height - rest - spare };
  for (const [at, area] of shared({ ...sketch.area, y: spare / 2, h: band }, strips.length, true).entries())
    strips[at]?.draw(moment, area);
  for (const [at, area] of shared(room, mains.length, isAcross).entries()) mains[at]?.draw(moment, area);
  for (const [at, footer] of footers.entries()) footer(moment, height - (footers.length - at - 0.5) * FOOTER_LINE);

  const why = sentenceAt(plan, step, reads, words);
  const shown = words.list(
    names.map((name) => pictureLabel(name, words)),
    0,
  );
  return { sketch, why, description: `${words.description(shown)} ${unmarked(why)}` };
}
