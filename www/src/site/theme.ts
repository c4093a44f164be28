import { declarations } from "../draw/theme.js";

/** Gives the page the widgets' palette. `data-theme` on the root overrides the system's choice. */
export function adoptPalette(): void {
  const [light, dark] = [declarations("light"), declarations("dark")];
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    `:root{${light}}:root[data-theme=dark]{${dark}}@media(prefers-color-scheme:dark){:root:not([data-theme=light]){${dark}}}`,
  );
  document.adoptedStyleSheets = [sheet];
}
