import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { root } from "../../tools/lib/run.js";
import { fileIn, serve } from "../../tools/lib/serve.js";

export { paste } from "../support/transfer.js";
export { expect };
export const dist = join(root, "dist");
export const SCRIPT = '<script type="module" src="/blog/upsolve/upsolve.js"></script>';
export const MEMORY = '<upsolve-perfect-memory rows="4" cols="4"></upsolve-perfect-memory>';

export function pageOf(body, head = "") {
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>A post</title><link rel="icon" href="/blog/upsolve/icon.svg">${head}</head><body>${body}</body></html>`;
}

/** A blog with dist/ under /blog/upsolve/. As many do, it answers for a missing file with a page. */
async function startHost() {
  const host = { pages: new Map(), requests: [], alter: (reply) => reply };
  const { address, close } = await serve(async (path) => {
    host.requests.push(path);
    const missing = { headers: { "content-type": "text/html" }, body: pageOf("No such page") };
    const inDist = /^\/(?:blog\/upsolve|copy)(\/.*)/.exec(path)?.[1];
    const hidden = !inDist || inDist.includes("/_");
    return host.alter(
      host.pages.get(path) ?? (hidden ? missing : await fileIn(dist, inDist).catch(() => missing)),
      path,
      missing,
    );
  });
  const publish = (body, headers = {}) => {
    const path = `/blog/posts/${host.pages.size}.html`;
    host.pages.set(path, { headers: { "content-type": "text/html", ...headers }, body });
    return new URL(path, address).href;
  };
  return Object.assign(host, { address, site: `${address}blog/upsolve/`, publish, close });
}

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
async function hostFixture({}, use) {
  const host = await startHost();
  await use(host);
  host.close();
}

export const test = base.extend({
  host: hostFixture,
  /** A second origin. */
  other: hostFixture,
  /** Every test also fails on an uncaught error. */
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    await use(page);
    expect(errors).toEqual([]);
  },
  /** Opens a route of the playground, and gives its widget. */
  visit: async ({ page, host }, use) => {
    await use(async (route) => {
      await page.goto(`${host.site}index.html#/${route}`);
      return widgetIn(page);
    });
  },
  /** Opens a post that has the script and `body`, and gives its first widget. */
  post: async ({ page, host }, use) => {
    await use(async (body, { head = "", headers } = {}) => {
      await page.goto(host.publish(pageOf(SCRIPT + body, head), headers));
      return widgetIn(page);
    });
  },
});

export function widgetsIn(page) {
  return page.locator(
    "upsolve-perfect-memory, upsolve-approximate-division, upsolve-guitar-chords, upsolve-little-squares",
  );
}

export const widgetIn = (page) => widgetsIn(page).first();
export const part = (widget, name) => widget.locator(`[part=${name}]`).first();
export const button = (within, name) => within.getByRole("button", { name, exact: true }).first();
export const stepOf = (widget) => widget.evaluate((element) => element.step);

/** Waits for the widget's picture. */
export async function drawn(widget) {
  await expect(widget.locator(".stage[aria-busy=false] .scene .picture").first()).toBeVisible();
  return widget;
}

export function query(attributes) {
  return new URLSearchParams(attributes).toString();
}

/** The clipboard's text, without the carriage returns that Windows adds. */
export async function copied(page) {
  return (await page.evaluate(() => navigator.clipboard.readText())).replaceAll("\r\n", "\n");
}

/** Counts the page's timers and frames from now on, as `window.wakeUps`. */
export function countWakeUps() {
  window.wakeUps = 0;
  for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
    const original = window[name];
    window[name] = (callback, ...rest) =>
      original(
        (...given) => {
          window.wakeUps += 1;
          callback(...given);
        },
        ...rest,
      );
  }
}

/** The point at `across` and `down` of an element, each from 0 to 1, once it is in sight. */
export async function pointIn(locator, across = 0.5, down = 0.5) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + across * width, y: y + down * height };
}

/** Drags a real finger from one point to another, in `moves` events. The context must have touch. */
export async function swipe(page, from, to, moves = 8) {
  const tools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => tools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  for (let move = 1; move <= moves; move += 1) {
    await touch("touchMove", {
      x: from.x + ((to.x - from.x) * move) / moves,
      y: from.y + ((to.y - from.y) * move) / moves,
    });
  }
  await touch("touchEnd");
  await tools.detach();
}

/** Something for a server to wait on. */
export function gate() {
  let open;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}
