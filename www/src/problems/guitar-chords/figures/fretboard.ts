// A neck with the chord's notes marked, in one row or an octave a row.

import type { Neck } from "../../../core/generated/all.js";
import { type Area, type Point, type Sketch, upTo } from "../../../draw/sketch.js";
import { named, stringName } from "../names.js";

const INLAYS = [3, 5, 7, 9];
/** The room for the strings' numbers and names, and how much more a second digit takes. */
const [MARGIN, DIGIT] = [32, 7];
/** The room over a row for a label, and under it for the frets' numbers. */
const [ABOVE, BELOW] = [19, 16];
/** Frets narrower than this are numbered in threes. */
const NUMBER_WIDTH = 17;

export interface Layout {
  /** The frets of each row, in order. */
  rows: readonly (readonly number[])[];
  /** It takes this much of the sketch, from `top` down. */
  height: number;
  top?: number;
  /** More room before the first fret and after the last. */
  inset?: number;
  /** The room over each row. Less than the usual leaves none for a span's label. */
  above?: number;
  isMirrored: boolean;
  /** The fret that 0 stands for. */
  capo?: number;
}

/** The height at which `rows` rows have their strings `pitch` apart. */
export function boardHeight(rows: number, strings: number, pitch: number): number {
  return rows * (ABOVE + strings * pitch + BELOW);
}

/** Frets 0 to `last`, an octave a row if one row would leave a fret less than `least` wide. */
export function rowsTo(last: number, width: number, least: number): number[][] {
  const frets = upTo(last + 1);
  return (width - MARGIN) / frets.length >= least ? [frets] : [upTo(12), upTo(Math.max(23, last) + 1).slice(12)];
}

/** One row: the open strings, and an octave or more of frets that slides along to show fret `high`. */
export function rowAround(high: number, width: number): number[][] {
  const count = Math.max(12, Math.floor(width / 44));
  return [upTo(count + 1).map((index) => index && index + Math.max(0, high - count))];
}

/** One row for the fingers on `frets`: that of `rowAround` if it has them all, and else two octaves. */
export function rowFor(frets: readonly number[], width: number): number[][] {
  const high = Math.max(0, ...frets);
  const rows = rowAround(high, width);
  return frets.every((fret) => rows[0]?.includes(fret)) ? rows : [upTo(Math.max(23, high) + 1)];
}

/** The chord note at a place on `neck`, if there is one. */
export function noteOn({ notes, frets }: Neck, string: number, fret: number): string | undefined {
  return notes[frets[string]?.indexOf(fret % 12) ?? -1];
}

export class Fretboard {
  /** The room that is left below. */
  readonly rest: Area;
  readonly #pitch: number;
  readonly #fretWidth: number;
  readonly #names: number;
  readonly #margin: number;

  constructor(
    private readonly sketch: Sketch,
    private readonly strings: readonly string[],
    private readonly layout: Layout,
  ) {
    const { rows, height, top = 0, inset = 0, above = ABOVE } = layout;
    this.#names = MARGIN + (strings.length > 9 ? DIGIT : 0);
    this.#margin = this.#names + inset;
    this.#pitch = Math.min(60, (height / rows.length - above - BELOW) / strings.length);
    this.#fretWidth = (sketch.width - this.#margin - inset - 1) / Math.max(...rows.map(({ length }) => length));
    this.rest = { x: 0, y: top + height + 4, w: sketch.width, h: sketch.height - top - height - 5 };
    for (const [index, row] of rows.entries()) this.#drawRow(row, index);
  }

