// Fitting into someone else's layout, framework, shortcuts and frame.

import { readFileSync } from "node:fs";
import { IDS } from "../support/data.js";
import { chip } from "../support/share.js";
import { button, drawn, expect, MEMORY, pageOf, part, pointIn, stepOf, test, widgetIn, widgetsIn } from "./fixtures.js";

for (const [what, style] of [
  ["a centred flex column", "display:flex;flex-direction:column;align-items:center"],
  ["a table box", "display:table"],
  ["a float", "float:left"],
]) {
  test(`in ${what}, a widget and a figure have a usable width`, async ({ page, post }) => {
    const tags = [MEMORY, '<upsolve-little-squares figure="xor"></upsolve-little-squares>'];
    await post(tags.map((tag) => `<figure style="margin:0;${style}">${tag}</figure>`).join(""));
    for (const [width, least] of [
      [1280, 600],
      [360, 340],
    ]) {
      await page.setViewportSize({ width, height: 720 });
      for (const widget of await widgetsIn(page).all()) {
        expect((await part(await drawn(widget), "frame").boundingBox()).width).toBeGreaterThan(least);
      }
      await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}

test("under CSS zoom or a transform, a click lands on the cell under the pointer", async ({ page, post }) => {
  const widget = await drawn(await post(`<div style="width:700px">${MEMORY}</div>`));
  const stepsAt = async (style, size) => {
    await widget.evaluate(
      (element, [style, size]) => {
        element.parentElement.style.cssText = `width:700px;transform-origin:0 0;${style}`;
        for (const name of ["rows", "cols"]) element.setAttribute(name, size);
        element.step = "last";
      },
      [style, size],
    );
    await part(await drawn(widget), "previous").click();
    const targets = widget.locator("[data-target]");
    const steps = [];
    for (const [target, across, down] of [
      [targets.first(), 0.2, 0.8],
      [targets.last(), 0.4, 0.3],
    ]) {
      const { x, y } = await pointIn(target, across, down);
      await page.mouse.click(x, y);
      steps.push(await stepOf(widget));
    }
    return steps;
  };
  // The small table has a target for each cell. The large one is a single target, and a pixel is several rows.
  for (const [size, slack] of [
    [4, 0],
    [20, 250],
  ]) {
    const plain = await stepsAt("", size);
    expect(plain[0]).not.toBe(plain[1]);
    for (const style of ["zoom:1.5", "zoom:0.7", "scale:1.4"]) {
      for (const [index, step] of (await stepsAt(style, size)).entries())
        expect(Math.abs(step - plain[index]), style).toBeLessThanOrEqual(slack);
    }
  }
});

test("a framework that sets a property wherever there is one", async ({ page, post }) => {
  await drawn(await post(MEMORY));
  const stepsOf = (props) =>
    page.evaluate((props) => {
      const element = document.createElement("upsolve-perfect-memory");
      // As React 19, Vue and Preact do.
      for (const [name, value] of Object.entries(props)) {
        if (name in element) element[name] = value;
        else element.setAttribute(name, value);
      }
      document.body.append(element);
      return new Promise((resolve) => element.addEventListener("upsolve-step", ({ detail }) => resolve(detail.step)));
    }, props);
  const found = [];
  for (const props of [
    { step: "last" },
    { step: "7" },
    { step: 7 },
    { step: undefined },
    { steps: "5-9" },
    { steps: "5-9", step: "last", rows: 4, lang: "ko", autoplay: false },
  ])
    found.push(await stepsOf(props));
  expect(found).toEqual([20, 7, 7, 0, 5, 9]);
});

test("a host with shortcuts on keydown, keypress and keyup", async ({ page, post }) => {
  const widget = await drawn(await post('<input id="search"><upsolve-guitar-chords></upsolve-guitar-chords>'));
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["keydown", "keypress", "keyup"]) {
      document.addEventListener(type, (event) => {
        window.heard.push(`${type} ${event.key}`);
        if (event.key !== "/") return;
        event.preventDefault();
        document.querySelector("#search").focus();
      });
    }
  });
  const chord = widget.getByRole("textbox", { name: "Chord" });
  await chord.fill("");
  await page.keyboard.type("C/G");
  await expect(chord).toHaveValue("C/G");
  await expect(chord).toBeFocused();
  await button(widget, "Share").click();
  await widget.getByRole("textbox", { name: /Public address/ }).pressSequentially("a/b");
  expect(await page.evaluate(() => window.heard)).toEqual([]);
});

