// From pasted code to a working post, through a recording's Share dialog.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import MarkdownIt from "markdown-it";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { expectClean } from "../support/axe.js";
import { download, share, snippetIn, stillIn } from "../support/share.js";
import { button, copied, drawn, expect, pageOf, part, paste, test } from "./fixtures.js";

// One at a time: Clang alone takes both cores.
test.describe.configure({ mode: "default", timeout: 240_000 });

/** Each counts the paths across a grid. One of 4 by 5 has "7 choose 3" of them, which is 35. */
const PATHS = {
  "C++20": `#include <iostream>
int ways[9][9];
int main() {
  int n, m; std::cin >> n >> m;
  for (int r = 0; r < n; r++) for (int c = 0; c < m; c++)
    ways[r][c] = r && c ? ways[r - 1][c] + ways[r][c - 1] : 1;
  std::cout << ways[n - 1][m - 1];
}`,
  Python: `n, m = map(int, input().split())
ways = [[0] * m for _ in range(n)]
for r in range(n):
    for c in range(m):
        ways[r][c] = ways[r - 1][c] + ways[r][c - 1] if r and c else 1
print(ways[-1][-1])`,
  JavaScript: `const [n, m] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);
const ways = Array.from({ length: n }, () => Array(m).fill(0));
for (let r = 0; r < n; r++) for (let c = 0; c < m; c++)
  ways[r][c] = r && c ? ways[r - 1][c] + ways[r][c - 1] : 1;
console.log(ways[n - 1][m - 1]);`,
};
const MARKUP = '<!-- <script> </script><img src=x onerror="alert(1)"> *a* `b` $& &amp; ]]>';

const sentenceIn = (dialog) => dialog.getByRole("textbox", { name: /Your sentence for step/ });
const captionIn = (dialog) => dialog.getByRole("textbox", { name: /caption/ });
const previewIn = (dialog) => dialog.locator(".replay-preview");
const cellIn = (replay, indices) => replay.locator(`[data-target="ways[${indices}]"]`);
const fileIn = (snippet) => /<(?:upsolve-replay|iframe) src="(.*?)"/.exec(snippet)[1];
const markdown = (snippet) =>
  new MarkdownIt({ html: true, typographer: true }).render(`Before.\n\n${snippet}\n\nAfter.`);
const authorIn = async (dialog) => JSON.parse(await download(dialog, "Save the recording")).author;

async function watch(page, code, input) {
  await paste(page.locator(".cm-content"), code);
  await page.getByRole("textbox", { name: "Input" }).fill(input);
  await part(page, "watch").click();
  await expect(page.locator(".watching progress")).toHaveCount(0, { timeout: 200_000 });
  await expect(page.getByText(/earlier (code|input)/)).toHaveCount(0);
  await expect(page.locator(".watching .scene")).toBeVisible();
}

async function record(page, address, code = PATHS.JavaScript, tab = "JavaScript") {
  await page.goto(`${address}#/record`);
  await button(page, tab).click();
  await watch(page, code, "4 5");
}

/** A page of another browser, which lists what it asks for and what goes wrong. */
async function readerOf(browser, options) {
  const page = await browser.newPage({ reducedMotion: "reduce", ...options });
  const [requests, faults] = [[], []];
  page.on("request", (request) => request.url().startsWith("data:") || requests.push(request.url().split("/").pop()));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  for (const type of ["pageerror", "worker", "dialog"]) page.on(type, () => faults.push(type));
  return { page, requests, faults };
}

