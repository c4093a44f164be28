import { PALETTES, type Theme } from "./theme.js";

const COLD: Record<Theme, number> = { light: 0xdbe7fb, dark: 0x243a61 };

/** The heat map's colours for the least and the greatest value, as 0xRRGGBB. */
export function heatColours(theme: Theme): [cold: number, hot: number] {
  return [COLD[theme], Number.parseInt(PALETTES[theme].blue.slice(1), 16)];
}
