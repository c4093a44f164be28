// Numbers as both languages write them. Intl is not used: its first call takes a whole frame.

import type { Scientific } from "../core/generated/all.js";

/** A whole number, with its thousands marked. */
export function whole(value: number | string): string {
  return String(typeof value === "number" ? BigInt(Math.round(value)) : value)
    .replace("-", "−")
    .replace(/(?<=\d)(?=(\d{3})+$)/g, ",");
}

/** A real number to at most `figures` significant figures, but never short of its whole part.
 * It has no commas, so that an answer can be copied into a program. */
export function real(value: number, figures = 6): string {
  const size = Math.abs(value);
  if (size > 0 && (size < 1e-4 || size >= 1e21)) {
    const [mantissa = "", exponent = ""] = value.toExponential(figures - 1).split("e");
    return `${real(Number(mantissa), figures)}×10${raised(Number(exponent))}`;
  }
  const rounded = size >= 10 ** figures ? Math.round(value) : Number(value.toPrecision(figures));
  return String(rounded).replace("-", "−");
}

/** The same for a number that may be far below what a double holds. */
export function tiny({ mantissa, exponent }: Scientific, figures = 4): string {
  if (exponent > -300) return real(mantissa * 10 ** exponent, figures);
  return `${real(mantissa, figures)}×10${raised(exponent)}`;
}

/** An exponent, in superscript digits. */
export function raised(value: number): string {
  return [...String(value)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)] ?? "⁻").join("");
}

/** A fraction in lowest terms. */
export function ratio(top: number, bottom: number): string {
  let [divisor, rest] = [top, bottom];
  while (rest > 0) [divisor, rest] = [rest, divisor % rest];
  return bottom === divisor ? whole(top / divisor) : `${whole(top / divisor)}/${whole(bottom / divisor)}`;
}

/** An English count, as in "1 turn" and "2 turns". */
export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
}
