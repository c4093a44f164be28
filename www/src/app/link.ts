// A widget's state as the end of an address: `#/<id>[/<room>]?<attributes>`.

import type { Fields } from "../core/types.js";

export interface Route {
  id: string;
  /** What follows the id and a slash. The playground has nothing there. */
  room: string;
  attributes: Fields;
  /** Whether part of it could not be decoded, as when it has been cut short. */
  damaged: boolean;
}

/** The id of "Your code", which is no problem's page. */
export const RECORD = "record";

/** Longer links break in chat apps and blogs long before they break in browsers. */
export const LONGEST_LINK = 60_000;

function encode(text: string): string {
  // A lone surrogate cannot be encoded. Brackets and quotes would end a Markdown link.
  const encoded = encodeURIComponent(text.replace(/\p{Surrogate}/gu, "\ufffd"));
  return encoded
    .replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)
    .replaceAll("%2F", "/");
}

export function hashOf(id: string, attributes: Fields, room = ""): string {
  const query = Object.entries(attributes).map(([name, value]) => `${name}=${encode(value)}`);
  // Chat apps take a dot at the end of a link for the end of the sentence.
  return `#/${id}${room && `/${room}`}${query.length > 0 ? `?${query.join("&")}` : ""}`.replace(/\.$/, "%2E");
}

function decoded(text: string): string | undefined {
  try {
    return decodeURIComponent(text);
  } catch {
    return undefined;
  }
}

export function routeOf(hash: string): Route {
  const [, path = "", query = ""] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  const [id = "", ...room] = (decoded(path) ?? path).split("/");
  // A link may have been copied from HTML, or cut short inside an escape.
  const parameters = new URLSearchParams(query.replaceAll("&amp;", "&").replace(/%.?$/, ""));
  const attributes = Object.fromEntries([...parameters].map(([name, value]) => [name.toLowerCase(), value]));
  return { id, room: room.join("/"), attributes, damaged: decoded(hash) === undefined };
}
