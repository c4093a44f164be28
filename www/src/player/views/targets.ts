// The places in a picture that can be pressed or dragged, as real elements laid over it.

import { html, nothing, type TemplateResult } from "lit-html";
import { type Area, centre, type Point, type Sketch, type Target } from "../../draw/sketch.js";
import type { Controller } from "../controller/controller.js";

/** What carries out a press. */
type Performer = Pick<Controller, "perform"> & Partial<Pick<Controller, "walkthrough" | "game" | "history">>;

const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Moves the focus to the nearest button that lies the way an arrow key points. */
function moveFocus(event: KeyboardEvent, buttons: readonly Target[], from: Target): void {
  const [across, down] = ARROWS[event.key] ?? [];
  if (across === undefined || down === undefined) return;
  event.preventDefault();
  const [x, y] = centre(from);
  const distances = buttons.map((target) => {
    const [toX, toY] = centre(target);
    const [ahead, aside] = [(toX - x) * across + (toY - y) * down, (toX - x) * down + (toY - y) * across];
    return ahead > 1 ? ahead + 3 * Math.abs(aside) : Infinity;
  });
  const nearest = Math.min(...distances);
  const elements = (event.target as Element).parentElement?.querySelectorAll("button");
  if (nearest < Infinity) elements?.[distances.indexOf(nearest)]?.focus();
}

function pressByKey({ key, ctrlKey, metaKey, altKey }: KeyboardEvent, controller: Performer): void {
  if (ctrlKey || metaKey || altKey) return;
  for (const control of controller.walkthrough?.scene?.controls ?? [])
    if ("key" in control && control.key === key && control.action) controller.perform(control.action);
}

/** The buttons are one tab stop: the one that last had the focus. */
function keepTabStop({ target }: FocusEvent): void {
  for (const one of (target as Element).parentElement?.querySelectorAll("button") ?? [])
    one.tabIndex = one === target ? 0 : -1;
}

/** The style that puts `area` in its place `within` another. */
function placeOf({ x, y, w, h }: Area, within: Area): string {
  const [across, down] = [100 / within.w, 100 / within.h];
  return `left:${(x - within.x) * across}%;top:${(y - within.y) * down}%;width:${w * across}%;height:${h * down}%`;
}

/** Where the latest drag began. iOS 16 has no `movementX`. */
let dragStart: Point = [0, 0];

export function targetsView(controller: Performer, { targets, area }: Sketch): unknown {
  const buttons = targets.filter(({ label }) => label);
  const targetView = (target: Target): TemplateResult => {
    const { key, label, action, drags, pressed, preview, quantity } = target;
    const place = placeOf(target, area);
    const perform = ({ currentTarget, clientX, clientY }: MouseEvent): void => {
      const box = (currentTarget as Element).getBoundingClientRect();
      const share = (offset: number, size: number): number => Math.max(0, Math.min(1, offset / size));
      const chosen =
        typeof action === "function"
          ? action(share(clientX - box.left, box.width), share(clientY - box.top, box.height))
          : action;
      if (chosen) controller.perform(chosen, drags ? key : undefined);
    };
    const outline = preview && html`<i class="preview" .style=${placeOf(preview, target)}></i>`;
    if (label) {
      const typed = (event: KeyboardEvent): void => {
        moveFocus(event, buttons, target);
        pressByKey(event, controller);
      };
      const pushed = (event: MouseEvent): unknown =>
        (event.detail > 0 && controller.game?.isDoubleTap(key)) || perform(event);
      return html`<button type="button" class="target" data-quantity=${quantity ?? nothing} .style=${place} aria-label=${label} .ariaPressed=${pressed === undefined ? null : String(pressed)}
        tabindex=${target === buttons[0] ? 0 : -1} @click=${pushed} @focus=${keepTabStop}
        @keydown=${typed}>${outline}</button>`;
    }
    // A finger that moves up or down is scrolling, and the browser takes it before it has gone far.
    const dragged = (event: PointerEvent): void => {
      const [x, y] = dragStart;
      const isSideways = event.pointerType !== "touch" || Math.abs(event.clientX - x) > Math.abs(event.clientY - y);
      if (drags && event.buttons === 1 && isSideways) perform(event);
    };
    const grabbed = ({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void => {
      if (!drags) return;
      dragStart = [clientX, clientY];
      controller.history?.endGroup();
      (currentTarget as Element).setPointerCapture(pointerId);
    };
    // The first click may change the picture, and the second would then land on something else.
    const clicked = (event: MouseEvent): unknown => (event.detail < 2 || drags) && perform(event);
    return html`<div class="target ${drags ? "drags" : ""}" data-target=${key} data-quantity=${quantity ?? nothing} .style=${place}
      @click=${clicked} @pointerdown=${grabbed} @pointermove=${dragged}>${outline}</div>`;
  };
  return targets.map(targetView);
}
