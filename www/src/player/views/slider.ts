import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";

interface Range {
  label: string;
  /** The value in words. */
  text: string;
  value: number;
  min: number;
  max: number;
  step?: number | "any";
  kind?: string;
}

/** A finger on a slider that may yet be scrolling: where it came down, and the value that it would choose. */
interface Touch {
  x: number;
  y: number;
  value?: number;
  isScrolling?: boolean;
}

const touches = new WeakMap<EventTarget, Touch>();
const SIDEWAYS_PX = 6;

/** A browser moves a slider as soon as it is touched. This one waits to see that the finger is not scrolling. */
export function slider(
  { label, text, value, min, max, step = 1, kind = "" }: Range,
  choose: (value: number) => void,
): TemplateResult {
  const inputOf = (event: Event): HTMLInputElement => event.currentTarget as HTMLInputElement;
  const forget = (event: Event): boolean => touches.delete(inputOf(event));
  const pressed = (event: PointerEvent): unknown =>
    event.pointerType === "touch" ? touches.set(inputOf(event), { x: event.clientX, y: event.clientY }) : forget(event);
  const changed = (event: Event): void => {
    const [input, touch] = [inputOf(event), touches.get(inputOf(event))];
    if (touch) [touch.value, input.value] = [Number(input.value), String(value)];
    else choose(Number(input.value));
  };
  const moved = (event: PointerEvent): void => {
    const touch = touches.get(inputOf(event));
    if (!touch) return;
    touch.isScrolling ||= event.type === "pointercancel";
    const isSideways = Math.abs(event.clientX - touch.x) > SIDEWAYS_PX + Math.abs(event.clientY - touch.y);
    if (touch.isScrolling || !(isSideways || event.type === "pointerup")) return;
    forget(event);
    if (touch.value !== undefined) choose(touch.value);
  };
  return html`<input type="range" class=${kind} min=${min} max=${max} step=${step} .value=${live(String(value))} aria-label=${label} aria-valuetext=${text}
    @input=${changed} @pointerdown=${pressed} @pointermove=${moved} @pointerup=${moved} @pointercancel=${moved} @touchend=${forget} @keydown=${forget} />`;
}
