// The editorial method's walk-through, and the answer that both end on.

import type { Fingering } from "../../../core/generated/all.js";
import type { Step } from "../../../core/types.js";
import { type Area, CAPTION, Sketch, upTo } from "../../../draw/sketch.js";
import { mark } from "../../../language/marks.js";
import { raised, whole } from "../../../language/numbers.js";
import type { Narration } from "../../../player/figure.js";
import type { StepWords } from "../en.js";
import { listed, stringName } from "../names.js";
import { Fretboard, type Layout, noteOn, rowAround, rowFor, rowsTo } from "./fretboard.js";
import { drawChord } from "./notes.js";
import { stretchFormula } from "./stretch.js";

type SearchStep = Exclude<Step<"guitar-chords">, { window: unknown }>;

/** Draws how far the search has got, and returns the room that is left for the notes. */
function drawProgress(
  sketch: Sketch,
  area: Area,
  tried: number,
  total: number,
  best: number | null,
  words: StepWords,
): Area {
  const { x, y, w, h } = area;
  const bottom = y + h;
  sketch.box("all", { x, y: bottom - 24, w, h: 5 }, { fill: "line" }, 3);
  sketch.box("tried", { x, y: bottom - 24, w: Math.max(3, (w * tried) / total), h: 5 }, { fill: "blue" }, 3);
  sketch.text("tried.count", [x, bottom - 8], words.tried(tried, total), CAPTION);
  const above = { ...area, w: w - 82, h: h - 29 };
  const side = Math.min(44, above.h - 22);
  const top = y + (above.h - side + 20) / 2;
  sketch.text("best", [w - 38, top - 11], words.best, { ...CAPTION, anchor: "middle" });
  const look = { fill: "green", soft: true, stroke: "green", quantity: "best", size: 8 + side / 4 } as const;
  sketch.chip("best.value", { x: w - 72, y: top, w: 68, h: side }, best ?? "—", look);
  return above;
}

function drawProduct(
  sketch: Sketch,
  area: Area,
  strings: number,
  done: number,
  choices: number,
  words: StepWords,
): void {
  const pitch = Math.min(84, (area.w + 12) / strings);
  const h = Math.min(44, area.h - 22);
  const [left, y] = [(area.w - strings * pitch + 14) / 2, area.y + (area.h - h + 20) / 2];
  sketch.text("product", [area.w / 2, y - 11], words.perString, { ...CAPTION, anchor: "middle" });
  for (const string of upTo(strings)) {
    const x = left + string * pitch;
    const look =
      string > done
        ? ({ stroke: "line" } as const)
        : ({ fill: "blue", soft: string < done, quantity: "frets", size: 6 + pitch / 6 } as const);
    sketch.chip(`factor${string}`, { x, y, w: pitch - 14, h }, string > done ? "" : choices, look);
    if (string > 0) sketch.text(`times${string}`, [x - 7, y + h / 2], "×", { fill: "muted" });
  }
}

function drawCounts(sketch: Sketch, { x, y, w, h }: Area, total: number, refined: number, words: StepWords): void {
  const rows = [
    [words.everyOctave, total, "muted"],
    [words.refined, refined, "green"],
  ] as const;
  for (const [index, [name, count, fill]] of rows.entries()) {
    const top = y + (index * h) / 2;
    sketch.text(`count${index}`, [x, top + 10], name, { ...CAPTION, fill });
    sketch.text(`count${index}.value`, [x + w, top + 10], whole(count), { fill, bold: true, anchor: "end" });
    const bar = { x, y: top + 21, w: Math.max(3, (w * count) / Math.max(total, refined)), h: h / 6 };
    sketch.box(`count${index}.bar`, bar, { fill }, 3);
  }
}

/** The neck's frets and height on a step where `held` is held. */
function layoutOf({ kind }: SearchStep, held: Fingering | null, { width, height }: Sketch): Omit<Layout, "isMirrored"> {
  // The answer lies within one octave, and is drawn larger.
  if (kind === "answer")
    return { rows: rowAround(held?.high ?? 0, width), height: height - (Sketch.isNarrow(width) ? 72 : 90) };
  const rows = rowsTo(23, width, 23);
  if (rows.length === 1) return { rows, height: height - 114 };
  // A phone needs two rows to name every choice. A fingering is larger on one, where its stretch is in one piece.
  if (kind === "idea" || kind === "choices") return { rows, height: height - 56, above: 4 };
  const row = rowFor(held?.frets ?? [], width);
  return { rows: row, height: height - 92, inset: row.flat().length > 23 ? 5 : 0 };
}

