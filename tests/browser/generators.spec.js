// The example blog and the manual's snippets, built by the real Hugo and MkDocs, with Upsolve on another origin.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { find, root } from "../../tools/lib/run.js";
import { fileIn, serve } from "../../tools/lib/serve.js";
import { tryLcsPost } from "../support/lcs-post.js";
import { button, dist, expect, part, test } from "./fixtures.js";

const BUILDS = { hugo: ["--minify", "--destination"], mkdocs: ["build", "--site-dir"] };
const read = (path) => readFileSync(join(root, path), "utf8");

/** Each example in the manual that fills a slot. */
const SNIPPETS = readdirSync(join(root, "docs"))
  .filter((file) => file.endsWith(".md"))
  .flatMap((file) => [...read(`docs/${file}`).matchAll(/^(`{3,})(?:html|markdown)\n(.*?)^\1$/gms)])
  .map(([, , snippet]) => snippet.replace(/^<script.*\n/gm, ""))
  .filter((snippet) => snippet.includes(" slot="))
  .join("\nSome words.\n\n");

// Recording the C++ takes seconds, so one worker does it for all.
test.describe.configure({ mode: "default" });

let folder, upsolve, blog;

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "upsolve-"));
  upsolve = await serve((path) => fileIn(dist, path));
  blog = await serve((path) => fileIn(folder, path));
  const sources = join(folder, "sources");
  execFileSync(process.execPath, [join(root, "tools/blog.js"), sources, upsolve.address]);
  writeFileSync(join(sources, "posts/manual.md"), `# Manual\n\n${SNIPPETS}`);
  cpSync(join(root, "www/post/post.md"), join(sources, "posts/game.md"));
  for (const [generator, words] of Object.entries(BUILDS)) {
    if (find(generator)) execFileSync(generator, [...words, join(folder, generator)], { cwd: sources, stdio: "pipe" });
  }
});

test.afterAll(() => {
  upsolve?.close();
  blog?.close();
  rmSync(folder, { recursive: true });
});

for (const generator of Object.keys(BUILDS)) {
  test.describe(generator, () => {
    test.skip(!find(generator) && !process.env.CI, `${generator} is not installed`);
    test.use({ viewport: { width: 360, height: 740 } });
    const open = (page, post) => page.goto(`${blog.address}${generator}/${post}/`);

    test("the post on longest common subsequence works", async ({ page }) => {
      await open(page, "lcs");
      await tryLcsPost(page);
    });

    test("the editorial's figures, replay and judge work", async ({ page }) => {
      await open(page, "perfect-memory");
      for (const figure of await page.locator("upsolve-perfect-memory").all()) {
        await figure.scrollIntoViewIfNeeded();
        await expect(figure.locator(".scene .picture").first()).toBeVisible();
      }
      await button(page, "one of every pair").click();
      await expect(page.locator("#turn")).toHaveAttribute("known", "3");

      // The values are 1, 7/3 and 622/105.
      const replay = page.locator("#run");
      for (const [cue, value, sentence] of [
        ["the last pair", "dp[2][0] = 1", "The last two cards"],
        ["Four cards with one known", "dp[4][1] ≈ 2.333", "If the second card"],
        ["The whole board", "dp[8][0] ≈ 5.924", "Eight cards"],
      ]) {
        await button(page, cue).click();
        await replay.scrollIntoViewIfNeeded();
        await expect(part(replay, "code")).toContainText(value);
        await expect(part(replay, "narration")).toContainText(sentence);
      }
      await expect(part(replay, "stage")).toContainText("cards known");

      const judge = page.locator("upsolve-judge");
      await judge.scrollIntoViewIfNeeded();
      await expect(judge.locator(".cm-content")).toContainText("return go(N * M, 0);");
      await expect(judge.locator("[slot=statement]")).toBeVisible();
      await expect(judge.locator("[slot=accepted]")).toBeHidden();
      await expect(page.getByRole("alert")).toHaveCount(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    });

    test("each slot in the manual stays in its element", async ({ page }) => {
      await open(page, "manual");
      const parents = await page.locator("[slot]").evaluateAll((all) => all.map((one) => one.parentNode.localName));
      expect(parents).toEqual(SNIPPETS.match(/ slot=/g).map(() => expect.stringMatching(/^upsolve-/)));
    });

    test("the typographer leaves boards alone", async ({ page }) => {
      await open(page, "game");
      const boards = await page.locator("[board]").evaluateAll((all) => all.map((one) => one.getAttribute("board")));
      expect(boards).toEqual(read("www/post/post.md").match(/(?<= board=")[^"]*/g));
    });
  });
}
