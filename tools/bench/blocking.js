// The longest task of the page after a huge paste or drop, and with fifty widgets.
//
// Each time is the main thread's own processor time, from a trace, so other load hardly changes it.

import { chromium } from "@playwright/test";
import { drop, fiftyWidgets, paste } from "../../tests/support/transfer.js";
import { duration } from "./measure.js";
import { servePosts } from "./weight.js";

const CELLS = 4_000_000;
/** `line` as often as the limit on a text allows. */
const filled = (line) => line.repeat(Math.floor(((16 << 20) - 100) / Buffer.byteLength(line)));

const TEXTS = [
  ["little-squares", "board", "4,000,000 rows", () => ".\n".repeat(CELLS)],
  ["little-squares", "board", "363,636 rows", () => "..........\n".repeat(363_636), drop],
  ["little-squares", "board", "4,000,000 rows with CRLF", () => "#\r\n".repeat(CELLS)],
  ["little-squares", "board", "4,000,000 quoted rows", () => `{${'".",'.repeat(CELLS)}}`],
  ["little-squares", "board", "4,000,000 emoji", () => "⬜\n".repeat(CELLS)],
  ["little-squares", "board", "two rows of CSV", () => `${"0,".repeat(CELLS / 2 - 1)}0\n`.repeat(2)],
  ["little-squares", "board", "16 MB of blank lines", () => `..${filled("\n")}..`],
  ["perfect-memory", "rows", "16 MB of comments", () => `4\n${filled("// a\n")}6`],
  ["perfect-memory", "rows", "16 MB of # comments", () => `4\n${filled("# a\n")}6`],
  ["perfect-memory", "rows", "16 MB of remarks after the answer", () => `4\n6\nReturns: 1\n${filled("Some words.\n")}`],
  ["guitar-chords", "chord", "one word of 16 MB", () => filled("A")],
  ["little-squares", "board", "JSON with 2,000,000 other keys", () => `{${'"a":1,'.repeat(2e6)}"board":[".."]}`],
  ["approximate-division", "b", "a board by mistake", () => ".\n".repeat(CELLS)],
  ["guitar-chords", "chord", "16 MB of spaces", () => `E A D${filled(" ")}\nC E`],
];

/** The longest task on the page's main thread during `work`, in milliseconds. */
async function longestTask(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["toplevel", "__metadata"] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  const isOnMain = (event) => threads.some(({ pid, tid }) => pid === event.pid && tid === event.tid);
  return traceEvents.filter(isOnMain).reduce((most, { tdur = 0 }) => Math.max(most, tdur / 1000), 0);
}

/** Waits until a second has passed with nothing being worked out. */
async function settled(page) {
  do await page.waitForTimeout(1000);
  while (await page.locator("progress").count());
}

async function* transferRows(browser, address) {
  for (const [id, name, what, make, transfer = paste] of TEXTS) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    await page.goto(`${address}index.html#/${id}`);
    await page.locator(".pitfalls dl").first().waitFor();
    if (id === "little-squares") await page.getByRole("button", { name: "Edit as text" }).click();
    const finish = await transfer(page.locator(`[name=${name}]`), make());
    const time = await longestTask(page, () => finish().then(() => settled(page)));
    yield [`${id}: the longest task after a ${transfer.name} of ${what}`, duration(time)];
    await page.close();
  }
}

async function* crowdRows(browser, address) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.goto(`${address}post/perfect-memory/en`);
  await page.locator(".scene").waitFor();
  const timed = (change) =>
    longestTask(page, async () => {
      await page.evaluate(change, fiftyWidgets());
      await page.waitForTimeout(4000);
    });
  const inserting = await timed((widgets) => document.body.insertAdjacentHTML("afterbegin", widgets));
  yield ["50 widgets inserted at once: the longest task", duration(inserting)];
  const darkening = await timed(() => Object.assign(document.body.style, { color: "white", background: "black" }) && 0);
  yield ["50 widgets, and <body> turned dark: the longest task", duration(darkening)];
  await page.close();

  const post = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  // The post is served again with the widgets in it, so that they all wait for the same downloads.
  await post.route("**/post/**", async (route) => {
    const body = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/html", body: body.replace("<p>", `${fiftyWidgets()}<p>`) });
  });
  const loading = await longestTask(post, async () => {
    await post.goto(`${address}post/perfect-memory/en`);
    await post.waitForTimeout(5000);
  });
  yield ["a post with 50 widgets, as it loads: the longest task", duration(loading)];
  await post.close();
}

export async function* blockingRows() {
  const browser = await chromium.launch({ executablePath: process.env.UPSOLVE_CHROMIUM });
  const { address, close } = await servePosts();
  yield* transferRows(browser, address);
  yield* crowdRows(browser, address);
  await browser.close();
  close();
}
