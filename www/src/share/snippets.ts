// What the dialog hands out. Each tag is on one line, so that it survives Markdown and minifiers.

import { hashOf } from "../app/link.js";
import type { Fields } from "../core/types.js";
import { escaped } from "../draw/svg.js";

export interface Shared {
  /** Where dist/ is served from, ending in a slash. */
  base: string;
  id: string;
  attributes: Fields;
  /** Those of the playground that a link opens. It hides nothing, and names its language. */
  linked: Fields;
  /** The page that a link opens, where that is not the playground. */
  room: string;
  /** The author's own words, or none. */
  caption: string;
  /** The address of a still picture, if there is one. */
  still: string | undefined;
  /** Names the widget for those who cannot see it. */
  title: string;
  /** In pixels, at a blog's usual width. */
  height: number;
}

/** The folder that an address points into, if it is a web address at all. */
export function baseOf(address: string): string | undefined {
  const text = address.trim();
  try {
    const hasScheme = /^[a-z]+:(?!\d)/i.test(text);
    const url = new URL(hasScheme ? text : `https://${text}`);
    const folder = url.pathname.replace(/[^/]*\.(html?|js)$/, "").replace(/\/?$/, "/");
    // Any word or e-mail address would parse as a host.
    const isHost =
      /^([\w-]+(\.[\w-]+)+\.?|localhost|\[.*\])$/.test(url.hostname) || (hasScheme && /^[\w-]+$/.test(url.hostname));
    const plain = /^https?:$/.test(url.protocol) && isHost && !url.username && !/^\d+$/.test(text);
    return plain ? url.origin + folder.replaceAll("(", "%28").replaceAll(")", "%29") : undefined;
  } catch {
    return undefined;
  }
}

export function isPrivate(base: string): boolean {
  return /^file:|^https?:\/\/([\w-]+|[^/]*\.local(host)?|\[::1\]|(0|127|10|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+)[:/]/.test(
    base,
  );
}

export function link({ base, id, linked, room }: Shared): string {
  return `${base}index.html${hashOf(id, linked, room)}`;
}

/** Text between tags, where a Markdown renderer would also act on punctuation. */
function literal(text: string): string {
  return text.replace(/[!-+/:<>@[-`{-~\n\r]|[-.](?=[-.\w])|([,?])(?=\1)/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** An opening tag. An attribute with no value is left out. */
export function opening(name: string, attributes: Record<string, string | undefined>): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${escaped(value)}"`,
  );
  return `<${name}${written.join("")}>`;
}

export function scriptTag(base: string): string {
  return `<script type="module" src="${escaped(base)}upsolve.js"></script>`;
}

/** It shows until the script has loaded, and is all that shows in a feed or if the script never does. */
export function fallback(title: string, still: string | undefined): string {
  const size = `width="100%" style="display:block;max-width:720px;margin:auto"`;
  return still ? `<img alt="${escaped(title)}" ${size} src="${still}">` : escaped(title);
}

/** A span, since Markdown puts the whole tag in a paragraph, which another would end. */
export function captionTag(caption: string): string {
  return caption && `<span slot="caption">${literal(caption)}</span>`;
}

export function frameTag(src: string, title: string, height: number, more: Fields): string {
  const size = { width: "100%", height: String(height) };
  return `${opening("iframe", { src, title, ...size, frameborder: "0", loading: "lazy", ...more })}</iframe>`;
}

export function element(shared: Shared): string {
  const { base, id, attributes, title, caption, still } = shared;
  const content = `<a href="${escaped(link(shared))}">${fallback(title, still)}</a>${captionTag(caption)}`;
  return `${scriptTag(base)}\n${opening(`upsolve-${id}`, attributes)}${content}</upsolve-${id}>`;
}

export function iframe({ base, id, attributes, title, caption, height }: Shared, fitted: boolean): string {
  const source = `${base}embed.html${hashOf(id, { ...attributes, ...(caption && { caption }) })}`;
  const frame = frameTag(source, title, height, { allow: "clipboard-write" });
  return fitted ? `${frame}\n<script async src="${escaped(base)}upsolve-frame.js"></script>` : frame;
}

export function markdown(shared: Shared, file: string): string {
  return `[![${shared.title.replace(/[\\[\]<>*_`&]/g, "\\$&")}](${file})](${link(shared)})`;
}
