// What a template cannot say: where the focus and the cursor go.

import type { JudgeController } from "../controller/controller.js";

function rootOf({ target }: Event): ShadowRoot {
  return (target as Node).getRootNode() as ShadowRoot;
}

/**
 * Runs `render`. A control that removes itself would leave a keyboard user at the top of the page, so
 * its `data-heir` selects what takes the focus then.
 */
export function keepFocus(root: ShadowRoot, render: () => void): void {
  const focused = root.activeElement;
  const heir = focused?.closest<HTMLElement>("[data-heir]")?.dataset.heir;
  render();
  if (heir && !focused?.isConnected) root.querySelector<HTMLElement>(heir)?.focus({ preventScroll: true });
}

/** Focuses what `selector` finds, once the action of `event` has been rendered. */
export function focusNext(event: Event, selector: string): void {
  const root = rootOf(event);
  queueMicrotask(() => root.querySelector<HTMLElement>(selector)?.focus());
}

/** Brings the replay into sight, once the action of `event` has been rendered. */
export function showReplay(event: Event): void {
  const root = rootOf(event);
  queueMicrotask(() => {
    const replay = root.querySelector<HTMLElement>(".watching");
    replay?.focus({ preventScroll: true });
    replay?.scrollIntoView({ block: "nearest" });
    // With `fill`, the editor and the replay fit the screen together.
    if (root.host.hasAttribute("fill")) root.querySelector(".bench")?.scrollIntoView({ block: "nearest" });
  });
}

/** It stops at the editor's tabs, since the editor itself would bring up a phone's keyboard. */
export function skipToEditor(event: Event): void {
  const bench = rootOf(event).querySelector(".bench");
  bench?.scrollIntoView();
  bench?.querySelector<HTMLElement>("[aria-pressed=true]")?.focus({ preventScroll: true });
}

/** Puts the cursor at the first word of a line, from 1. */
export function goToLine(event: Event, { code, codemirror }: JudgeController, line: number): void {
  const box = rootOf(event).querySelector<HTMLElement>("[part=editor]");
  const lines = code.split(/\r\n?|\n/);
  const before = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  const offset = before + Math.max(0, lines[line - 1]?.search(/\S/) ?? 0);
  const plain = box?.querySelector("textarea");
  box?.scrollIntoView({ block: "nearest" });
  plain?.focus();
  plain?.setSelectionRange(offset, offset);
  if (box && !plain) codemirror?.placeCursor(box, offset);
}
