// The links in a lesson's text.

import { hashOf, routeOf } from "../../app/link.js";
import type { Fields } from "../../core/types.js";

/** Takes over a plain click on a link to a section. `go` is given its id. */
export function followSection(event: MouseEvent, go: (id: string) => void): void {
  const id = /^#([^/].*)/.exec((event.target as Element).closest("a")?.getAttribute("href") ?? "")?.[1];
  if (!id || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(id);
  // As after any link, Tab goes on from there.
  const title = document.getElementById(id);
  title?.setAttribute("tabindex", "-1");
  title?.focus({ preventScroll: true });
}

/** Makes the text's links to the site take along the language or theme that this page's address has. */
export function carryInLinks(carried: Fields): void {
  if (Object.keys(carried).length === 0) return;
  for (const link of document.querySelectorAll<HTMLAnchorElement>('.lesson a:not([href^="http"])')) {
    const [file = ""] = link.getAttribute("href")?.split(/[?#]/) ?? [];
    const { id, room, attributes } = routeOf(link.hash);
    if (link.hash.startsWith("#/")) link.href = file + hashOf(id, { ...attributes, ...carried }, room);
    else if (file) link.href = `${file}?${new URLSearchParams(carried)}${link.hash}`;
  }
}