for (const [tab, code] of Object.entries(PATHS)) {
  test(`${tab}: pasted code becomes a post on another origin, which runs none of it`, async ({
    page,
    browser,
    host,
    other,
  }) => {
    await record(page, host.site, code, tab);
    expect(host.requests.filter((path) => /\/(publish|sharing)\.js$/.test(path))).toEqual([]);
    const dialog = await share(page, "Script");
    await dialog.getByLabel("Label for ways’s rows").fill("down");
    await cellIn(previewIn(dialog), "1,1").click();
    await sentenceIn(dialog).pressSequentially("Two ways lead here.");
    await expect(part(previewIn(dialog), "narration")).toContainText("Two ways lead here.");
    await captionIn(dialog).fill("Paths *across* a grid");
    await stillIn(dialog);
    await button(dialog, "Copy").click();
    const snippet = await copied(page);
    expect(snippet.split("\n")).toHaveLength(2);
    const body = await download(dialog, "Save the recording");
    other.pages.set(`/blog/posts/${fileIn(snippet)}`, { headers: {}, body });

    host.alter = (reply) => ({ ...reply, headers: { ...reply.headers, "access-control-allow-origin": "*" } });
    const reader = await readerOf(browser);
    // This allows no eval, no wasm, no worker and no script but Upsolve's.
    const policy = `default-src 'self' data:; script-src ${host.site}; worker-src 'none'; style-src 'unsafe-inline'`;
    const post = other.publish(pageOf(markdown(snippet)), { "content-security-policy": policy });
    await reader.page.goto(post);
    const replay = await drawn(reader.page.locator("upsolve-replay"));
    await expect(part(replay, "narration")).toContainText("Two ways lead here.");
    await expect(part(replay, "stage")).toContainText("down");
    await expect(replay.getByText("Paths *across* a grid")).toBeHidden();
    await cellIn(replay, "3,4").click();
    await expect(part(replay, "code")).toContainText("ways[3][4] = 35");
    await expect(replay.getByText("Paths *across* a grid")).toBeVisible();
    const files = [post.split("/").pop(), "upsolve.js", "upsolve-replay.js", fileIn(snippet)];
    expect(reader.requests.filter((name) => name !== "icon.svg")).toEqual(files);
    expect(reader.faults).toEqual([]);
    await reader.page.close();
  });
}

test("the HTML file runs in a sandbox and from disk, asks for nothing, and keeps text as text", async ({
  page,
  browser,
  host,
  other,
}, info) => {
  const code = `${PATHS.JavaScript}\nconsole.log(${JSON.stringify(`\uffff${MARKUP}`)}); // ${MARKUP}`;
  // The one-file copy of the site makes it too, with no network.
  await record(page, `${host.site}upsolve.html`, code);
  await page.context().setOffline(true);
  const dialog = await share(page, "Iframe");
  await cellIn(previewIn(dialog), "1,1").click();
  await sentenceIn(dialog).fill(MARKUP);
  await captionIn(dialog).fill(`Caption ${MARKUP}`);
  await dialog.getByLabel("Label for ways’s columns").fill("</text><b>");
  await dialog.getByLabel("Theme").selectOption("Dark");
  await dialog.getByLabel("Language").selectOption("한국어");
  await expect(button(dialog, "Save the HTML file")).toBeEnabled();
  const [snippet, body] = [await snippetIn(dialog), await download(dialog, "Save the HTML file")];
  expect(snippet).toContain('sandbox="allow-scripts"');
  other.pages.set(`/blog/posts/${fileIn(snippet)}`, { headers: { "content-type": "text/html" }, body });
  writeFileSync(info.outputPath("replay.html"), body);

  for (const [address, width] of [
    [other.publish(pageOf(markdown(snippet))), 360],
    [other.publish(pageOf(markdown(snippet))), 700],
    [pathToFileURL(info.outputPath("replay.html")).href, 1000],
  ]) {
    const reader = await readerOf(browser, { viewport: { width, height: 900 } });
    await reader.page.goto(address);
    const frame = address.startsWith("file:") ? reader.page : reader.page.frameLocator("iframe");
    const replay = await drawn(frame.locator("upsolve-replay"));
    await expect(part(replay, "narration")).toContainText(MARKUP);
    await expect(part(replay, "stage")).toContainText("</text><b>");
    await expect(part(replay, "code")).toContainText(`// ${MARKUP}`);
    await expect(part(replay, "frame")).toHaveAttribute("data-theme", "dark");
    await expect(part(replay, "frame")).toHaveAttribute("lang", "ko");
    await part(replay, "next").click();
    await expect(replay.locator("[slot=caption]")).toHaveText(`Caption ${MARKUP}`, { useInnerText: true });
    expect(await replay.evaluate(() => document.documentElement.scrollHeight - innerHeight), `${width} px`).toBe(0);
    expect(reader.requests.filter((name) => !/\.html$|^icon\.svg$/.test(name))).toEqual([]);
    expect(reader.faults).toEqual([]);
    await reader.page.close();
  }

  await button(dialog, "Picture").click();
  const textsIn = async () =>
    page.evaluate(
      (svg) => {
        const { documentElement: root } = new DOMParser().parseFromString(svg, "image/svg+xml");
        return root.querySelector("parsererror, script, img, b") ? "markup" : root.textContent;
      },
      String(await download(dialog, "This step as SVG")),
    );
  expect(await textsIn()).toContain(MARKUP);
  await dialog.getByRole("slider").press("End");
  expect(await textsIn()).toContain(`Caption ${MARKUP}`);
});

