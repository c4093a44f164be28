// A button or a slider that a figure offers.

import { html, type TemplateResult } from "lit-html";
import { whole } from "../../language/numbers.js";
import type { Controller } from "../controller/controller.js";
import type { Control } from "../figure.js";
import { button, iconButton, REDO, UNDO } from "./parts.js";
import { slider } from "./slider.js";

export function controlView(controller: Controller, control: Control): TemplateResult {
  if ("slide" in control) {
    const { label, value, text = String(value) } = control;
    // The widest value has its room from the start, so that the track keeps its length under the pointer.
    const digits = Math.max(whole(control.max).length, text.length);
    const slide = (value: number): void => controller.perform(control.slide(value), label);
    return html`<label class="slider" .style=${`--digits:${digits}`}>${label}${slider({ ...control, text }, slide)}<b aria-hidden="true">${text}</b></label>`;
  }
  const { label, action, pressed } = control;
  return button(label, action && (() => controller.perform(action)), false, pressed);
}

export function undoView({ history, words }: Controller): TemplateResult {
  return html`${iconButton(words.undo, UNDO, history.canUndo && (() => history.undo()))}
    ${iconButton(words.redo, REDO, history.canRedo && (() => history.redo()))}`;
}