test("the offline file is a download from another origin too", async ({ page, host, other }) => {
  const post = host.publish(pageOf(`<script type="module" src="${other.site}upsolve.js"></script>${MEMORY}`));
  await page.goto(post);
  await button(await drawn(widgetIn(page)), "Share").click();
  await button(page, "Offline").click();
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download upsolve.html").click()]);
  expect([file.suggestedFilename(), page.url()]).toEqual(["upsolve.html", post]);
  expect(String(readFileSync(await file.path()))).toContain("application/wasm;base64");
});

test("an iframe follows a dark Korean page where the helper runs", async ({ page, host, other }) => {
  const frames = ["perfect-memory", "perfect-memory?lang=en&amp;theme=light", "little-squares?figure=xor"].map(
    (route) => `<iframe src="${other.site}embed.html#/${route}" width="700" height="200"></iframe>`,
  );
  const helper = `<script async src="${other.site}upsolve-frame.js"></script>`;
  const head = "<style>body { color: #eee; background: #201810 } body.day { color: #111; background: #fff }</style>";
  await page.goto(host.publish(pageOf(frames.join("") + helper, head).replace('lang="en"', 'lang="ko"')));
  const [follows, fixed, figure] = [0, 1, 2].map((index) => page.frameLocator("iframe").nth(index));
  const looks = async (frame, lang, theme) => {
    await expect(frame.locator(".frame")).toHaveAttribute("lang", lang);
    await expect(frame.locator(".frame")).toHaveAttribute("data-theme", theme);
  };
  await looks(follows, "ko", "dark");
  await looks(fixed, "en", "light");
  await expect(figure.locator("html")).toHaveCSS("background-color", "rgb(32, 24, 16)");
  await page.evaluate(() => {
    document.body.className = "day";
    document.documentElement.lang = "en";
  });
  await looks(follows, "en", "light");
});

test("Share offers the page's theme and language only where they can be seen", async ({ visit }) => {
  const widget = await drawn(await visit("perfect-memory"));
  await button(widget, "Share").click();
  const offers = widget.getByRole("option", { name: "Same as the page" });
  for (const [kind, count] of Object.entries({ Link: 0, Picture: 0, Script: 2, Iframe: 2 })) {
    await button(widget, kind).click();
    await expect(offers).toHaveCount(count);
  }
  await widget.getByRole("checkbox", { name: /fits the frame/ }).uncheck();
  await expect(offers).toHaveCount(0);
});

for (const route of [...IDS.flatMap((id) => [id, `${id}?view=play`]), "little-squares?figure=xor"]) {
  test(`${route}: with no helper, Share's iframe holds all of it on a phone`, async ({ page, host, visit }) => {
    const [, whole, figure] = /(.*?)(?:\?figure=(.*))?$/.exec(route);
    const widget = await visit(whole);
    await button(widget, "Share").click();
    await button(widget, "Iframe").click();
    if (figure) await chip(widget.locator("dialog"), figure).click();
    await widget.getByRole("checkbox", { name: /fits the frame/ }).uncheck();
    const preview = widgetIn(widget.locator("dialog"));
    const isReady = (within) => expect(within.locator(".scene, .game > :not(.notice)").first()).toBeVisible();
    await isReady(preview);
    const height = await preview.evaluate((element) => Math.ceil(element.offsetHeight / 10) * 10);
    const snippet = () => widget.locator("dialog textarea[readonly]").inputValue();
    const offered = async () => Number(/height="(\d+)"/.exec(await snippet())[1]);
    // A figure may need more room on a phone than in its preview.
    if (figure) await expect.poll(async () => (await offered()) >= height && (await offered()) < 2 * height).toBe(true);
    else await expect.poll(offered).toBe(height);

    await page.goto(host.publish(pageOf(await snippet())));
    const frame = page.frameLocator("iframe");
    await isReady(frame);
    for (const width of [696, 360]) {
      await page.setViewportSize({ width, height: 1200 });
      const hidden = () => frame.locator("html").evaluate((html) => html.scrollHeight - innerHeight);
      await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));
      await expect.poll(hidden).toBe(0);
    }
  });
}

test("in a frame that is too short, opening the details moves nothing", async ({ page, host }) => {
  await page.goto(
    host.publish(`<iframe src="${host.site}embed.html#/perfect-memory" width="680" height="600"></iframe>`),
  );
  const widget = await drawn(widgetIn(page.frameLocator("iframe")));
  const summary = widget.locator("summary").first();
  await expect(summary).toBeInViewport({ ratio: 1 });
  const { y } = await summary.boundingBox();
  await summary.click();
  await expect(widget.locator(".details .picture").first()).toBeAttached();
  await page.waitForTimeout(200);
  expect(Math.abs((await summary.boundingBox()).y - y)).toBeLessThan(1);
});
