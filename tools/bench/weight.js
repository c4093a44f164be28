// What a post with one widget downloads.

import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../lib/run.js";
import { fileIn, serve } from "../lib/serve.js";

/** For the stills: each problem's first example. */
const INPUTS = {
  "approximate-division": "2 5 6",
  "perfect-memory": "2 4",
  "guitar-chords": { strings: "E A D G B E", chord: "Cmaj7" },
  "little-squares": "...#/..##/..../....",
};

/** A post with text on both sides of one element. Its still picture is as Share would make it. */
async function postWith(id, lang) {
  const { picture } = await import("../../dist/pictures.js");
  const text = "<p>Some text of the post, long enough to be in the way if the page jumps.</p>".repeat(3);
  const svg = await picture(id, INPUTS[id], { lang });
  const still = `<img alt="" width="100%" src="data:image/svg+xml,${encodeURIComponent(svg)}">`;
  const body = `<!doctype html><html lang="${lang}"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <link rel="icon" href="data:,">${text}<script type="module" src="/upsolve.js"></script>
    <upsolve-${id}><a href="/">${still}</a></upsolve-${id}>${text}`;
  return { headers: { "content-type": "text/html" }, body };
}

/** Serves dist/, and at `/post/ID/LANG` a post. `files` collects each file's gzipped size. */
export async function servePosts(files = new Map()) {
  const reply = async (path) => {
    if (path.startsWith("/post/")) return postWith(...path.split("/").slice(2));
    const file = await fileIn(join(root, "dist"), path);
    files.set(path, gzipSync(file.body).length);
    return file;
  };
  return serve(reply, { gzip: true });
}

/** All that the post at `/post/${path}` fetches, until it has drawn and no request is open. */
export async function weigh(page, path) {
  const files = new Map();
  // A new server is a new origin, so nothing is cached.
  const { address, close } = await servePosts(files);
  await page.goto(`${address}post/${path}`);
  await page.locator(".scene").waitFor();
  await page.waitForLoadState("networkidle");
  close();
  return { files: [...files.keys()], bytes: [...files.values()].reduce((sum, size) => sum + size) };
}
