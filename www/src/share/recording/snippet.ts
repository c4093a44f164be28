// What an author pastes into a post, beside the file that they save.

import { wrapped } from "../../draw/measure.js";
import { drawReplay } from "../../replay/picture/picture.js";
import { oneLine } from "../choices.js";
import { captionTag, fallback, frameTag, opening, scriptTag } from "../snippets.js";
import type { Publication } from "./publication.js";
import { COLUMN } from "./subject.js";

/** In pixels: the room on a phone, and the size and the height of a sentence's line. */
const [PHONE, SIZE, LINE] = [306, 15, 22];

/** No script fits the frame, so it has room for the taller picture and the longest sentence. */
function frameHeight({ replay, step, caption, sentences, surround }: Publication): number {
  const pictures = [PHONE, COLUMN].map((width) => drawReplay(replay, step, { width }).sketch.height);
  const texts = [caption, ...sentences.map(({ text }) => text)];
  const lines = Math.max(3, ...texts.map((text) => wrapped(text, PHONE, SIZE).length));
  return 10 * Math.ceil((surround + Math.max(...pictures) + LINE * lines) / 10);
}

export function snippetOf(share: Publication, kind: "element" | "iframe"): string {
  const { title, attributes, address } = share;
  const place = oneLine(share.choices.places[kind]);
  const src = place === "" || place.endsWith("/") ? place + share.fileName : place;
  if (kind === "iframe") return frameTag(src, title, frameHeight(share), { sandbox: "allow-scripts" });
  const content = fallback(title, share.still) + captionTag(share.caption);
  return `${scriptTag(address.base)}\n${opening("upsolve-replay", { src, ...attributes })}${content}</upsolve-replay>`;
}
