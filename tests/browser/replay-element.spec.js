// <upsolve-replay> in a post.

import { gzipSync } from "node:zlib";
import { recorderIn } from "../../tools/lib/record.js";
import { openSource } from "../../tools/lib/source.js";
import { expectClean } from "../support/axe.js";
import { CLASSICS } from "../support/classics.js";
import { button, drawn, expect, MEMORY, part, stepOf, test, widgetIn } from "./fixtures.js";

let lcs;
test.beforeAll(async () => {
  const { source, close } = await openSource();
  lcs = await (await recorderIn(source))(...CLASSICS.lcs);
  await close();
});

test.beforeEach(({ host }) => {
  const files = { lcs: JSON.stringify(lcs), cut: JSON.stringify(lcs).slice(0, 99), later: '{"version": 9}' };
  for (const [name, body] of Object.entries(files)) host.pages.set(`/blog/posts/${name}.json`, { headers: {}, body });
});

const replayIn = (page) => page.locator("upsolve-replay").first();
const scriptsIn = ({ requests }) => requests.flatMap((path) => /[^/]+\.(js|wasm)$/.exec(path)?.[0] ?? []).sort();
const cellIn = (replay, indices) => replay.locator(`[data-target="dp[${indices}]"]`);

test("a post with only replays takes two small scripts, and a widget may still join it", async ({
  page,
  post,
  host,
}) => {
  const bodies = [];
  page.on("response", (response) => response.url().endsWith(".js") && bodies.push(response.body()));
  const headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  await post('<upsolve-replay src="lcs.json" step="last"></upsolve-replay>', { headers });
  await expect(part(await drawn(replayIn(page)), "narration")).toContainText("The program finishes.");
  expect(scriptsIn(host)).toEqual(["upsolve-replay.js", "upsolve.js"]);
  expect((await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(49_000);
  await page.evaluate((tag) => document.body.insertAdjacentHTML("afterbegin", tag), MEMORY);
  await drawn(widgetIn(page));
});

test("a replay that is added to a post works, from a script inside it, and its text stays text", async ({
  page,
  post,
  host,
}) => {
  await drawn(await post(MEMORY));
  expect(scriptsIn(host).join()).not.toContain("replay");
  const text = "<img src=x onerror=alert(1)>";
  const recording = { ...lcs, code: text, tables: [{ name: text }], author: { sentences: [{ step: 0, text }] } };
  await page.evaluate((textContent) => {
    const replay = document.createElement("upsolve-replay");
    replay.append(Object.assign(document.createElement("script"), { type: "application/json", textContent }));
    document.body.prepend(replay);
  }, JSON.stringify(recording));
  const replay = await drawn(replayIn(page));
  for (const name of ["narration", "code"]) await expect(part(replay, name)).toContainText(text);
  await expect(replay.locator("img")).toHaveCount(0);
});

test("presses, keys, cues and properties move it, and nothing shifts", async ({ page, post }) => {
  await page.addInitScript(() => addEventListener("upsolve-step", ({ detail }) => Object.assign(window, { detail })));
  await post(
    '<upsolve-cue for="r" step="7">there</upsolve-cue><upsolve-replay id="r" src="lcs.json"></upsolve-replay>',
  );
  const replay = await drawn(replayIn(page));
  const controls = await part(replay, "controls").boundingBox();
  await cellIn(replay, [5, 2]).click();
  await expect(part(replay, "narration")).toContainText("Line 6 sets dp[5][2] = 2, from dp[4][1] = 1.");
  await expect(replay.locator(".current")).toContainText(/if \(a\[i - 1\].*dp\[5\]\[2\] = 2/s);
  const step = await stepOf(replay);
  await page.keyboard.press("ArrowRight");
  await expect(replay).toHaveAttribute("step", String(step + 1));
  expect(await page.evaluate(() => window.detail)).toEqual({ step: step + 1, stepCount: lcs.steps.length });
  await page.keyboard.press("Shift+ArrowRight");
  await expect(part(replay, "narration")).toContainText("sets dp[5][3]");
  await page.getByText("there").click();
  expect(await stepOf(replay)).toBe(7);
  expect(await part(replay, "controls").boundingBox()).toEqual(controls);
  expect(
    await replay.evaluate((one) => [Object.assign(one, { steps: "3-9", step: "last" }).step, one.stepCount]),
  ).toEqual([9, lcs.steps.length]);
  await button(replay, "Variables").click();
  await expect(replay.locator(".picture")).toContainText("ABCBDAB");
});

test("it plays by itself, hides parts, and takes a caption, a language and a theme", async ({ page, post }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await post(`<upsolve-replay src="lcs.json" steps="10-13" autoplay loop speed="4" hide="code" lang="ko" theme="dark">
    <span slot="caption">My words.</span>A still.</upsolve-replay>`);
  const replay = await drawn(replayIn(page));
  await expect(replay).toHaveAttribute("step", "13");
  await expect(replay).not.toHaveAttribute("step", "13");
  await button(replay, "일시 정지").click();
  await expect(button(replay, "재생")).toBeVisible();
  await expect(page.getByText("My words.")).toBeVisible();
  await expect(part(replay, "code")).toHaveCount(0);
  await expect(part(replay, "frame")).toHaveAttribute("data-theme", "dark");
});

test("a recording that cannot be shown says why, and keeps the fallback", async ({ page, post }) => {
  const tags = ["gone", "cut", "later"].map(
    (name) => `<upsolve-replay src="${name}.json"><i>A still.</i></upsolve-replay>`,
  );
  await post(`${tags.join("")}<div lang="ko">${tags[1]}</div>`);
  await expect(page.getByRole("alert")).toHaveText([/could not be loaded/, /damaged/, /later version \(9\)/, /손상/]);
  await expect(page.getByText("A still.").first()).toBeVisible();
  await replayIn(page).evaluate((one) => one.setAttribute("src", "lcs.json"));
  await expect((await drawn(replayIn(page))).getByRole("alert")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("the picture, the line, the controls and the sentence share the screen, and a tap goes to a cell", async ({
    page,
    post,
  }) => {
    await post(
      '<main><h1 style="margin:0;font-size:1em">A post</h1><upsolve-replay src="lcs.json" step="last"></upsolve-replay></main>',
    );
    const replay = await drawn(replayIn(page));
    await cellIn(replay, [2, 1]).tap();
    await expect(part(replay, "narration")).toContainText("sets dp[2][1] = 1");
    for (const one of [".stage", ".current .set", ".controls", ".replay-sentence p"]) {
      await expect(replay.locator(one)).toBeInViewport({ ratio: 0.99 });
    }
    await expectClean(page);
  });
});
