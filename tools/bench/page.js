// The built pages, in Chromium.

import { chromium } from "@playwright/test";
import { problemIds } from "../lib/constants.js";
import { duration, percentile } from "./measure.js";
import { servePosts, weigh } from "./weight.js";

const LARGEST = {
  "perfect-memory": ["rows=50&cols=50", "cols", ["48", "50"]],
  "approximate-division": ["a=1&b=10000&terms=20", "b", ["9999", "10000"]],
  "guitar-chords": ["strings=EADGBE&chord=C+D+E+F%23+G%23+A%23", "chord", ["C D E F# G# A", "C D E F# G# A#"]],
  "little-squares": [
    `board=${Array(10).fill("..........").join("/")}`,
    "board",
    ["#", "."].map((first) => first + Array(10).fill("..........").join("\n").slice(1)),
  ],
};

/** Runs in the page, from its start. */
function observe(ids) {
  Object.assign(window, { shift: 0, longest: 0 });
  const watch = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  watch("layout-shift", ({ value }) => {
    window.shift += value;
  });
  watch("longtask", ({ duration }) => {
    window.longest = Math.max(window.longest, duration);
  });
  /** Sets `moment` once the first frame in which `isShown` holds has been painted. */
  const watchFor = (moment, isShown) => {
    const note = () => Object.assign(window, { [moment]: performance.now() });
    const painted = () => scheduler.postTask(note, { priority: "user-blocking" });
    requestAnimationFrame(() => (isShown() ? painted() : watchFor(moment, isShown)));
  };
  const answerIn = (element) => element.shadowRoot?.querySelector("[part=answer]")?.textContent;
  const tags = ids.map((id) => `upsolve-${id}`).join();
  watchFor("answeredAt", () =>
    [...document.querySelectorAll(tags)].some((widget) => /\w/.test(answerIn(widget) ?? "")),
  );
  watchFor("picturedAt", () => {
    const picture = document.querySelector("article .picture, a > img");
    return picture && picture.complete !== false;
  });
}

/** When the page sets `moment`, on a slow phone with nothing cached. */
async function timeUntil(browser, address, moment) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  await page.addInitScript(observe, problemIds);
  const tools = await page.context().newCDPSession(page);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 200_000,
    uploadThroughput: 100_000,
  });
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(address, { waitUntil: "commit" });
  const time = await (await page.waitForFunction((name) => window[name], moment, { polling: 250 })).jsonValue();
  await page.waitForTimeout(700);
  const shift = await page.evaluate(() => window.shift);
  await page.close();
  return { time, shift };
}

/** Runs in the page. Each time is from the event until its result is laid out. */
async function interact(element, [field, texts]) {
  const timed = async (selector, values, pause) => {
    const times = [];
    for (const value of values) {
      const control = element.shadowRoot.querySelector(selector);
      const start = performance.now();
      control.value = value(control);
      control.dispatchEvent(new Event("input"));
      await Promise.resolve();
      element.getBoundingClientRect();
      times.push(performance.now() - start);
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
    return times;
  };
  window.longest = 0;
  const keys = await timed(
    `[name=${field}]`,
    Array.from({ length: 40 }, (_, key) => () => texts[key % 2]),
    120,
  );
  await new Promise((resolve) => setTimeout(resolve, 500));
  const steps = await timed(
    ".scrubber",
    Array.from(
      { length: 120 },
      (_, step) =>
        ({ max }) =>
          (max * (60 - Math.abs(60 - step))) / 60,
    ),
    17,
  );
  return { keys, steps, longest: window.longest };
}

async function* weightRows(page) {
  const kilobytes = async (path) => ((await weigh(page, path)).bytes / 1000).toFixed(1);
  for (const id of problemIds) {
    yield [`a post with ${id}, gzipped`, `${await kilobytes(`${id}/en`)} KB; Korean ${await kilobytes(`${id}/ko`)} KB`];
  }
  await page.close();
}

export async function* pageRows() {
  const browser = await chromium.launch({ executablePath: process.env.UPSOLVE_CHROMIUM });
  const { address, close } = await servePosts();
  yield* weightRows(await browser.newPage());
  for (const [name, moment, path] of [
    ["a lesson's text and first picture", "picturedAt", (id) => `lessons/${id}.html`],
    ["a post's still", "picturedAt", (id) => `post/${id}/en`],
    ["a post's first answer", "answeredAt", (id) => `post/${id}/en`],
    ["the site's first answer", "answeredAt", (id) => `index.html#/${id}`],
  ]) {
    const medians = [];
    for (const id of problemIds) {
      const loads = [];
      for (let run = 0; run < 3; run += 1) loads.push(await timeUntil(browser, address + path(id), moment));
      medians.push(loads.sort((one, other) => one.time - other.time)[1]);
    }
    const times = medians.map(({ time }) => (time / 1000).toFixed(2)).join(", ");
    const shift = Math.max(...medians.map(({ shift }) => shift)).toFixed(3);
    yield [`on a slow phone, ${name}, by problem`, `${times} s; shift ${shift}`];
  }
  for (const [id, [query, ...typing]] of Object.entries(LARGEST)) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, serviceWorkers: "block" });
    await page.addInitScript(observe, problemIds);
    await page.goto(`${address}index.html#/${id}?${query}`);
    await page.locator(".pitfalls dl").first().waitFor();
    if (id === "little-squares") await page.getByRole("button", { name: "Edit as text" }).click();
    const { keys, steps, longest } = await page.locator(`upsolve-${id}`).evaluate(interact, typing);
    const [key, step] = [keys, steps].map((times) => duration(percentile(times, 0.95)));
    yield [
      `${id}: a keystroke; a step; the longest task`,
      `${key}; ${step}; ${longest ? duration(longest) : "under 50 ms"}`,
    ];
    await page.close();
  }
  yield ["Chromium", browser.version()];
  await browser.close();
  close();
}
