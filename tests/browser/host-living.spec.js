// Living in someone else's page: one test for each way in which that is known to break.

import { watchMemory } from "../../tools/bench/memory.js";
import { IDS } from "../support/data.js";
import {
  button,
  countWakeUps,
  drawn,
  expect,
  MEMORY,
  part,
  SCRIPT,
  stepOf,
  test,
  widgetIn,
  widgetsIn,
} from "./fixtures.js";

test("a single-page app that detaches and reattaches", async ({ page, post }) => {
  await page.clock.install();
  await page.addInitScript(watchMemory);
  await page.addInitScript(countWakeUps);
  const widget = await drawn(
    await post('<upsolve-perfect-memory rows="10" cols="10" hide="narration" expanded></upsolve-perfect-memory>'),
  );
  await widget.getByRole("textbox", { name: "Rows" }).fill("8");
  await part(widget, "next").click();
  const tools = await page.context().newCDPSession(page);
  const rounds = async (count) => {
    await widget.evaluate(async (element, count) => {
      for (let round = 0; round < count; round += 1) {
        element.remove();
        await Promise.resolve();
        document.body.append(element);
        await Promise.resolve();
      }
    }, count);
    await expect(widget.locator(".details .picture")).toBeVisible();
    await tools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await tools.send("Memory.getDOMCounters");
    return {
      wasm: await page.evaluate(() => window.wasmMemory()),
      nodes,
      listeners: jsEventListeners,
      heap: (await tools.send("Runtime.getHeapUsage")).usedSize,
    };
  };
  const [before, after] = [await rounds(50), await rounds(500)];
  expect(after.wasm).toBe(before.wasm);
  expect(after.nodes - before.nodes).toBeLessThan(100);
  expect(after.listeners - before.listeners).toBeLessThan(20);
  expect(after.heap - before.heap).toBeLessThan(1e6);
  expect([await stepOf(widget), await widget.evaluate((element) => element.result.input)]).toEqual([
    1,
    { rows: 8, cols: 10 },
  ]);

  await part(widget, "play").click();
  await widget.evaluate((element) => element.remove());
  await page.clock.runFor(200);
  const wakeUps = await page.evaluate(() => window.wakeUps);
  await page.clock.runFor(2600);
  expect(await page.evaluate(() => window.wakeUps)).toBe(wakeUps);
});

test("a small root font and aggressive global CSS", async ({ post }) => {
  const body = `<div style="position:absolute;top:0;left:0;width:700px">${MEMORY}</div>`;
  const plain = await (await drawn(await post(body))).screenshot();
  const head = `<style>html { font-size: 62.5% } * { font: italic 900 31px/3 serif; letter-spacing: 3px; word-spacing: 1em; color: maroon;
    text-align: right; text-transform: uppercase; text-indent: 2em; text-shadow: 1px 1px red; white-space: pre; direction: rtl; box-sizing: content-box }
    button, input, svg, p { display: none !important }</style>`;
  expect((await (await drawn(await post(body, { head }))).screenshot()).equals(plain)).toBe(true);
});

test("a host that binds the arrow keys", async ({ page, post }) => {
  const widget = await drawn(await post(MEMORY));
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener("keydown", ({ key }) => window.heard.push(key));
  });
  await page.keyboard.press("ArrowRight");
  expect(await stepOf(widget)).toBe(0);
  await part(widget, "stage").press("ArrowRight");
  await widget.getByRole("textbox", { name: "Rows" }).press("ArrowLeft");
  expect([await stepOf(widget), await page.evaluate(() => window.heard)]).toEqual([1, ["ArrowRight"]]);
});

