// A finding in the replay's terms: its marks, its steps, and the reader's own notation.

import { real } from "../../language/numbers.js";
import type { Call } from "../../replay/calls.js";
import type { Mark } from "../../replay/picture/pane.js";
import { planOf } from "../../replay/picture/plan.js";
import { indexText, short, spoken } from "../../replay/picture/text.js";
import type { Cell, Index, Value } from "../../replay/recording.js";
import type { Replay } from "../../replay/replay.js";
import type { Finding, Meaning, WrongState } from "../first-wrong.js";

const MOST_USES = 6;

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

/** The steps that used a state for the wrong one, one for each line. `step` is the only one that the finding names. */
export function usesOf(replay: Replay, wrong: WrongState, { indices, step }: WrongState["reads"][number]): number[] {
  if (step === null) return [];
  const { steps } = replay.recording;
  const call = replay.callAt(step);
  const isState = (cell: Cell): boolean =>
    `${cell.indices}` === `${indices}` && replay.tables[cell.table]?.name === wrong.name;
  const isSame = ({ name, args }: Call): boolean =>
    name === call.name && JSON.stringify(args) === JSON.stringify(call.args);
  // A return has the callee's line. The caller's next step is on the line that called, if that names the function.
  const after = ({ end, parent }: Call): number[] => {
    let at = (end ?? steps.length) + 1;
    while (at < steps.length && replay.callAt(at) !== parent) at += 1;
    return planOf(replay).lines[(steps[at]?.line ?? 0) - 1]?.includes(call.name) ? [at] : [];
  };
  const first = Math.min(step, ...wrong.reads.map((read) => read.step ?? step));
  const uses =
    steps[step]?.kind === "return" && call !== replay.callAt(wrong.step)
      ? (call.parent?.children ?? []).filter(isSame).slice(0, MOST_USES).flatMap(after)
      : steps
          .slice(first, wrong.step + 1)
          .flatMap(({ reads }, at) => (reads?.some(isState) && replay.callAt(first + at) === call ? first + at : []));
  return [...new Map(uses.map((at) => [steps[at]?.line, at])).values()].slice(0, MOST_USES);
}

/** The lines on which any of `mentions` was used for the wrong state. */
export function linesUsing(replay: Replay, wrong: WrongState, mentions: WrongState["reads"]): number[] {
  const uses = mentions.flatMap((mention) => usesOf(replay, wrong, mention));
  return [...new Set(uses.flatMap((at) => replay.recording.steps[at]?.line ?? []))].sort((one, other) => one - other);
}

export interface Suspects {
  /** The lines that made the wrong state, in order. */
  all: number[];
  /** Those that read a state which is not needed, or else those that read or wrote any state. */
  likely: number[];
}

export function suspectsOf(replay: Replay, wrong: WrongState | null | undefined): Suspects {
  if (!wrong) return { all: [], likely: [] };
  const extra = linesUsing(replay, wrong, wrong.extra);
  const likely = extra.length > 0 ? extra : [...linesUsing(replay, wrong, wrong.reads), wrong.line];
  return { all: [...new Set([...wrong.lines, ...likely])].sort((one, other) => one - other), likely };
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
export function patternOf(meaning: Meaning): { pattern: string; all: string[]; names: string[] } {
  const { parameters, parts, places } = meaning;
  const all = Array.from({ length: parts }, (_, at) =>
    short((parameters.length === parts && parameters[at]) || ("ijklmn"[at] ?? "")),
  );
  return { pattern: applied(meaning, all), all, names: places.map((place) => all[place] ?? "") };
}

function rounded(value: Value, figures: number): string {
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
