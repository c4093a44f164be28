// The manual's JavaScript runs, and says what its comments say. Its Rust runs as doctests.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { init, solve } from "../../dist/index.js";
import { root } from "../../tools/lib/run.js";

const pages = [
  "README.md",
  ...readdirSync(join(root, "docs"))
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];
const read = (page) => readFileSync(join(root, page), "utf8");

for (const page of pages) {
  test(`${page}: its examples run and its links lead somewhere`, () => {
    for (const [, code] of read(page).matchAll(/^```js\n(.*?)^```/gms)) {
      const checked = code.replace(/^(.*); +\/\/ → (.*)$/gm, "assert.deepEqual($1, $2);");
      execFileSync(
        process.execPath,
        ["--input-type=module", "-e", `import assert from "node:assert/strict";\n${checked}`],
        { cwd: root },
      );
    }
    for (const [, target] of read(page).matchAll(/(?:\]\(|^<img src=")(?!https?:|#)([^)#"]+)/gm)) {
      assert.ok(existsSync(join(root, dirname(page), target)), target);
    }
  });
}

test("every form in docs/input.md reads as it says", async () => {
  await init();
  let [id, rows] = [undefined, 0];
  for (const line of read("docs/input.md").split("\n")) {
    id = /^<!-- (.*) -->$/.exec(line)?.[1] ?? id;
    const [, forms, meaning] = /^\| (`.*`) \| `(.*)` \|$/.exec(line) ?? [];
    for (const [, form] of forms?.matchAll(/`(.*?)`/g) ?? []) {
      const [problem, field] = id.split(" ");
      const given = (text) =>
        field ? { strings: "standard", chord: "{E}", [field]: text } : text.replaceAll("⏎", "\n");
      assert.deepEqual(solve(problem, given(form)).input, solve(problem, given(meaning)).input, form);
      rows += 1;
    }
  }
  assert.ok(rows > 50);
});
