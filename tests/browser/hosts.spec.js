// Living in someone else's page: one test for each way in which embeds are known to break.

import { pathToFileURL } from "node:url";
import { watchMemory } from "../../tools/bench/memory.js";
import { emptyBoard, IDS } from "../support/data.js";
import {
  button,
  countWakeUps,
  dist,
  drawn,
  expect,
  pageOf,
  part,
  SCRIPT,
  stepOf,
  test,
  widgetIn,
  widgetsIn,
} from "./fixtures.js";

const MEMORY = '<upsolve-perfect-memory rows="4" cols="4"></upsolve-perfect-memory>';
const ANSWER = "12.392984793";
const LONG_JOB = `<upsolve-little-squares board="${emptyBoard(2, 11)}" method="editorial"></upsolve-little-squares>`;
const works = (widget) => expect(part(widget, "answer")).toHaveText(ANSWER);
const csp = (policy) => ({ headers: { "content-security-policy": policy } });

test("a strict CSP with Trusted Types", async ({ page, post }) => {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) =>
      window.violations.push(`${event.violatedDirective} ${event.sample}`),
    );
  });
  const others = IDS.map(
    (id) => `<upsolve-${id} view="play"></upsolve-${id}><upsolve-${id} expanded step="9"></upsolve-${id}>`,
  );
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";
  const widget = await post(MEMORY + LONG_JOB + others.join(""), csp(policy));
  await works(widget);
  await expect(page.locator(".scene")).toHaveCount(6);
  await expect(page.locator(".game .toolbar:first-child")).toHaveCount(4);
  await expect(part(widget, "answer")).toHaveCSS("font-size", "32px");
  await button(widget, "Share").click();
  await button(widget, "Picture").click();
  await Promise.all([page.waitForEvent("download"), button(widget, "This step as PNG").click()]);
  expect(await page.evaluate(() => window.violations)).toEqual([]);
});

test("a CSP without wasm-unsafe-eval", async ({ post }) => {
  const widget = await post(MEMORY, csp("script-src 'self'"));
  await expect(widget.getByRole("alert")).toContainText("'wasm-unsafe-eval'");
});

test("a browser too old for the wasm", async ({ page, post }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await expect((await post(MEMORY)).getByRole("alert")).toContainText("too old");
});

test("wasm served as application/octet-stream", async ({ host, post }) => {
  host.alter = (reply, path) =>
    path.endsWith(".wasm") ? { ...reply, headers: { "content-type": "application/octet-stream" } } : reply;
  await works(await post(MEMORY));
});

test("the script on another origin", async ({ page, host, other }) => {
  await page.goto(
    host.publish(pageOf(`<script type="module" src="${other.site}upsolve.js"></script>${MEMORY}${LONG_JOB}`)),
  );
  await works(widgetIn(page));
  await drawn(widgetsIn(page).last());
  expect(host.requests.filter((path) => /\.(js|wasm)$/.test(path))).toEqual([]);
});

test("from disk", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const file = pathToFileURL(`${dist}/upsolve.html`).href;
  await page.goto(`${file}#/perfect-memory?rows=4&cols=4&lang=ko`);
  await works(widgetIn(page));
  await expect(page.locator("code")).toBeVisible();
  await button(page, "해 보기").click();
  await button(page, "공유").click();
  await expect(page.locator("dialog")).toContainText("독자는 열 수 없습니다");
  await button(page, "그림").click();
  await Promise.all([page.waitForEvent("download"), button(page, "단계들을 GIF로").click()]);
  expect(requests.filter((url) => !url.startsWith(file) && !url.startsWith("blob:"))).toEqual([]);

  await page.goto(pathToFileURL(`${dist}/index.html`).href);
  await expect(page.getByRole("link", { name: "upsolve.html" })).toBeVisible();
});

for (const [fault, spoil] of [
  ["missing", (_, missing) => missing],
  ["cut off", (reply) => ({ ...reply, body: reply.body.subarray(0, 9000) })],
]) {
  test(`under /blog/, with the wasm ${fault}`, async ({ host, post }) => {
    host.alter = (reply, path, missing) => (path.endsWith(".wasm") ? spoil(reply, missing) : reply);
    const widget = await post(MEMORY);
    await expect(widget.getByRole("alert")).toContainText("could not be downloaded");
    host.alter = (reply) => reply;
    await button(widget, "Try again").click();
    await works(widget);
  });
}

test("imported during server rendering", async () => {
  await expect(import(pathToFileURL(`${dist}/upsolve.js`).href)).resolves.toBeDefined();
  await expect(import("upsolve/elements")).resolves.toBeDefined();
});

