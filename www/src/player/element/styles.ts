// Styles are adopted, not written as <style>, which a strict CSP refuses.

import { declarations, PAINTS, PALETTES } from "../../draw/theme.js";
import type { Controller } from "../controller/controller.js";
import controls from "../styles/controls.css?inline";
import frame from "../styles/frame.css?inline";
import walk from "../styles/walkthrough.css?inline";

export const THEMES = `.frame{${declarations("light")}}.frame[data-theme=dark]{${declarations("dark")}}`;
const sheets = new Map<string, CSSStyleSheet>();

/** Adds `css` to `root` once. Without it, adds the styles that every widget has. */
export function adoptStyles(root: ShadowRoot, css = THEMES + PAINTS + controls + frame + walk): void {
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}

/** The colours that a figure takes. One with a theme unlike the page's brings its own background. */
export function pageColours({ theme, surroundings }: Pick<Controller, "theme" | "surroundings">): string {
  const own = PALETTES[theme];
  if (theme !== surroundings.theme) return `--page-ink:${own.ink};--page-paper:${own.paper};--fill:${own.paper}`;
  return `--page-ink:${surroundings.ink};--page-paper:${surroundings.paper || own.paper}`;
}
