// Calls as a tree that grows. Of a large one, the part around the current call.

import { textWidth } from "../../draw/measure.js";
import type { Area, Style } from "../../draw/sketch.js";
import { Call } from "../calls.js";
import type { Branch, Forest } from "./forest.js";
import { clamp, drawMark, drawTitle, type Mark, type Moment, type Pane, TITLE_HEIGHT, TONES } from "./pane.js";
import { clipped, short, valueText } from "./text.js";

const NODE = 32;
const [LOWEST, TALLEST] = [43, 60];

function wholeArguments({ call }: Branch): [string, number][] {
  return Object.entries(call.args).filter((entry): entry is [string, number] => Number.isInteger(entry[1]));
}

function markOn(branch: Branch, marks: readonly Mark[]): Mark | undefined {
  const indices = marks.length > 0 && String(wholeArguments(branch).map(([, value]) => value));
  return marks.find((mark) => mark.name === branch.call.name && String(mark.indices) === indices);
}

/** Calls that the code should have made from `parent`, and did not. */
function ghostsUnder(parent: Branch, marks: readonly Mark[]): Branch[] {
  const isAbsent = (mark: Mark): boolean => !parent.children.some((child) => markOn(child, [mark]));
  const names = wholeArguments(parent).map(([name]) => name);
  return marks
    .filter((mark) => mark.kind === "missing" && mark.name === parent.call.name && isAbsent(mark))
    .map(({ name, indices }, at) => {
      const args = {
        ...parent.call.args,
        ...Object.fromEntries(names.map((one, place) => [one, indices[place] ?? null])),
      };
      const call = new Call(name, -1 - at, args, undefined);
      return {
        call,
        parent,
        children: [],
        place: parent.children.length + at,
        depth: parent.depth + 1,
        isRepeated: false,
      };
    });
}

/** The children to draw under each branch, within `levels` and `slots` leaves. The first key is the top. */
function chosen(
  forest: Forest,
  { step, marks }: Moment,
  focus: Branch,
  blamed: Branch,
  levels: number,
  slots: number,
): Map<Branch, Branch[]> {
  const ghosts = ghostsUnder(blamed, marks);
  const isWhole = forest.depth <= levels && forest.leaves <= slots && ghosts.length === 0;
  if (isWhole) return new Map([forest.root, ...forest.branches].map((branch) => [branch, branch.children]));

  const hasBegun = ({ call }: Branch): boolean => call.start <= step;
  const below =
    focus === forest.root ? levels : Number((focus === blamed && ghosts.length > 0) || focus.children.length > 0);
  const path = [focus];
  for (let up = focus.parent; up && (path.length + below < levels || up === forest.root); up = up.parent)
    path.unshift(up);
  const shown = new Map(path.map((branch, at) => [branch, path.slice(at + 1, at + 2)]));
  const deepest = Math.max(1, path[0]?.depth ?? 1) + levels - 1;
  let spare = slots - 1;
  const add = (branch: Branch): void => {
    const siblings = branch.parent && shown.get(branch.parent);
    if (!siblings || shown.has(branch) || branch.depth > deepest || (siblings.length > 0 && spare === 0)) return;
    spare -= Number(siblings.length > 0);
    siblings.push(branch);
    shown.set(branch, []);
  };
  const begun = focus.children.filter(hasBegun);
  for (const branch of [...begun.slice(-200).filter((child) => markOn(child, marks)), ...ghosts]) add(branch);
  for (const branch of begun.slice(-slots).reverse()) add(branch);
  for (const { parent, place } of path.toReversed()) {
    for (const sibling of parent?.children.slice(Math.max(0, place - slots), place).reverse() ?? []) add(sibling);
  }
  // A map's loop also visits what is added during it, so this goes level by level.
  for (const branch of shown.keys()) for (const child of branch.children.slice(0, slots).filter(hasBegun)) add(child);
  for (const children of shown.values()) children.sort((one, other) => one.place - other.place);
  return shown;
}

