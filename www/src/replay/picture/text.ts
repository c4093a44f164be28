// A program's names and values, as short plain text.

import { textWidth } from "../../draw/measure.js";
import { real } from "../../language/numbers.js";
import type { Index, Value } from "../recording.js";

/** What programs use for "no way yet". Those past 2⁵³ arrive as strings. */
const SENTINELS = new Set(
  [
    [1e9, 2e9, 987_654_321, 0x3f3f3f3f, 0x7f7f7f7f, 2 ** 31 - 1, Number.MAX_SAFE_INTEGER],
    [1e18, 2e18, 4e18, Number(0x3f3f3f3f3f3f3f3fn), 2 ** 63, Number.MAX_VALUE, Infinity],
  ].flat(),
);

/** On one line, and with none of the brackets that mark a sentence's colours. */
export function short(text: string, most = 24): string {
  const cut = text.length > most ? `${text.slice(0, most - 1)}…` : text;
  return cut
    .replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, " ")
    .replace(/⟦/g, "[")
    .replace(/⟧/g, "]");
}

/** `text`, cut short if it is wider than `room`. */
export function clipped(text: string, room: number, size: number, bold = false): string {
  const width = (letters: string): number =>
    textWidth(letters, size, bold) +
    0.4 * size * (letters.match(/[\u2e80-\u9fff]|\p{Emoji_Presentation}/gu)?.length ?? 0);
  if (width(text) <= room) return text;
  let [kept, used] = ["", width("…")];
  for (const letter of text) {
    used += width(letter);
    if (used > room) break;
    kept += letter;
  }
  return `${kept}…`;
}

/** NaN for what is no number. */
function numberOf(value: Value): number {
  if (typeof value === "number") return value;
  if (typeof value !== "string") return Number.NaN;
  if (/^-?inf(inity)?$/i.test(value)) return value.startsWith("-") ? -Infinity : Infinity;
  return /^-?[1-9]\d{15,}$/.test(value) ? Number(value) : Number.NaN;
}

export function isInfinite(value: Value): boolean {
  const number = numberOf(value);
  return SENTINELS.has(Math.abs(number)) || number === -(2 ** 31);
}

/** As a cell shows it. A whole number of more than `digits` digits is rounded. */
export function valueText(value: Value, digits = 9): string {
  const number = numberOf(value);
  if (isInfinite(value)) return number < 0 ? "−∞" : "∞";
  if (Number.isNaN(number)) return value === null ? "" : short(String(value));
  const exact = String(value).replace("-", "−");
  if (/^−?\d+$/.test(exact) && Math.abs(number) < 10 ** digits) return exact;
  const rounded = Math.abs(number) < 10 ** digits ? real(number, 4) : number.toExponential(2).replace("+", "");
  const isExact = Number(number.toPrecision(Math.abs(number) < 10 ** digits ? 4 : 3)) === value;
  return `${isExact ? "" : "≈"}${rounded.replace(/^-/, "−")}`;
}

/** As a sentence has it: whole numbers in full, and strings in quotes. */
export function spoken(value: Value): string {
  if (value === null) return "∅";
  const isString = typeof value === "string" && value !== "NaN" && Number.isNaN(numberOf(value));
  return isString ? `"${short(value)}"` : valueText(value, 24);
}

/** "= 3", or "≈ 1.667". */
export function equals(value: Value): string {
  const text = spoken(value);
  return text.startsWith("≈") ? `≈ ${text.slice(1)}` : `= ${text}`;
}

/** With `bits`, in binary. */
export function indexText(index: Value, bits = 0): string {
  if (typeof index !== "number") return short(String(index), 16);
  if (!Number.isInteger(index)) return valueText(index);
  return bits > 0 && index >= 0 ? index.toString(2).padStart(bits, "0") : String(index).replace("-", "−");
}

export function compareIndices(one: Index, other: Index): number {
  if (typeof one !== typeof other) return typeof one === "number" ? -1 : 1;
  return one < other ? -1 : Number(one > other);
}
