// A finding in the replay's terms: its marks, its steps, and the reader's own notation.

import { real } from "../../language/numbers.js";
import type { Mark } from "../../replay/picture/pane.js";
import { planOf } from "../../replay/picture/plan.js";
import { indexText, short, spoken } from "../../replay/picture/text.js";
import type { Index, Value } from "../../replay/recording.js";
import type { Replay } from "../../replay/replay.js";
import type { Finding, Meaning, WrongState } from "../first-wrong.js";

export function marksOf({ wrong, meanings, meaning }: Finding): Mark[] {
  if (!wrong) return [];
  // A call that stores its value is marked in its table and in the tree.
  const names = new Set([wrong.name, meanings[meaning ?? 0]?.name ?? wrong.name]);
  return [...names].flatMap((name): Mark[] => [
    { kind: "wrong", name, indices: wrong.indices },
    ...(["missing", "extra"] as const).flatMap((kind) => wrong[kind].map(({ indices }) => ({ kind, name, indices }))),
  ]);
}

/** The last step on which `line` ran for the wrong state. */
export function stepOn(replay: Replay, wrong: WrongState, line: number): number {
  const call = replay.callAt(wrong.step);
  const isOn = (at: number): boolean => at <= wrong.step && replay.recording.steps[at]?.line === line;
  const { steps } = replay.recording;
  const own = steps.findLastIndex((_, at) => isOn(at) && replay.callAt(at) === call);
  const found = own >= 0 ? own : steps.findLastIndex((_, at) => isOn(at));
  return found >= 0 ? found : wrong.step;
}

/** As the replay's picture and the reader's code write it. */
export function notationOf(replay: Replay, { name, holder }: WrongState, indices: Index[]): string {
  const sheet = holder === "cell" ? planOf(replay).sheets.get(name) : undefined;
  return (
    sheet?.cellText({ indices }) ??
    applied(
      { name, holder },
      indices.map((index) => indexText(index)),
    )
  );
}

function applied({ name, holder }: Pick<Meaning, "name" | "holder">, parts: string[]): string {
  return holder === "cell" ? `${short(name)}[${parts.join("][")}]` : `${short(name)}(${parts.join(", ")})`;
}

/** Such as "dp[i][j]", with the names of the indices that the meaning takes, in its order. */
export function patternOf(meaning: Meaning): { pattern: string; names: string[] } {
  const { parameters, parts, places } = meaning;
  const all = Array.from({ length: parts }, (_, at) =>
    short((parameters.length === parts && parameters[at]) || ("ijklmn"[at] ?? "")),
  );
  return { pattern: applied(meaning, all), names: places.map((place) => all[place] ?? "") };
}

export function rounded(value: Value, figures = 4): string {
  if (typeof value !== "number") return spoken(value);
  const isExact = Number.isInteger(value) || Number(value.toPrecision(figures)) === value;
  return `${isExact ? "" : "≈\u00a0"}${real(value, figures)}`;
}

/** Both values, with enough figures that they differ. */
export function apart(got: Value, expected: number): [got: string, expected: string] {
  let figures = 4;
  while (typeof got === "number" && figures < 17 && real(got, figures) === real(expected, figures)) figures += 1;
  return [rounded(got, figures), rounded(expected, figures)];
}