export function treePane(forest: Forest): Pane {
  const labelOf = ({ call }: Branch): string => {
    const args = forest.argumentsOf(call);
    // The heading has the name, so it is only repeated where it takes little room.
    const isNamed = forest.names.size > 1 || !args || (call.name.length <= 3 && !args.includes(","));
    return short(isNamed ? forest.callText(call) : `(${args.replaceAll(", ", ",")})`, 30);
  };
  const resultOf = ({ call: { result } }: Branch): string =>
    result === undefined || result === null ? "" : `= ${valueText(result)}`.replace("= ≈", "≈ ");
  const sample = [...forest.branches.slice(0, 150), ...forest.branches.slice(-50)];
  const widths = sample.map((one) => Math.max(textWidth(labelOf(one), 11.5, true), textWidth(resultOf(one), 11)));
  const least = clamp(Math.max(0, ...widths) + 12, 34, 160);
  const hasRepeats = forest.branches.some(({ isRepeated }) => isRepeated);

  const blames = new WeakMap<readonly Mark[], Branch | undefined>();

  /** The first call that is marked as wrong. */
  function blamedBy(marks: readonly Mark[]): Branch | undefined {
    const wrong = marks.filter(({ kind }) => kind === "wrong");
    if (wrong.length > 0 && !blames.has(marks))
      blames.set(
        marks,
        forest.branches.find((one) => markOn(one, wrong)),
      );
    return blames.get(marks);
  }

  function drawHeading(moment: Moment, area: Area): void {
    const { sketch, words } = moment;
    const [name = ""] = forest.names;
    const parameters = forest.parametersOf(name).map((one) => short(one));
    const room = area.w - (hasRepeats ? textWidth(words.repeated, 12) + 30 : 0);
    drawTitle(
      moment,
      "#calls",
      { ...area, w: room },
      forest.names.size === 1 ? `${short(name)}(${parameters.join(", ")})` : words.calls,
    );
    if (!hasRepeats) return;
    sketch.box(
      "#calls.key",
      { x: area.x + room + 8, y: area.y + 3, w: 16, h: 12 },
      { stroke: "purple", dashed: true },
      4,
    );
    sketch.text("#calls.repeated", [area.x + room + 29, area.y + 9], words.repeated, {
      size: 12,
      fill: "purple",
      anchor: "start",
    });
  }

  function draw(moment: Moment, area: Area): void {
    const { sketch, step, plan, marks } = moment;
    drawHeading(moment, area);
    const room = area.h - TITLE_HEIGHT - 16 - NODE;
    const gap = clamp(room / Math.max(1, forest.depth - 1), LOWEST, TALLEST);
    const focus = forest.branchOf(plan.replay.callAt(step));
    const blamed = blamedBy(marks) ?? focus;
    const shown = chosen(
      forest,
      moment,
      (blamed.call.end ?? Infinity) < step ? blamed : focus,
      blamed,
      Math.max(1, Math.floor(room / gap + 1e-6) + 1),
      Math.max(1, Math.floor(area.w / least)),
    );
    const [top = forest.root] = shown.keys();
    const slots = new Map<Branch, number>();
    let leaves = 0;
    const place = (branch: Branch): number => {
      const under = (shown.get(branch) ?? []).map(place);
      const slot = under.length > 0 ? ((under[0] ?? 0) + (under.at(-1) ?? 0)) / 2 : leaves++;
      slots.set(branch, slot);
      return slot;
    };
    place(top);
    const pitch = Math.min(area.w / leaves, least + 36);
    const w = Math.min(pitch - 4, least + 4);
    const boxOf = (branch: Branch): Area => ({
      x: area.x + area.w / 2 + ((slots.get(branch) ?? 0) - (leaves - 1) / 2) * pitch - w / 2,
      y: area.y + TITLE_HEIGHT + 8 + (branch.depth - Math.max(1, top.depth)) * gap,
      w,
      h: NODE,
    });
    const visible = [...slots.keys()].filter(
      (branch) => branch !== forest.root && branch.call.start <= step && (branch.parent?.call.start ?? 0) <= step,
    );
    const isOpen = ({ call }: Branch): boolean => call.start >= 0 && (call.end ?? Infinity) >= step;

    for (const branch of visible) {
      const { call, parent = top, children } = branch;
      const [{ x, y }, above, key] = [boxOf(branch), boxOf(parent), `#calls.${call.start}`];
      const line: Style = isOpen(branch) ? { stroke: TONES.written, weight: 2 } : { stroke: "muted", opacity: 0.5 };
      const [from, to, middle] = [above.x + w / 2, x + w / 2, y - (gap - NODE) / 2];
      const edge =
        branch === top
          ? `M${to},${y - 9}V${y}`
          : `M${from},${above.y + NODE}C${from},${middle + 3} ${to},${middle - 3} ${to},${y}`;
      if (parent !== forest.root) sketch.path(`${key}.edge`, edge, { ...line, dashed: call.start < 0 });
      // Dots stand for calls that there is no room for.
      const next = children[shown.get(branch)?.length ?? 0];
      if (!next || next.call.start > step) continue;
      const dots = shown.get(branch)?.length ? x + w - 7 : to;
      for (const dot of [-1, 0, 1])
        sketch.dot(`${key}.more${dot}`, [dots + 4 * dot, y + NODE + 4], 1.1, { fill: "muted" });
    }
    for (const branch of visible) {
      const { call, isRepeated } = branch;
      const [box, key, isDone] = [boxOf(branch), `#calls.${call.start}`, (call.end ?? Infinity) <= step];
      const tone = isRepeated ? "purple" : TONES.written;
      const rest: Style = isRepeated
        ? { fill: tone, soft: true, stroke: tone, dashed: true }
        : { fill: "panel", stroke: "line" };
      const style =
        branch === focus ? { fill: tone } : isOpen(branch) ? { fill: tone, soft: true, stroke: tone } : rest;
      sketch.box(key, box, style as Style, 7);
      const [fill, result] = [
        branch === focus ? "paper" : isRepeated ? tone : "ink",
        isDone ? resultOf(branch) : "",
      ] as const;
      const x = box.x + w / 2;
      sketch.text(`${key}.label`, [x, box.y + (result ? 10 : NODE / 2)], clipped(labelOf(branch), w - 2, 11.5, true), {
        size: 11.5,
        bold: true,
        fill,
      });
      if (result) sketch.text(`${key}.result`, [x, box.y + 23], clipped(result, w - 2, 11), { size: 11, fill });
      const mark = markOn(branch, marks);
      if (mark && (mark.kind === "wrong" || branch.parent === blamed)) drawMark(moment, key, box, mark.kind);
      // A second press goes to where the call began.
      const goesTo = call.end === undefined || call.end === step ? call.start : call.end;
      if (call.start >= 0) sketch.target(key, box, { action: { step: goesTo } });
    }
  }

  return { height: () => TITLE_HEIGHT + 16 + NODE + Math.max(0, forest.depth - 1) * 52, draw };
}