for (const ids of [IDS, ["guitar-chords"]]) {
  test(`ten widgets of ${ids.length} kinds in a post`, async ({ page, host, post }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await page.clock.install();
    await page.addInitScript(countWakeUps);
    const tags = Array.from({ length: 10 }, (_, at) => [
      ids[at % ids.length],
      at > 4 ? 'autoplay loop hide="narration"' : "",
    ]);
    await post(tags.map(([id, more]) => `<upsolve-${id} listing="python" ${more}></upsolve-${id}>`).join(""));
    await expect(page.locator(".scene")).toHaveCount(10);
    await expect(page.locator("code")).toHaveCount(10);
    expect(host.requests.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);

    const second = widgetsIn(page).nth(1);
    await part(second, "stage").hover();
    await part(second, "stage").focus();
    const top = await page.evaluate(() => scrollY);
    await page.keyboard.press("End");
    await page.waitForTimeout(300);
    expect(await page.evaluate(() => scrollY)).toBe(top);
    await page.mouse.wheel(0, 100);
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(top + 100);

    const wakeUps = await page.evaluate(() => window.wakeUps);
    await page.clock.runFor(2700);
    expect(await page.evaluate(() => window.wakeUps)).toBe(wakeUps);
    expect(await widgetsIn(page).evaluateAll((all) => all.filter((widget) => widget.step > 0).length)).toBe(1);
    await widgetsIn(page).last().scrollIntoViewIfNeeded();
    const stepAfterPause = () => page.clock.runFor(2700).then(() => stepOf(widgetsIn(page).last()));
    await expect.poll(stepAfterPause).toBeGreaterThan(0);
    expect(await page.evaluate(() => window.wakeUps)).toBeGreaterThan(wakeUps);
  });
}

for (const width of [360, 760, 1280]) {
  test(`slow wasm at ${width} px`, async ({ page, host, post }) => {
    await page.setViewportSize({ width, height: 800 });
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    host.alter = (reply, path) => (path.endsWith(".wasm") ? held.then(() => reply) : reply);
    await post(IDS.map((id) => `<upsolve-${id}></upsolve-${id}>`).join(""));
    await expect(page.locator(".stage:visible")).toHaveText(Array(4).fill(/Loading/));
    const heights = () => widgetsIn(page).evaluateAll((all) => all.map((widget) => widget.offsetHeight));
    const waiting = await heights();
    release();
    await expect(page.locator(".scene")).toHaveCount(4);
    expect(await heights()).toEqual(waiting);
  });
}

test("inside a closed <details>", async ({ page, post }) => {
  await post(`${MEMORY}<details><summary>More</summary>${MEMORY}</details>`);
  const [outside, inside] = [widgetIn(page), widgetsIn(page).last()];
  await drawn(outside);
  await page.getByText("More", { exact: true }).click();
  const view = await outside.locator(".scene svg").getAttribute("viewBox");
  await expect(inside.locator(".scene svg")).toHaveAttribute("viewBox", view);
  await expect(inside.locator(".scene svg")).toBeVisible();
});

test("a site theme unlike the system's", async ({ page, post }) => {
  const looks = {
    light: ["color:#222;background:#fff", "rgb(255, 255, 255)"],
    dark: ["color:oklch(0.93 0 0);background:#111", "rgb(22, 26, 35)"],
  };
  const frame = (await post(MEMORY)).locator(".frame");
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    for (const [style, paper] of Object.values(looks)) {
      await page.evaluate((style) => document.body.setAttribute("style", style), style);
      await expect(frame).toHaveCSS("background-color", paper);
      await expect(frame).toHaveCSS("color", paper.includes("255") ? "rgb(27, 33, 48)" : "rgb(232, 235, 242)");
    }
  }
});

test("a trap in one widget", async ({ page, post }) => {
  // Wiping the instance's memory makes its next call trap for real.
  await page.addInitScript(() => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = async (...given) => {
      const result = await instantiateStreaming(...given);
      window.poison = () => new Uint8Array(result.instance.exports.memory.buffer).fill(255);
      return result;
    };
  });
  await post(`${MEMORY}<upsolve-guitar-chords chord="Am" step="3"></upsolve-guitar-chords>`);
  const [memory, chords] = [await drawn(widgetIn(page)), await drawn(widgetsIn(page).last())];
  await page.evaluate(() => window.poison());
  await memory.getByRole("textbox", { name: "Rows" }).fill("1");
  await expect(part(memory, "answer")).toHaveText("2.6666666667");
  await part(chords, "next").click();
  await expect(part(chords, "narration")).toContainText("string 3");
  await expect(chords.getByRole("textbox", { name: "Chord" })).toHaveValue("Am");
});

