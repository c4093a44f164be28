// The sentences of a lesson's text that go on a figure's screen.

const SENTENCE_END = /[.?!][”’)]?\s+/g;

/** The elements of the text whose `attribute` names `figure`. Those in a fold would give an answer away. */
function written(tag: string, attribute: string, figure: Element | null): Element[] {
  const parts = [...document.querySelectorAll(`.lesson article > :not(details) ${tag}[${attribute}]`)];
  return parts.filter((part) => part.getAttribute(attribute) === figure?.id);
}

/** The place that is `count` characters into `block`. */
function placeIn(block: Element, count: number): [Node, number] {
  const texts = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  let left = count;
  for (let text = texts.nextNode(); text instanceof Text; text = texts.nextNode()) {
    if (left <= text.length) return [text, left];
    left -= text.length;
  }
  return [block, block.childNodes.length];
}

function sentenceAround(cue: Element): Range {
  const block = cue.closest("p, li, td") ?? cue;
  const range = new Range();
  range.setStart(block, 0);
  range.setEndBefore(cue);
  const at = range.toString().length;
  const ends = [...(block.textContent ?? "").matchAll(SENTENCE_END)].map((end) => end.index + end[0].length);
  const start = ends.findLast((end) => end <= at);
  if (start) range.setStart(...placeIn(block, start));
  range.setEnd(...placeIn(block, ends.find((end) => end > at) ?? Infinity));
  return range;
}

/** A cue in a table has no sentence, so its row is named by the first column. */
function rowName(cue: Element): string {
  const [heading, cell] = [cue.closest("table")?.rows[0]?.cells[0], cue.closest("tr")?.cells[0]];
  return heading && cell ? `${heading.textContent} (${cell.textContent}): ` : "";
}

/** Copies of the sentences that hold the figure's cues, each once. */
export function cueSentences(figure: Element | null): Node[] {
  const sentences = new Map<string | null, Node>();
  for (const cue of written("upsolve-cue", "for", figure)) {
    const sentence = sentenceAround(cue).cloneContents();
    sentence.prepend(rowName(cue));
    sentences.set(sentence.textContent, sentence);
  }
  return [...sentences.values()];
}

/** A copy of the words that the author has marked as the figure's point. */
export function leadOf(figure: Element | null): HTMLElement | undefined {
  const [marked] = written("span", "data-leads", figure);
  if (!marked) return undefined;
  const lead = Object.assign(document.createElement("p"), { className: "slide-lead" });
  lead.append(...marked.cloneNode(true).childNodes);
  return lead;
}
