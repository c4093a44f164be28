// Small controls that every panel uses, so that they all look alike.
//
// Buttons have a `tabindex`, since Safari otherwise gives a clicked one no focus, and keys stop working.

import { html, nothing, svg, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";

export const UNDO = "M7.5 4L4 7.5L7.5 11M4 7.5h7.5a4.25 4.25 0 0 1 0 8.5H8";
export const REDO = "M12.5 4L16 7.5L12.5 11M16 7.5H8.5a4.25 4.25 0 0 0 0 8.5H12";
export const SHARE = "M10 12V3M6.5 6L10 3l3.5 3M4 10v6h12v-6";

export function icon(d: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 20 20" aria-hidden="true">${svg`<path d=${d} />`}</svg>`;
}

type Options<T> = readonly (readonly [value: T, label: string])[];

/** Buttons side by side, of which one is pressed. */
export function switcher<T>(label: string, options: Options<T>, chosen: T, choose: (value: T) => void): TemplateResult {
  return html`<div class="switcher" role="group" aria-label=${label}>${options.map(
    ([value, text]) =>
      html`<button type="button" tabindex="0" aria-pressed=${value === chosen} @click=${() => choose(value)}>${text}</button>`,
  )}</div>`;
}

export function menu<T>(label: string, options: Options<T>, chosen: T, choose: (value: T) => void): TemplateResult {
  const changed = ({ target }: Event): void => {
    const option = options[(target as HTMLSelectElement).selectedIndex];
    if (option) choose(option[0]);
  };
  return html`<select aria-label=${label} @change=${changed}>${options.map(
    ([value, text]) => html`<option .selected=${live(value === chosen)}>${text}</option>`,
  )}</select>`;
}

export function checkbox(label: string, checked: boolean, choose: (checked: boolean) => void): TemplateResult {
  return html`<label class="check"><input type="checkbox" .checked=${live(checked)} @change=${() => choose(!checked)} />${label}</label>`;
}

/** A button that keeps the focus when it becomes unavailable, which a disabled one would lose. */
export function button(
  label: string,
  act: (() => void) | false | undefined,
  primary = false,
  pressed?: boolean,
): TemplateResult {
  return html`<button type="button" tabindex="0" class=${primary ? "primary" : ""} aria-disabled=${!act} aria-pressed=${pressed ?? nothing} @click=${act || nothing}>${label}</button>`;
}

export function iconButton(label: string, d: string, act: (() => void) | false | undefined): TemplateResult {
  return html`<button type="button" tabindex="0" aria-label=${label} title=${label} aria-disabled=${!act} @click=${act || nothing}>${icon(d)}</button>`;
}

/** An icon with its label beside it, where there is room. */
export function toolButton(label: string, d: string, act: (() => void) | false, pressed?: boolean): TemplateResult {
  return html`<button type="button" tabindex="0" class="tool" title=${label} aria-disabled=${!act} aria-pressed=${pressed ?? nothing}
    @click=${act || nothing}>${icon(d)}<span>${label}</span></button>`;
}

export function progress(label: string, share?: number): TemplateResult {
  return html`<label class="working">${label}<progress .value=${share ?? 0}></progress></label>`;
}

export function valueIn({ target }: Event): string {
  return (target as HTMLInputElement).value;
}
