/** Whether the browser lacks something that the widgets use. public/check.js asks the same. */
export function isTooOld(): boolean {
  return !(
    "adoptedStyleSheets" in document &&
    "with" in [] &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color: color-mix(in srgb, red, red)")
  );
}
