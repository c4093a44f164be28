// A window on the neck and its matching, which make up the fast method's walk-through.

import type { Failure, FretWindow, Neck } from "../../../core/generated/all.js";
import type { Step } from "../../../core/types.js";
import { type Area, CAPTION, centre, type Sketch, upTo } from "../../../draw/sketch.js";
import { mark } from "../../../language/marks.js";
import type { Narration } from "../../../player/figure.js";
import type { StepWords } from "../en.js";
import { listed, named, stringName } from "../names.js";
import { Fretboard, noteOn, rowAround } from "./fretboard.js";
import { drawChord, lookOf } from "./notes.js";

export type WindowStep = Extract<Step<"guitar-chords">, { window: unknown }>;

/** What a step shows of one window. */
export interface WindowState {
  neck: Neck;
  window: FretWindow;
  failure?: Failure | null;
  /** The note that each string has been given. */
  seats?: readonly (string | null)[];
  /** The seats before an augmenting path changed them. The difference is that path. */
  before?: readonly (string | null)[] | undefined;
}

/** The seats of the step before, if `step` moved a note. */
export function seatsBefore(
  step: WindowStep,
  previous: () => Step<"guitar-chords"> | undefined,
): WindowState["before"] {
  const last = step.kind === "seat" && step.moved.length > 0 ? previous() : undefined;
  return last?.kind === "seat" ? last.seats : undefined;
}

/** The open string, and the frets of the window. */
function fretsOf({ start, width }: FretWindow): number[] {
  return upTo(width + 1).map((index) => index && start + index - 1);
}

/** Where `string` sounds `note` in the window, if it does. */
export function fretOf({ neck, window }: WindowState, string: number, note: string): number | undefined {
  return fretsOf(window).find((fret) => noteOn(neck, string, fret) === note);
}

function reachOf(state: WindowState, string: number): string[] {
  return state.neck.notes.filter((note) => fretOf(state, string, note) !== undefined);
}

/** The core stops at the first string with no chord note. A reader sees them all. */
function silentIn(state: WindowState): number[] {
  if (state.failure?.reason !== "silent") return [];
  return upTo(state.neck.strings.length).filter((string) => reachOf(state, string).length === 0);
}

export function drawWindow(board: Fretboard, state: WindowState, label: string): void {
  const { neck, window, seats = [] } = state;
  const frets = fretsOf(window);
  for (const string of silentIn(state)) board.stress(string, "missing");
  board.span(frets[1] ?? 0, frets.at(-1) ?? 0, label, "window");
  const held = seats.map((note, string) => (note ? fretOf(state, string, note) : undefined));
  board.marks(
    (string, fret) => (held[string] === fret ? undefined : noteOn(neck, string, fret)),
    (_, fret) => frets.includes(fret),
  );
  for (const [string, note] of seats.entries()) if (note) board.hold(string, held[string] ?? 0, note);
}

/** Notes above and strings below, joined where a string has that note in the window. Returns the strings' places. */
export function drawGraph(
  sketch: Sketch,
  area: Area,
  state: WindowState,
  words: StepWords,
  isMirrored: boolean,
): Area[] {
  const { neck, failure, seats = [], before = seats } = state;
  const { notes, strings } = neck;
  const w = Math.min(area.w, 620, 130 * strings.length + 48) - 48;
  const x = (area.w - w - 48) / 2;
  const size = Math.min(area.h / 4, w / strings.length - 3, 40);
  const nodes = (count: number, y: number): Area[] =>
    upTo(count).map((index) => {
      const share = (index + 0.5) / count;
      return { x: x + 48 + w * (isMirrored ? 1 - share : share) - size / 2, y, w: size, h: size };
    });
  const bottom = area.y + area.h - size;
  const [above, below] = [nodes(notes.length, area.y), nodes(strings.length, bottom)];
  const crowded = failure?.reason === "crowded" ? failure : undefined;
  const text = { size: Math.max(12, size * 0.42) };

  for (const [string, seat] of below.entries()) {
    for (const note of reachOf(state, string)) {
      const isCrowded = Boolean(crowded?.notes.includes(note));
      const look = lookOf(isCrowded, seats[string] === note);
      // It ends on top of its string, so that it cannot pass behind the next one.
      const ends = [centre(above[notes.indexOf(note)] ?? seat), centre({ ...seat, h: 2 })];
      const style = look.quantity
        ? ({ ...look, fill: undefined, stroke: isCrowded ? "red" : "blue", weight: isCrowded ? 2 : 4 } as const)
        : ({ stroke: "muted", opacity: 0.7 } as const);
      const [was, is] = [before[string] === note, seats[string] === note];
      const onPath = { stroke: "purple", quantity: "path", dashed: was, weight: was ? 2 : 4 } as const;
      sketch.line(`edge${string}.${note}`, ends, was === is ? style : onPath);
    }
  }
  for (const [index, note] of notes.entries()) {
    const look = lookOf(Boolean(crowded?.notes.includes(note)), seats.includes(note));
    sketch.chip(`note${index}`, above[index] ?? area, named(note), { ...look, ...text }, size / 2);
  }
  const faulty = crowded?.strings ?? silentIn(state);
  for (const [string, seat] of below.entries()) {
    const look = lookOf(faulty.includes(string), Boolean(seats[string]));
    sketch.chip(`seat${string}`, seat, stringName(strings, string)[0], { ...look, ...text }, 4);
  }
  sketch.text("top", [x, area.y + size / 2], words.notes, CAPTION);
  if (!sketch.narrow && strings.length <= 8) sketch.text("between", [x, area.y + area.h / 2], words.playedBy, CAPTION);
  sketch.text("bottom", [x, bottom + size / 2], words.strings, CAPTION);
  return below;
}

