import { declarations, type Theme } from "../draw/theme.js";

/** The widgets' palette, for a whole page. `data-theme` on the root overrides the system's choice. */
export function paletteCss(): string {
  const [light, dark] = [declarations("light"), declarations("dark")];
  return `:root{${light}}@media screen{:root[data-theme=dark]{${dark}}}@media screen and (prefers-color-scheme:dark){:root:not([data-theme=light]){${dark}}}`;
}

/** The first of `names` that is a theme's. */
export function firstTheme(names: readonly (string | null | undefined)[]): Theme | undefined {
  return names.find((name) => name === "light" || name === "dark");
}

export function adoptPalette(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(paletteCss());
  document.adoptedStyleSheets = [sheet];
}
