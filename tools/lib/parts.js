// Which tests `npm test -- <word>…` runs.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

const ENDINGS = { core: ".rs", node: ".test.js", browser: ".spec.js" };

/** Each of these builds the project or a blog, starts another kind of browser, or compiles dozens of programs. */
const SLOW = /\/(package|guide|firefox|webkit|generators|judge-programs)\./;

/** Every file of tests, by its path from the root. Those paths have `/` on any system, as the runners want. */
export function testFiles() {
  return Object.entries(ENDINGS).flatMap(([folder, ending]) =>
    readdirSync(join(root, "tests", folder))
      .filter((file) => file.endsWith(ending) && file !== "main.rs")
      .map((file) => `tests/${folder}/${file}`),
  );
}

const plain = (path) => path.replaceAll("\\", "/").replaceAll("_", "-").replace(/^\.\//, "");

/**
 * The `files` whose path has one of `words`, by their folder, and the words that are in no path.
 * With no words, that is every file but the slow ones, unless `all` are wanted.
 */
export function choose(files, words, all = false) {
  const has = (file, word) => plain(file).includes(plain(word));
  const chosen = files.filter((file) =>
    words.length === 0 ? all || !SLOW.test(file) : words.some((word) => has(file, word)),
  );
  const inFolder = (folder) => [folder, chosen.filter((file) => file.startsWith(`tests/${folder}/`))];
  const unknown = words.filter((word) => !files.some((file) => has(file, word)));
  return { ...Object.fromEntries(Object.keys(ENDINGS).map(inFolder)), unknown };
}