export function placeOf({ start, width }: FretWindow, words: StepWords): string {
  return width === 0 ? words.openOnly : words.frets(start, start + width - 1);
}

/** Why the chord does not fit, in words and in numbers. */
function faultOf(state: WindowState, failure: Failure, words: StepWords): [why: string, formula: string] {
  if (failure.reason === "crowded") {
    const [notes, { length }] = [listed(failure.notes, ", "), failure.strings];
    const why = length === 0 ? words.unreachable(notes) : words.crowded(notes, length);
    return [why, words.shortage(failure.notes.length, length)];
  }
  const { strings } = state.neck;
  const silent = silentIn(state).map((string) => words.string(...stringName(strings, string)));
  const [all, { length }] = [strings.length, silent];
  return [words.silent(silent), `${words.usable} = ${all} − ${mark("missing", length)} = ${all - length} < ${all}`];
}

export function narrateWindow(step: WindowStep, words: StepWords): Narration {
  const { strings, notes } = step.neck;
  const { start, width } = step.window;
  const description = words.describeWindow(
    strings.map((_, string) => `${stringName(strings, string)[0]}: ${listed(reachOf(step, string)) || "—"}`).join("; "),
  );
  const sum = width < 2 ? "" : `${start + width - 1} − ${start} + 1 = `;
  const formula = `${mark("window", words.width)} = ${sum}${mark("window", width)}`;
  switch (step.kind) {
    case "window-idea":
      return { why: words.windowIdea, formula, description, line: "window" };
    case "window": {
      const [reason, count] = step.failure ? faultOf(step, step.failure, words) : [words.fits, formula];
      const why = `${mark("window", placeOf(step.window, words))}: ${reason}`;
      return { why, formula: count, description, line: step.failure?.reason ?? "fits" };
    }
    case "seat": {
      const [note, name] = [named(step.note), stringName(strings, step.string)];
      const [string, moved] = [words.string(...name), listed(step.moved, ", ")];
      return {
        why: moved ? words.reseat(note, string, moved) : words.seat(note, string),
        formula: `${name[1]} + ${mark("frets", fretOf(step, step.string, step.note) ?? 0)} → ${mark("frets", note)}`,
        description,
        line: moved ? "reseat" : "seat",
      };
    }
    case "fill": {
      const spare = `${words.spare} = ${strings.length} − ${notes.length} = ${strings.length - notes.length}`;
      return { why: words.fill, formula: spare, description, line: "silent" };
    }
  }
}

export function windowScene(
  step: WindowStep,
  sketch: Sketch,
  words: StepWords,
  isMirrored: boolean,
  before?: WindowState["before"],
): Narration {
  const { start, width } = step.window;
  const rows = rowAround(start + width - 1, sketch.width);
  // A phone keeps the graph for the matching, and until then shows the neck large.
  const hasGraph = !sketch.narrow || step.kind === "seat" || step.kind === "fill";
  const height = hasGraph ? sketch.height * 0.6 : sketch.height - 72;
  const board = new Fretboard(sketch, step.neck.strings, { rows, height, isMirrored });
  const { rest } = board;
  drawWindow(board, step.kind === "fill" ? { ...step, seats: step.fingering.sounds } : step, `${words.width} ${width}`);
  if (hasGraph) drawGraph(sketch, { ...rest, y: rest.y + 8, h: rest.h - 10 }, { ...step, before }, words, isMirrored);
  else {
    const { notes } = step.neck;
    const failure = step.kind === "window" ? step.failure : undefined;
    const missing = failure?.reason === "crowded" ? failure.notes : [];
    drawChord(sketch, rest, notes, words, { sounds: failure === null ? notes : [], missing });
  }
  const narration = narrateWindow(step, words);
  // The search stops at the first window that works.
  return narration.line === "fits" ? { ...narration, why: `${narration.why} ${words.narrowest}` } : narration;
}
