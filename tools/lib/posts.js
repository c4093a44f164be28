// The example posts: two as pages of the site, and two as a blog for Hugo and MkDocs.

import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import MarkdownIt from "markdown-it";
import { writeLcsFiles, writeMemoryFiles } from "./post-files.js";
import { root } from "./run.js";
import { openSource } from "./source.js";

/** Where the blog's posts say that Upsolve is. */
const PLACEHOLDER = "https://example.com/upsolve/";
const folder = join(root, "www/post");
const read = (file) => readFileSync(file, "utf8");

/** A post's still pictures are drawn as any static site would draw them, by `upsolve/pictures`. */
async function writeStills(dist, text, beside) {
  const { picture } = await import(pathToFileURL(join(dist, "pictures.js")).href);
  for (const [, id, attributes, file] of text.matchAll(/<upsolve-(?!replay)([\w-]+)([^>]*)><img src="(.*?)"/g)) {
    const { board, rows, cols, ...options } = Object.fromEntries(
      [...attributes.matchAll(/(\S+)="(.*?)"/g)].map((match) => match.slice(1)),
    );
    mkdirSync(dirname(join(beside, file)), { recursive: true });
    writeFileSync(join(beside, file), await picture(id, board ?? { rows, cols }, options));
  }
}

/** `site` leads from the page to the top of dist/. */
function pageOf(text, site, script) {
  const [, title, description, body] = /^---\s+title: (.*)\s+description: (.*)\s+---([\s\S]*)/.exec(text);
  const article = new MarkdownIt({ html: true, typographer: true }).render(body.replaceAll(PLACEHOLDER, site));
  const parts = { title, description, site, article, script: `<script>${script.trim()}</script>` };
  return read(join(folder, "post.html")).replace(/\{(\w+)\}/g, (_, name) => parts[name]);
}

/** Writes post.html and lcs/index.html, which each run `script`. */
export async function buildPosts(dist, script) {
  const [game, lcs] = ["post.md", "blog/posts/lcs/index.md"].map((file) => read(join(folder, file)));
  await writeStills(dist, game, dist);
  writeFileSync(join(dist, "post.html"), pageOf(game, "", script));

  mkdirSync(join(dist, "lcs"), { recursive: true });
  writeFileSync(join(dist, "lcs/index.html"), pageOf(lcs, "../", script));
  const { source, close } = await openSource();
  await writeLcsFiles(source, { folder: join(dist, "lcs"), text: lcs }).finally(close);
}

/** Copies the blog into `target`, with all that its posts need. `dist` has been built, and is served at `site`. */
export async function writeBlog(target, dist, site) {
  cpSync(join(folder, "blog"), target, { recursive: true });
  const { source, close } = await openSource();
  try {
    for (const [name, writeFiles] of Object.entries({ lcs: writeLcsFiles, "perfect-memory": writeMemoryFiles })) {
      const post = join(target, "posts", name);
      const text = read(join(post, "index.md")).replaceAll(PLACEHOLDER, site);
      writeFileSync(join(post, "index.md"), text);
      await writeStills(dist, text, post);
      await writeFiles(source, { folder: post, text });
    }
  } finally {
    await close();
  }
}