test("sentences outlast a reload, and reach another run only when the author says so", async ({ page, host }) => {
  await record(page, host.site);
  let dialog = await share(page, "Script");
  await cellIn(previewIn(dialog), "2,2").click();
  await sentenceIn(dialog).fill("Six ways.");
  await captionIn(dialog).fill("My caption");
  await dialog.getByLabel("From step").fill("3");
  const written = await authorIn(dialog);
  expect(written).toMatchObject({ steps: [2, expect.any(Number)], sentences: [{ text: "Six ways." }] });
  await dialog.getByLabel("Label for ways’s rows").fill("down");
  await expect(dialog).toContainText("Save it again");
  await expectClean(page);
  await page.reload();

  const again = async (code, input) => {
    await page.keyboard.press("Escape");
    await watch(page, code, input);
    dialog = await share(page, "Script");
    return (await authorIn(dialog)).sentences;
  };
  expect(await again(PATHS.JavaScript, "5 4")).toEqual([]);
  await dialog.getByText("1 sentence that you wrote for another run").click();
  await expect(dialog.getByRole("button", { name: /unchanged/ })).toHaveCount(0);
  await dialog.getByRole("button", { name: /Six ways/ }).click();
  await expect(sentenceIn(dialog)).toHaveValue("Six ways.");

  expect(await again(PATHS.JavaScript, "4 5")).toEqual(written.sentences);
  await expect(captionIn(dialog)).toHaveValue("My caption");
  await expect(dialog.getByLabel("From step")).toHaveValue("3");
  await expect(dialog.getByLabel("Label for ways’s rows")).toHaveValue("down");

  expect(await again(`// A comment.\n${PATHS.JavaScript}`, "4 5")).toEqual([]);
  await dialog.locator("summary").click();
  await dialog.getByRole("button", { name: /unchanged/ }).click();
  expect((await authorIn(dialog)).sentences).toEqual(written.sentences);

  // The same code and input, and yet another run.
  const random = "const a = [0];\na[0] = Math.random();";
  await again(random, "");
  await dialog.getByRole("slider").first().press("End");
  await sentenceIn(dialog).fill("By chance.");
  expect(await again(random, "")).toEqual([]);
  await dialog.locator("summary").click();
  await expect(dialog.getByRole("button", { name: /By chance/ })).toBeVisible();
});

test("a table that is too large for a still gets one of a part", async ({ page, host }) => {
  await record(page, host.site);
  await watch(page, PATHS.JavaScript.replace("[c - 1] :", "[c - 1] % 2 :"), "14 24");
  await page.getByRole("slider").press("End");
  expect((await stillIn(await share(page, "Script"))).length).toBeLessThan(41_000);
});

test("a Solve page's replay is saved as pictures, and a widget's Share downloads none of that", async ({
  page,
  host,
  visit,
}) => {
  await share(await drawn(await visit("perfect-memory")), "Picture");
  expect(host.requests.filter((path) => /replay|publish/.test(path))).toEqual([]);
  await visit("perfect-memory/solve");
  await button(page, "JavaScript").click();
  const code = `class PerfectMemory { getExpectation(N, M) {
    const memo = [];
    const go = (n) => (n < 2 ? 1 : (memo[n] ??= go(n - 1) + go(n - 2)));
    return go(N * M);
  } }`;
  await paste(page.locator(".cm-content"), code);
  await page.locator("upsolve-judge").evaluate((judge) => judge.record({ rows: 2, cols: 3 }).then(() => {}));
  const counter = page.locator(".watching > :not(.toolbar) .counter");
  const before = await counter.textContent();
  const dialog = await share(page, "Picture");
  const pictures = dialog.getByRole("group", { name: "What to show" });
  await button(pictures, "memo").click();
  await expect(dialog.getByRole("img")).toHaveAccessibleName(/A picture of Calls\./);
  await dialog.getByLabel("From step").fill("2");
  await dialog.getByLabel("To step").fill("5");
  await button(dialog, "Close").press("ArrowRight");
  const png = PNG.sync.read(await download(dialog, "This step as PNG"));
  const gif = new GifReader(await download(dialog, "The steps as GIF"));
  expect([png.width, gif.width, gif.numFrames()]).toEqual([1440, 1080, 4]);
  await page.keyboard.press("Escape");
  await expect(button(page, "Share")).toBeFocused();
  await expect(counter).toHaveText(before);
  await share(page, "Script");
  await page.goBack();
  await page.goForward();
  await expect(page.locator(".cm-content")).toBeVisible();
  await expect(dialog).toHaveCount(0);
});
