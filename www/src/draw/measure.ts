// How wide a text is, without a page to measure it in.
//
// The widths are DejaVu Sans's, the widest system font in common use. What fits in it fits in the others.

const NARROW = /[ !'(),./:;I[\]fijlrt|·⁰¹²³⁴-⁹⁻ᵏ]/;
const WIDE = /[%+<=>@MWmw×−→≈≥≤⊕✓✗…—]/;

export function textWidth(text: string | number, size: number, bold = false): number {
  let ems = 0;
  for (const letter of String(text)) {
    ems += /[가-힣]/.test(letter)
      ? bold
        ? 0.89
        : 1
      : NARROW.test(letter)
        ? 0.38
        : WIDE.test(letter)
          ? 0.9
          : /[A-Z]/.test(letter)
            ? 0.72
            : 0.635;
  }
  return ems * size * (bold ? 1.12 : 1);
}

/** The first of `texts` that fits in `room`, or the last. */
export function fitting(texts: readonly string[], room: number, size: number, bold = false): string {
  return texts.find((text) => textWidth(text, size, bold) <= room) ?? texts.at(-1) ?? "";
}

/** The largest size from 11 to `most` at which `text` fits in `room`. */
export function sizeToFit(text: string | number, room: number, most: number, bold = false): number {
  return Math.max(11, Math.min(most, room / textWidth(text, 1, bold)));
}

/** `text` in lines that fit in `room`, broken at spaces. */
export function wrapped(text: string, room: number, size: number, bold = false): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, size, bold) <= room) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
