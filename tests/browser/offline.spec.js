// The service worker: the site with no network, and after a redeploy.

import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SERVICE_WORKER } from "../../tools/lib/constants.js";
import { buildServiceWorker } from "../../tools/lib/offline.js";
import { fileIn } from "../../tools/lib/serve.js";
import { submitIn } from "../support/judge.js";
import { HABITS } from "../support/solutions.js";
import { button, dist, drawn, expect, gate, MEMORY, pageOf, part, test, widgetIn } from "./fixtures.js";

test.use({ serviceWorkers: "allow" });

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
const hang = () => new Promise(() => {});
const asksForWorker = (host) => host.requests.some((path) => path.endsWith(SERVICE_WORKER));
const editorIn = (page) => page.locator("upsolve-judge .cm-content");
const buildsIn = (page) =>
  page.evaluate(() => {
    const files = performance.getEntriesByType("resource");
    return [...new Set(files.flatMap(({ name }) => /assets\/([^/]+)/.exec(name)?.[1] ?? []))];
  });

/** Writes into `folder` a build that differs from dist/ in its name, which ends in "-next". */
async function nextBuild(folder) {
  cpSync(dist, folder, { recursive: true, filter: (path) => !/[\\/](toolchain|types)$/.test(path) });
  const [, name] = /assets\/(\w+)/.exec(readFileSync(join(dist, "index.html"), "utf8"));
  renameSync(join(folder, "assets", name), join(folder, "assets", `${name}-next`));
  for (const file of readdirSync(folder, { recursive: true }).filter((file) => /\.(html|js)$/.test(file))) {
    const path = join(folder, file);
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(`assets/${name}`, `assets/${name}-next`));
  }
  await buildServiceWorker(folder);
  return { old: name, next: `${name}-next` };
}

test("after one lesson, the site and a language that was run work while the network hangs or is gone", async ({
  page,
  host,
}) => {
  test.slow();
  const problem = "approximate-division";
  const submit = (language) => page.evaluate(submitIn, { problem, language, code: HABITS[language][0] });
  await page.goto(`${host.site}lessons/little-squares.html`);
  await isKept(page);
  expect(host.requests.filter((path) => /toolchain|package-|upsolve\.html/.test(path))).toEqual([]);

  host.alter = (reply, path) => (path.includes("/toolchain/") ? reply : hang());
  await page.goto(`${host.site}#/${problem}/solve`);
  expect(await submit("python")).toMatchObject({ verdict: "accepted" });
  host.alter = hang;
  await page.reload();
  expect(await submit("python")).toMatchObject({ verdict: "accepted" });

  host.close();
  expect(await submit("javascript")).toMatchObject({ verdict: "accepted" });
  await page.goto(`${host.site}lessons/guitar-chords.ko.html?theme=dark`);
  await expect(widgetIn(page).locator(".frame .scene:visible").first()).toBeVisible();
  await page.goto(`${host.site}post.html`);
  await expect(widgetIn(page).locator(".frame .scene:visible").first()).toBeVisible();
  await page.goto(`${host.site}index.html#/perfect-memory?rows=4&cols=4`);
  await expect(part(widgetIn(page), "answer")).toHaveText("12.392984793");
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("only the site starts it, after its first picture, and an author's pages are left alone", async ({
  page,
  host,
  context,
}) => {
  const own = `${host.site}mine.html`;
  const frames = ["embed", "index"].map((file) => `<iframe src="${file}.html#/perfect-memory"></iframe>`).join("");
  const body = pageOf(`<script type="module" src="upsolve.js"></script>${MEMORY}${frames}`);
  host.pages.set(new URL(own).pathname, { headers: { "content-type": "text/html" }, body });
  await page.goto(own);
  await drawn(widgetIn(page));
  const file = await context.newPage();
  await file.goto(`${host.site}upsolve.html#/perfect-memory`);
  await drawn(widgetIn(file));

  const wasm = gate();
  host.alter = (reply, path) => (path.endsWith(".wasm") ? wasm.opened.then(() => reply) : reply);
  const site = await context.newPage();
  await site.goto(`${host.site}#/guitar-chords`);
  // Longer than any of these pages waits before it starts the worker.
  await site.waitForTimeout(2500);
  expect(asksForWorker(host)).toBe(false);
  wasm.open();
  await isKept(site);

  const [loader, post] = await Promise.all([page.waitForResponse(/upsolve\.js/), page.reload()]);
  expect([post.fromServiceWorker(), loader.fromServiceWorker()]).toEqual([false, false]);
  await drawn(widgetIn(page));
  host.pages.set(`${new URL(host.site).pathname}index.html`, {
    headers: { "content-type": "text/html" },
    body: "Mine",
  });
  await site.goto(`${host.site}index.html`);
  await expect(site.locator("body")).toHaveText("Mine");
});

test("a redeploy shows on the next visit, is kept only whole, and loses no draft", async ({ page, host, context }, {
  outputDir,
}) => {
  test.slow();
  const { old, next } = await nextBuild(outputDir);
  const deploy = (isStale) => {
    host.alter = (reply, path, missing) =>
      isStale(path) ? reply : fileIn(outputDir, path.replace("/blog/upsolve", "")).catch(() => missing);
  };
  /** How the next service worker ends. */
  const update = async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((ring) => setTimeout(ring, 50));
    return worker.state;
  };
  const oldTab = await context.newPage();
  await oldTab.goto(`${host.site}#/perfect-memory`);
  await widgetIn(oldTab).locator("[name=rows]").fill("6");
  await page.goto(`${host.site}#/perfect-memory/solve`);
  await editorIn(page).fill("// My draft");
  await isKept(page);

  // Half way through the deploy, one page is still the old one.
  deploy((path) => path.endsWith("/perfect-memory.ko.html"));
  await page.reload();
  await expect(editorIn(page)).toHaveText("// My draft");
  expect(await buildsIn(page)).toEqual([next]);
  expect(await page.evaluate(update)).toBe("redundant");
  host.alter = () => ({ status: 503, body: "Unavailable" });
  await page.reload();
  await expect(editorIn(page)).toHaveText("// My draft");
  expect(await buildsIn(page)).toEqual([old]);

  deploy(() => false);
  await expect.poll(() => page.evaluate(update), { timeout: 60_000 }).toBe("activated");
  await button(oldTab, "Share").click();
  await button(oldTab, "Try again").click();
  host.close();
  await Promise.all([oldTab.waitForEvent("load"), button(oldTab, "Reload the page").click()]);
  await expect(widgetIn(oldTab).locator("[name=rows]")).toHaveValue("6");
  await button(oldTab, "Share").click();
  await expect(oldTab.getByRole("dialog")).toBeVisible();
  await page.reload();
  await expect(editorIn(page)).toHaveText("// My draft");
  expect([await buildsIn(page), await buildsIn(oldTab)]).toEqual([[next], [next]]);
});