  /** Frets `low` to `high` of one row, across every string. A left-handed neck has its nut on the right. */
  area(low: number, high = low): Area {
    const { rows, height, isMirrored, top = 0, above = ABOVE } = this.layout;
    const index = rows.findIndex((row) => row.includes(low));
    const x = this.#margin + (rows[index]?.indexOf(low) ?? 0) * this.#fretWidth;
    const [w, h] = [(high - low + 1) * this.#fretWidth, this.#pitch * this.strings.length];
    const y = top + ((index + 0.5) * height) / rows.length + (above - BELOW - h) / 2;
    return { x: isMirrored ? this.sketch.width - x - w : x, y, w, h };
  }

  /** One fret of one string. The thin string is on top, as in tablature. */
  cell(string: number, fret: number): Area {
    const area = this.area(fret);
    return { ...area, y: area.y + area.h - (string + 1) * this.#pitch, h: this.#pitch };
  }

  /** Where a string's number and name stand, beside the row that starts at `fret`. */
  nameCell(string: number, fret = 0): Area {
    const w = this.#names;
    return { ...this.cell(string, fret), x: this.layout.isMirrored ? this.sketch.width - w : 0, w };
  }

  #place(string: number, fret: number): Point {
    const { x, y, w, h } = this.cell(string, fret);
    return [x + w / 2, y + h / 2];
  }

  #drawRow(row: readonly number[], index: number): void {
    const { sketch, strings } = this;
    const { isMirrored, capo = 0 } = this.layout;
    const across = (x: number): number => (isMirrored ? sketch.width - x : x);
    const [first = 0, second = 1] = row;
    const wood = this.area(first || second, row.at(-1));
    const { y, h } = wood;
    sketch.box(`wood${index}`, wood, { fill: "wood" }, 2);
    const wires = row.map((_, column) => `M${across(this.#margin + (column + 1) * this.#fretWidth)},${y}v${h}`);
    sketch.path(`wires${index}`, wires.join(""), { stroke: "wire", opacity: 0.7 });
    // Where frets are left out after the open strings, the nut is broken.
    const nut = { stroke: "ink", weight: second > 1 ? 1.5 : capo > 0 ? 8 : 4, dashed: second > 1 } as const;
    if (first === 0) sketch.path("nut", wires[0] ?? "", nut);
    for (const fret of row) {
      const [x] = this.#place(0, fret);
      const real = fret && fret + capo;
      for (const share of real > 0 && real % 12 === 0 ? [1 / 6, 5 / 6] : INLAYS.includes(real % 12) ? [0.5] : [])
        sketch.dot(`inlay${fret}.${share}`, [x, y + h * share], 3.5, { fill: "wire", opacity: 0.4 });
      if (this.#fretWidth >= NUMBER_WIDTH || fret % 3 === 0)
        sketch.text(`fret${fret}`, [x, y + h + 10], fret, { size: 11, fill: "muted" });
    }
    for (const string of strings.keys()) {
      const [, level] = this.#place(string, first);
      const weight = 0.8 + (1.4 * (strings.length - 1 - string)) / strings.length;
      const d = `M${across(this.#margin + 2)},${level}H${across(this.#margin + row.length * this.#fretWidth)}`;
      sketch.path(`string${index}.${string}`, d, { stroke: "wire", weight });
      const [number, open] = stringName(strings, string);
      const { x, w } = this.nameCell(string, first);
      // A string that is drawn alone needs no number.
      if (strings.length > 1)
        sketch.text(`number${index}.${string}`, [x + w - 21.5, level], number, {
          size: 11,
          fill: "muted",
          anchor: "end",
        });
      sketch.text(`open${index}.${string}`, [x + w - 18.5, level], open, { size: 11.5, bold: true, anchor: "start" });
    }
  }

  /** Shades frets `low` to `high`, with a label over them. */
  span(low: number, high: number, label: string, quantity: string): void {
    const { sketch } = this;
    const style = { fill: "orange", quantity } as const;
    const parts = this.layout.rows.map((row) => row.filter((fret) => fret >= low && fret <= high));
    for (const [index, part] of parts.filter(({ length }) => length > 0).entries()) {
      const { x, y, w, h } = this.area(part[0] ?? 0, part.at(-1));
      sketch.box(`span${index}`, { x, y: y - 2, w, h: h + 4 }, { ...style, soft: true, stroke: "orange", weight: 2 });
      const middle = Math.max(44, Math.min(sketch.width - 44, x + w / 2));
      if (index === 0) sketch.text("span.name", [middle, y - 11], label, { ...style, bold: true });
    }
  }

  /** Rules a string in a quantity's colour. */
  stress(string: number, quantity: "frets" | "missing"): void {
    const dashed = quantity === "missing";
    const tone = dashed ? "red" : "blue";
    for (const [first = 0] of this.layout.rows) {
      const area = { ...this.cell(string, first), x: 0, w: this.sketch.width };
      // One band glides from string to string, but several strings may be at fault.
      this.sketch.box(`stress${first}${dashed ? `.${string}` : ""}`, area, {
        fill: tone,
        soft: true,
        stroke: tone,
        dashed,
        quantity,
      });
    }
  }

  /** Marks each place that has a note: with its name where `isNamed`, and else as a small dot. */
  marks(
    noteAt: (string: number, fret: number) => string | null | undefined,
    isNamed: (string: number, fret: number) => boolean,
  ): void {
    for (const string of this.strings.keys()) {
      for (const fret of this.layout.rows.flat()) {
        const [key, note] = [`mark${string}.${fret}`, noteAt(string, fret)];
        if (note && isNamed(string, fret)) this.#badge(key, string, fret, note);
        else if (note) this.sketch.dot(key, this.#place(string, fret), 3.5, { fill: "paper", stroke: "wire" });
      }
    }
  }

  /** A finger, or an open string, that sounds `note`. One outside the chord is red and square. */
  hold(string: number, fret: number, note: string, isStray = false): void {
    this.#badge(`held${string}`, string, fret, note, isStray ? "missing" : "frets");
  }

  #badge(key: string, string: number, fret: number, note: string, quantity?: "frets" | "missing"): void {
    const [x, y] = this.#place(string, fret);
    const r = Math.max(7, Math.min(15, this.#pitch / 2, this.#fretWidth / 2));
    const across = Math.max(r, note.length > 1 ? 10.5 : 9);
    const isStray = quantity === "missing";
    const look = quantity
      ? ({ fill: isStray ? "red" : "blue", stroke: "paper", quantity } as const)
      : ({ fill: "paper", stroke: "wire" } as const);
    const area = { x: x - across, y: y - r, w: 2 * across, h: 2 * r };
    const size = Math.max(11, r - (note.length > 1 ? 2 : 0));
    this.sketch.box(key, area, look, isStray ? 3 : r);
    this.sketch.text(`${key}.text`, [x, y], named(note), { fill: quantity && "paper", quantity, size, bold: true });
  }
}
