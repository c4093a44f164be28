// The one palette, for pages and for exported pictures.
//
// Each tone meets WCAG AA as text on paper, on the panel and on its own soft tint, and paper
// meets it on each tone.

const LIGHT = {
  paper: "#ffffff",
  panel: "#f4f5f8",
  ink: "#1b2130",
  muted: "#565f72",
  line: "#d5dae3",
  blue: "#1a56c4",
  orange: "#b24600",
  green: "#0f6b39",
  purple: "#7238bb",
  red: "#b41f42",
  teal: "#08667a",
  keyword: "#9c1f86",
  literal: "#6f5a00",
  wood: "#efdab2",
  wire: "#8a7c66",
};

export type Colour = keyof typeof LIGHT;
export type Palette = Record<Colour, string>;
export type Theme = "light" | "dark";

export const PALETTES: Record<Theme, Palette> = {
  light: LIGHT,
  dark: {
    paper: "#161a23",
    panel: "#1f2431",
    ink: "#e8ebf2",
    muted: "#a3acbe",
    line: "#394153",
    blue: "#85b4ff",
    orange: "#ffb470",
    green: "#66d69a",
    purple: "#c7a7ff",
    red: "#ff94a8",
    teal: "#62d2e2",
    keyword: "#f59ee2",
    literal: "#dccb6e",
    wood: "#3d2b21",
    wire: "#a39580",
  },
};

/** The opacity of a soft fill. */
export const SOFT = 0.12;

/** Korean fonts draw ♯, ≤ and → a whole syllable wide, so fonts of symbols come before them. */
export const FONT =
  'system-ui, -apple-system, "Segoe UI", Roboto, "Segoe UI Symbol", "DejaVu Sans", "Apple SD Gothic Neo", "Malgun Gothic", "Noto Sans CJK KR", sans-serif';

/** Declares `--paper` and the rest, each of which a host overrides as `--upsolve-paper`. */
export function declarations(theme: Theme): string {
  const colours = Object.entries(PALETTES[theme]).map(([name, hex]) => `--${name}:var(--upsolve-${name},${hex})`);
  return `color-scheme:${theme};--font:var(--upsolve-font,${FONT});${colours.join(";")}`;
}

/** Paints a live picture's shapes by the names of their colours. */
export const PAINTS = Object.keys(LIGHT)
  .map((name) => `[data-fill=${name}]{fill:var(--${name})}[data-stroke=${name}]{stroke:var(--${name})}`)
  .join("");

/** Light text means a dark page, however the page came to be dark. */
export function themeOf(colour: string): Theme {
  const [first = 0, second = 0, third = 0] = (colour.match(/(?<![a-z\d])[\d.]+/g) ?? []).map(Number);
  const mean = (first + 2 * second + third) / 4;
  const scales = { rgb: mean / 255, col: mean, okl: first };
  const lightness = scales[colour.slice(0, 3) as keyof typeof scales] ?? first / 100;
  return lightness > 0.55 ? "dark" : "light";
}
