// A rounded number follows "≈", and only an exact one "=".

import { real } from "../../../language/numbers.js";

/** Whether `value` loses nothing when it is written to `figures`. A long number may only seem not to. */
export function isExact(value: number, figures = 6): boolean {
  const written = Number(value.toPrecision(Math.min(figures, 6)));
  return Math.abs(written - value) <= 1e-13 * Math.abs(value);
}

export function signOf(isExact: boolean): string {
  return isExact ? "=" : "≈";
}

/** `value` after its sign, as in "≈ 2.66667". */
export function equalTo(value: number, figures = 6): string {
  return `${signOf(isExact(value, figures))} ${real(value, figures)}`;
}