test("scrubbing rewrites the address", async ({ page, visit }) => {
  const widget = await drawn(await visit("perfect-memory?rows=6&cols=8&hide=details"));
  const { writes, entries, seconds } = await widget.evaluate(async (element) => {
    const [start, length] = [performance.now(), history.length];
    let writes = 0;
    for (const name of ["pushState", "replaceState"]) {
      history[name] = (...given) => {
        writes += 1;
        History.prototype[name].apply(history, given);
      };
    }
    for (let step = 0; step < 300; step += 1) {
      element.shadowRoot.querySelector("[part=next]").click();
      await new Promise((resolve) => setTimeout(resolve));
    }
    return { writes, entries: history.length - length, seconds: (performance.now() - start) / 1000 };
  });
  await expect(page).toHaveURL(/step=300&/);
  expect(entries).toBe(0);
  expect(writes).toBeLessThanOrEqual(1 + (100 / 30) * seconds);
});

test("a Korean input method", async ({ page, post }) => {
  const widget = await drawn(await post('<upsolve-guitar-chords lang="ko"></upsolve-guitar-chords>'));
  const field = widget.getByRole("textbox", { name: "코드" });
  await field.fill("");
  const tools = await page.context().newCDPSession(page);
  for (const syllable of [
    ["ㄷ", "도"],
    ["ㅁ", "미"],
    ["ㅅ", "소", "솔"],
  ]) {
    for (const text of syllable)
      await tools.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    await tools.send("Input.insertText", { text: syllable.at(-1) });
  }
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(field).toHaveValue("도미솔");
  await expect(widget).toContainText("구성음 C E G");
});

test("an EUC-KR page", async ({ page, host }) => {
  const chord = Buffer.from("b5b520b9cc20bcd6", "hex");
  const [before, after] = `<html lang="ko">${SCRIPT}<upsolve-guitar-chords chord="$"></upsolve-guitar-chords>`.split(
    "$",
  );
  await page.goto(
    host.publish(Buffer.concat([Buffer.from(before), chord, Buffer.from(after)]), {
      "content-type": "text/html; charset=euc-kr",
    }),
  );
  await expect(widgetIn(page)).toContainText("인식된 입력: 줄 E A D G B E, 구성음 C E G");
});

test("audio starts on a gesture, at once, and at the right pitch", async ({ page, post }) => {
  await page.addInitScript(() => {
    window.contexts = 0;
    addEventListener("click", () => Object.assign(window, { under: "click" }), true);
    addEventListener("click", () => delete window.under);
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.contexts += 1;
      }
    };
    AudioBufferSourceNode.prototype.start = function () {
      window.sound = { during: window.under, rate: this.buffer.sampleRate, samples: this.buffer.getChannelData(0) };
    };
  });
  const widget = await post(
    '<upsolve-guitar-chords view="play" strings="A2" chord="{A}" moves="12"></upsolve-guitar-chords>',
  );
  await expect(button(widget, "Strum")).toBeVisible();
  expect(await page.evaluate(() => window.contexts)).toBe(0);
  await button(widget, "Strum").click();
  const { during, cents } = await page.evaluate(() => {
    const { during, rate, samples } = window.sound;
    const strength = (cents) => {
      const turn = (2 * Math.PI * 220 * 2 ** (cents / 1200)) / rate;
      const sum = (wave) =>
        samples.subarray(0, rate).reduce((total, sample, at) => total + sample * wave(turn * at), 0);
      return Math.hypot(sum(Math.sin), sum(Math.cos));
    };
    const spectrum = Array.from({ length: 101 }, (_, at) => strength(at - 50));
    return { during, cents: spectrum.indexOf(Math.max(...spectrum)) - 50 };
  });
  expect(during).toBe("click");
  expect(Math.abs(cents)).toBeLessThan(5);
});
