// Measures a picture's text in the font files themselves, and so owes nothing to the widths that it was fitted by.

import { fileURLToPath } from "node:url";
import { openSync } from "fontkit";

const font = (file) => openSync(fileURLToPath(new URL(`../../node_modules/${file}.ttf`, import.meta.url)));
const faces = (name) => [name, `${name}-Bold`].map((file) => font(`dejavu-fonts-ttf/ttf/${file}`));

/** The widest system font in common use, and a narrow one. */
const FACES = { "DejaVu Sans": faces("DejaVuSans"), "DejaVu Sans Condensed": faces("DejaVuSansCondensed") };
export const FAMILIES = Object.keys(FACES);
/** For the letters that those lack. A browser makes it bold without making it wider. */
const KOREAN = font("@expo-google-fonts/noto-sans-kr/400Regular/NotoSansKR_400Regular");

/** Each run of letters that one font has is shaped as a whole, with its kerning. */
function emsOf(text, face) {
  const runs = [];
  for (const letter of text.replace(/ +/g, " ").trim()) {
    const font = face.hasGlyphForCodePoint(letter.codePointAt(0)) ? face : KOREAN;
    if (runs.at(-1)?.font === font) runs.at(-1).text += letter;
    else runs.push({ font, text: letter });
  }
  return runs.reduce((sum, { font, text }) => sum + font.layout(text).advanceWidth / font.unitsPerEm, 0);
}

const measured = new Map();

export function widthOf({ text, size, isBold }, family) {
  const key = `${family} ${isBold} ${text}`;
  if (!measured.has(key)) measured.set(key, emsOf(text, FACES[family][Number(isBold)]));
  return measured.get(key) * size;
}

function boxOf(label, family) {
  const { text, x, y, size, anchor } = label;
  const width = widthOf(label, family);
  const left = x - { start: 0, middle: 0.5, end: 1 }[anchor] * width;
  // A font's box is taller than its letters, so the height comes from the size.
  return { text, size, left, right: left + width, top: y - 0.76 * size, bottom: y + 0.1 * size };
}

/** Which of a picture's `labels` are cut off, too small or written over another. */
export function faultsIn(labels, { width, height }, family) {
  const faults = [];
  const boxes = [];
  for (const one of labels.map((label) => boxOf(label, family))) {
    const beyond = Math.max(-one.left, one.right - width, -one.top, one.bottom - height);
    if (!(beyond <= 1)) faults.push(`“${one.text}” is cut off`);
    if (one.size < 10.9) faults.push(`“${one.text}” is too small`);
    if (/undefined|NaN|Infinity|[⟦⟧]/.test(one.text)) faults.push(`“${one.text}” is broken`);
    for (const other of boxes) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (across > 1 && down > 1) faults.push(`“${one.text}” is over “${other.text}”`);
    }
    boxes.push(one);
  }
  return faults;
}
