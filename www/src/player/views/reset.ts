import { html, nothing } from "lit-html";
import type { Controller } from "../controller/controller.js";
import { iconButton } from "./parts.js";

const RESET = "M4.5 10a5.5 5.5 0 1 0 1.8-4.1M6 2.5V6h3.5";

/** The way back to what the author wrote, once the reader has changed it. */
export function resetView(controller: Controller, label: string): unknown {
  if (!controller.isChanged) return nothing;
  return html`<span class="reset">${iconButton(label, RESET, () => controller.reset())}</span>`;
}