function tellChoices(
  step: Extract<SearchStep, { kind: "choices" }>,
  name: string,
  words: StepWords["choices"],
): string {
  const { neck, string, choices, combinations } = step;
  if (string === 0) return words.first(name, choices);
  if (string === neck.strings.length - 1) return words.last(string + 1, choices, combinations);
  return string === 1 ? words.second(name, choices) : words.next(name, combinations / choices, combinations);
}

export function searchScene(step: SearchStep, sketch: Sketch, words: StepWords, isMirrored: boolean): Narration {
  const { neck } = step;
  const [strings, notes] = [neck.strings.length, neck.notes.length];
  const held = "fingering" in step ? step.fingering : step.kind === "skipped" ? step.best : null;
  const board = new Fretboard(sketch, neck.strings, { ...layoutOf(step, held, sketch), isMirrored });
  const { rest } = board;
  const string = "string" in step ? words.string(...stringName(neck.strings, step.string)) : "";
  if ("string" in step) board.stress(step.string, "frets");
  if (held && held.stretch > 0 && held.missing.length === 0)
    board.span(held.low, held.high, `${words.stretch} ${held.stretch}`, "stretch");
  board.marks(
    (string, fret) => noteOn(neck, string, fret),
    (string) => step.kind === "idea" || (step.kind === "choices" && string === step.string),
  );
  for (const [string, fret] of held?.frets.entries() ?? []) board.hold(string, fret, held?.sounds[string] ?? "");
  const description = held
    ? words.describeFingering(held.frets.join(" "), listed(held.sounds))
    : words.describeNeck(listed(neck.notes));
  const narrate = (why: string, formula: string, line: string): Narration => ({ why, formula, description, line });

  switch (step.kind) {
    case "idea":
      drawChord(sketch, rest, neck.notes, words);
      return narrate(words.idea, `${words.perString} = ${notes} × 2 = ${mark("frets", 2 * notes)}`, "choices");
    case "choices":
      drawProduct(sketch, rest, strings, step.string, step.choices, words);
      return narrate(
        tellChoices(step, string, words.choices),
        `${mark("frets", step.choices)}${raised(step.string + 1)} = ${whole(step.combinations)}`,
        "choices",
      );
    case "candidate": {
      const { fingering, verdict, best } = step;
      const { stretch, missing } = fingering;
      const frets = fingering.frets.join(" ");
      const left = drawProgress(sketch, rest, step.number, step.total, verdict === "best" ? stretch : best, words);
      drawChord(sketch, left, neck.notes, words, fingering);
      if (verdict === "incomplete") {
        const sounding = `${mark("frets", notes - missing.length)} < ${notes}`;
        return narrate(
          words.incomplete(frets, listed(missing, ", ")),
          `${words.sounding} = ${notes} − ${mark("missing", missing.length)} = ${sounding}`,
          "missing",
        );
      }
      const why =
        best === null
          ? words.firstFound(stretch)
          : verdict === "best"
            ? words.better(stretch, best)
            : words.noBetter(frets, stretch, best);
      return narrate(why, stretchFormula(fingering, words), verdict === "best" ? "best" : "stretch");
    }
    case "skipped": {
      const { incomplete, noBetter } = step;
      const left = drawProgress(sketch, rest, step.last, step.total, step.best?.stretch ?? null, words);
      drawChord(sketch, left, neck.notes, words, step.best ?? undefined, step.best ? words.bestPlays : undefined);
      const counts = [
        whole(step.first - 1),
        ...(incomplete > 0 ? [mark("missing", whole(incomplete))] : []),
        ...(noBetter > 0 ? [whole(noBetter)] : []),
      ];
      const why = words.skipped(incomplete, noBetter) + (step.best ? ` ${words.stillBest}` : "");
      return narrate(why, `${words.triedSoFar} = ${counts.join(" + ")} = ${whole(step.last)}`, "loop");
    }
    case "refinement":
      drawCounts(sketch, { ...rest, y: rest.y + 4 }, step.total, step.refined, words);
      return narrate(
        words.refinement,
        `${strings} × ${notes}${raised(strings)} = ${mark("best", whole(step.refined))}`,
        "loop",
      );
    case "lowest": {
      const { frets, low, stretch } = step.fingering;
      drawChord(sketch, rest, neck.notes, words, step.fingering);
      // Every finger starts below fret 12.
      const moved = frets.filter((fret) => fret > 12).length;
      return narrate(words.lowest(string, low, moved, stretch), stretchFormula(step.fingering, words), "stretch");
    }
    case "answer":
      drawChord(sketch, rest, neck.notes, words, step.fingering);
      return narrate(words.answer(step.answer), stretchFormula(step.fingering, words), "answer");
  }
}