test("the script included twice, and from two places", async ({ post }) => {
  const again = ["/blog/upsolve/upsolve.js?2", "/copy/upsolve.js", "/copy/elements.js"].map(
    (src) => `<script type="module" src="${src}"></script>`,
  );
  await works(await post(again.join("") + MEMORY));
});

test("a single-page app that detaches and reattaches", async ({ page, post }) => {
  await page.addInitScript(watchMemory);
  await page.addInitScript(countWakeUps);
  const widget = await drawn(
    await post('<upsolve-perfect-memory rows="10" cols="10" expanded></upsolve-perfect-memory>'),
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
  await page.waitForTimeout(200);
  const wakeUps = await page.evaluate(() => window.wakeUps);
  await page.waitForTimeout(2600);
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
    await page.addInitScript(countWakeUps);
    const tags = Array.from({ length: 10 }, (_, at) => [ids[at % ids.length], at > 4 ? "autoplay loop" : ""]);
    await post(tags.map(([id, more]) => `<upsolve-${id} ${more}></upsolve-${id}>`).join(""));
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
    await page.waitForTimeout(2700);
    expect(await page.evaluate(() => window.wakeUps)).toBe(wakeUps);
    expect(await widgetsIn(page).evaluateAll((all) => all.filter((widget) => widget.step > 0).length)).toBe(1);
    await widgetsIn(page).last().scrollIntoViewIfNeeded();
    await expect.poll(() => stepOf(widgetsIn(page).last())).toBeGreaterThan(0);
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

test("in an iframe", async ({ page, host, other }) => {
  const frame = `<iframe src="${other.site}embed.html#/perfect-memory?rows=4&amp;cols=4" width="700" height="300"></iframe>`;
  const dark = "<style>html { color-scheme: dark }</style>";
  await page.goto(host.publish(pageOf(frame, dark)));
  const widget = widgetIn(page.frameLocator("iframe").first());
  await part(await drawn(widget), "next").click();
  expect(await stepOf(widget)).toBe(1);

  await page.addScriptTag({ url: `${other.site}upsolve-frame.js` });
  const height = () =>
    page
      .locator("iframe")
      .first()
      .evaluate((frame) => frame.clientHeight);
  const fits = async () => expect.poll(height).toBe(Math.ceil((await widget.boundingBox()).height));
  await fits();
  await widget.locator("summary").first().click();
  await fits();
  await widget.locator("summary").first().click();
  await fits();

  const fitted = await height();
  const stranger = other.publish(
    "<script>parent.postMessage({ upsolveHeight: 77 }, '*'); parent.postMessage('sent', '*')</script>",
  );
  await page.evaluate(
    (src) =>
      new Promise((resolve) => {
        addEventListener("message", ({ data }) => data === "sent" && resolve());
        postMessage({ upsolveHeight: 66 }, "*");
        document.body.append(Object.assign(document.createElement("iframe"), { src }));
      }),
    stranger,
  );
  expect(await height()).toBe(fitted);
});

for (const file of ["embed.html", "index.html"]) {
  test(`${file} in a sandbox that allows only scripts`, async ({ page, host, other }) => {
    const source = `${other.site}${file}#/perfect-memory?rows=4&amp;cols=4`;
    await page.goto(
      host.publish(pageOf(`<iframe sandbox="allow-scripts" src="${source}" width="1200" height="700"></iframe>`)),
    );
    const widget = widgetIn(page.frameLocator("iframe"));
    await works(widget);
    await part(widget, "next").click();
    await button(widget, "Share").click();
    const dialog = widget.locator("dialog");
    await dialog.getByRole("textbox", { name: /Public address/ }).fill("example.com");
    await button(dialog, "Copy").click();
    await expect(button(dialog, /^Copy/)).toHaveAttribute("data-notice", /Selected/);
    const selected = await dialog
      .locator("textarea")
      .first()
      .evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd));
    expect(selected).toMatch(/^https:\/\/example.com\/index.html#.*step=1$/);
  });
}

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
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...given) => {
      const instance = await instantiate(...given);
      window.poison = () => new Uint8Array(instance.exports.memory.buffer).fill(255);
      return instance;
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
  const widget = await drawn(await visit("approximate-division?terms=1000"));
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
  await expect(page).toHaveURL(/step=300$/);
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
  await expect(widgetIn(page)).toContainText("읽은 입력: 줄 E A D G B E, 구성음 C E G");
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
