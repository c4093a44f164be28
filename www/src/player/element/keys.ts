import type { Controller } from "../controller/controller.js";
import type { Stepping } from "../controller/timeline.js";

/** Keys that move something inside the widget, and must not also turn the host's page. */
const MOVING = /^(Arrow|Home|End|Page| $)/;

export function isTyping(target: EventTarget | null | undefined): boolean {
  return target instanceof Element && target.matches("textarea, select, input:not(.scrubber)");
}

/** Stops typing, and the keys that the widget uses, from reaching the shortcuts of the page around it. */
export function keepFromHost(event: KeyboardEvent): void {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (MOVING.test(key) || (isTyping(target) && key !== "Escape" && key !== "Tab")) event.stopPropagation();
}

/** Steps or plays if `event` is one of the keys for that. `isSlider` adds the up and down arrows. */
export function stepByKey(event: KeyboardEvent, { walkthrough }: { walkthrough: Stepping }, isSlider = false): void {
  const { timeline, step } = walkthrough;
  if (!timeline || event.ctrlKey || event.metaKey || event.altKey) return;
  const [back, on] = event.shiftKey
    ? [timeline.previousHighlight(step), timeline.nextHighlight(step)]
    : [step - 1, step + 1];
  const steps: Record<string, number> = {
    ArrowLeft: back,
    ArrowRight: on,
    // A presenter's remote sends these two.
    PageUp: timeline.before(step),
    PageDown: timeline.after(step),
    Home: timeline.first,
    End: timeline.last,
    ...(isSlider && { ArrowDown: back, ArrowUp: on }),
  };
  const to = steps[event.key];
  if (to !== undefined) walkthrough.goToStep(to);
  else if (event.key === " ") walkthrough.togglePlayback();
  else return;
  event.preventDefault();
}

/** It listens inside the widget, so it acts only with the focus there. */
export function handleKey(event: KeyboardEvent, controller: Controller): void {
  const { target, key } = event;
  if (!(target instanceof Element)) return;
  if (key === "Enter" && !event.isComposing && target.matches(".numbers input")) {
    target.closest(".widget")?.querySelector<HTMLElement>(".stage")?.focus({ preventScroll: true });
  }
  if ((event.ctrlKey || event.metaKey) && key.toLowerCase() === "z" && !isTyping(target) && !target.closest("dialog")) {
    const { history, mode, settings } = controller;
    event.preventDefault();
    // Where no game is shown, taking back one of its moves would seem to do nothing.
    if (mode.isGame || settings.figure || settings.question) history[event.shiftKey ? "redo" : "undo"]();
    else history[event.shiftKey ? "redoInput" : "undoInput"]();
  }
  const { figure, steps } = controller.settings;
  const isTheirs =
    isTyping(target) || target.closest("dialog, details, pre") || (key === " " && target.matches("button, a"));
  if (!isTheirs && !event.defaultPrevented && (steps || !figure))
    stepByKey(event, controller, target.matches(".scrubber"));
}
