// The built pages, in Chromium.

import { chromium } from "@playwright/test";
import { problemIds } from "../lib/modules.js";
import { duration, percentile } from "./measure.js";
import { BUDGET, servePosts, weigh } from "./weight.js";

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
function observe() {
  Object.assign(window, { shift: 0, longest: 0 });
  const watch = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  watch("layout-shift", ({ value }) => {
    window.shift += value;
  });
  watch("longtask", ({ duration }) => {
    window.longest = Math.max(window.longest, duration);
  });
  // The answer shows once its words have come too, which may be after this event.
  const look = (widget) => {
    if (/\w/.test(widget.shadowRoot.querySelector("[part=answer]").textContent)) window.answeredAt = performance.now();
    else requestAnimationFrame(() => look(widget));
  };
  addEventListener("upsolve-result", ({ target }) => requestAnimationFrame(() => look(target)), { once: true });
}

async function firstAnswer(browser, address) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  await page.addInitScript(observe);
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
  const time = await (await page.waitForFunction(() => window.answeredAt, null, { polling: 250 })).jsonValue();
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

export async function* pageRows() {
  const browser = await chromium.launch({ executablePath: process.env.UPSOLVE_CHROMIUM });
  const { address, close } = await servePosts();
  const kilobytes = (bytes) => (bytes / 1000).toFixed(0);
  for (const id of problemIds) {
    const [english, korean] = [await weigh(browser, id, "en"), await weigh(browser, id, "ko")];
    yield [
      `a post with ${id}, gzipped`,
      `${kilobytes(english.bytes)} KB; Korean ${kilobytes(korean.bytes)} KB`,
      `at most ${kilobytes(BUDGET)} KB`,
    ];
  }
  for (const [name, path] of [
    ["a post", (id) => `post/${id}/en`],
    ["the site", (id) => `index.html#/${id}`],
  ]) {
    const loads = [];
    for (const id of problemIds) loads.push(await firstAnswer(browser, address + path(id)));
    const worst = (key) => Math.max(...loads.map((load) => load[key]));
    yield [
      `${name}: first answer on a slow phone, the slowest problem`,
      `${(worst("time") / 1000).toFixed(2)} s; shift ${worst("shift").toFixed(3)}`,
      "under 2 s; under 0.02",
    ];
  }
  for (const [id, [query, ...typing]] of Object.entries(LARGEST)) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    await page.addInitScript(observe);
    await page.goto(`${address}index.html#/${id}?${query}`);
    await page.locator(".pitfalls dl").first().waitFor();
    if (id === "little-squares") await page.getByRole("button", { name: "Edit as text" }).click();
    const { keys, steps, longest } = await page.locator(`upsolve-${id}`).evaluate(interact, typing);
    const [key, step] = [keys, steps].map((times) => duration(percentile(times, 0.95)));
    yield [
      `${id}: a keystroke; a step; the longest task`,
      `${key}; ${step}; ${longest ? duration(longest) : "under 50 ms"}`,
      "16 ms; 16 ms; 50 ms",
    ];
    await page.close();
  }
  yield ["Chromium", browser.version(), ""];
  await browser.close();
  close();
}
