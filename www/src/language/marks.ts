// Sentences and formulas mark their quantities as ⟦name|text⟧, which gives the text its colour.

export interface Span {
  text: string;
  quantity?: string | undefined;
}

export function mark(quantity: string, text: string | number): string {
  return `⟦${quantity}|${text}⟧`;
}

export function spans(marked: string): Span[] {
  const parts = marked.split(/[⟦⟧]/).map((part, index): Span => {
    const bar = index % 2 === 1 ? part.indexOf("|") : -1;
    return { text: part.slice(bar + 1), quantity: bar > 0 ? part.slice(0, bar) : undefined };
  });
  return parts.filter(({ text }) => text !== "");
}

export function unmarked(marked: string): string {
  return marked.replace(/⟦\w+\||⟧/g, "");
}

/** The milliseconds to leave a caption up. A Korean syllable takes as long as two letters. */
export function readingTime(marked: string): number {
  const letters = unmarked(marked).replace(/[가-힣]/g, "..").length;
  return Math.min(6000, Math.max(2000, 32 * letters));
}
