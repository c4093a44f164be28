// What a page downloads, and when.

import { IDS } from "../support/data.js";
import { button, drawn, expect, gate, part, test, widgetsIn } from "./fixtures.js";

const namesOf = (paths) => paths.flatMap((path) => /[^/]+\.(js|wasm)$/.exec(path)?.[0] ?? []).sort();
const modulesIn = (paths) => paths.flatMap((path) => /([\w-]+)_bg\.wasm$/.exec(path)?.[1] ?? []);

for (const id of IDS) {
  for (const [lang, more] of [
    ["en", ""],
    ["ko", 'view="play"'],
  ]) {
    test(`a post with ${id} in ${lang} asks for all that it needs before any of it has come`, async ({
      page,
      host,
      post,
    }) => {
      const rest = gate();
      host.alter = (reply, path) => (path.includes("/assets/") ? rest.opened.then(() => reply) : reply);
      const opening = post(`<div lang="${lang}"><upsolve-${id} ${more}></upsolve-${id}></div>`);
      const files = [
        "upsolve.js",
        "player.js",
        `${id}.js`,
        `${id}.${lang}.js`,
        `glue-${id}.js`,
        `${id}_bg.wasm`,
      ].sort();
      await expect.poll(() => namesOf(host.requests)).toEqual(files);
      rest.open();
      await expect(part(await opening, "answer")).not.toHaveText("—");
      await page.waitForLoadState("networkidle");
      expect(namesOf(host.requests)).toEqual(files);
    });
  }
}

test("the site fetches one problem to show it, and no file twice", async ({ visit, host }) => {
  const widget = await drawn(await visit("guitar-chords"));
  await expect(widget.page().locator(".pitfalls dl").first()).toBeVisible();
  expect(modulesIn(host.requests)).toEqual(["guitar-chords"]);
  expect(host.requests).toEqual([...new Set(host.requests)]);
});

test("the home page's pictures share one module", async ({ page, host }) => {
  await page.goto(host.site);
  await expect(page.locator(".posters .scene")).toHaveCount(IDS.length);
  expect(modulesIn(host.requests)).toEqual(["all"]);
});

test("a widget that is added to a post brings its own problem", async ({ page, post, host }) => {
  await drawn(await post('<upsolve-perfect-memory figure="table"></upsolve-perfect-memory>'));
  await page.evaluate(() => document.body.append(document.createElement("upsolve-little-squares")));
  await drawn(widgetsIn(page).last());
  expect(modulesIn(host.requests)).toEqual(["perfect-memory", "little-squares"]);
});

test("offline, a widget that has loaded reads a typo, plays, and shows the other method and its code", async ({
  context,
  post,
}) => {
  const widget = await drawn(await post('<upsolve-perfect-memory rows="2" cols="2"></upsolve-perfect-memory>'));
  await context.setOffline(true);
  await widget.locator("[name=rows]").fill("abc");
  await expect(widget.getByRole("alert")).toContainText("“abc” is not a number");
  await widget.locator("[name=rows]").fill("4");
  await button(widget, "Fast").click();
  await button(widget, "Code").click();
  await expect(widget.locator("pre code")).toBeVisible();
  await drawn(widget);
  await widget.locator("summary").click();
  await expect(widget.locator(".details .picture")).toBeVisible();
  await button(widget, "Play").click();
  await expect(widget.locator(".game:not(:has(> .notice))")).toBeVisible();
  await expect(widget.getByRole("alert")).toHaveCount(0);
});

test("a module that could not be fetched comes with the network", async ({ context, host, post }) => {
  host.alter = (reply, path, missing) => (path.endsWith(".wasm") ? missing : reply);
  const widget = await post("<upsolve-perfect-memory></upsolve-perfect-memory>");
  await expect(widget.getByRole("alert")).toContainText("could not be downloaded");
  await context.setOffline(true);
  host.alter = (reply) => reply;
  await context.setOffline(false);
  await drawn(widget);
});

test("a widget that is far from the screen fires its events, and draws once it is near, asked or printed", async ({
  page,
  post,
}) => {
  await page.addInitScript(() => {
    window.heard = [];
    for (const type of ["result", "step"])
      addEventListener(`upsolve-${type}`, ({ target }) => window.heard.push(type + target.id));
  });
  const tags = [0, 1, 2, 3].map(
    (id) => `<upsolve-perfect-memory id="${id}" cols="${id + 1}"></upsolve-perfect-memory>`,
  );
  await drawn(await post(tags.join('<div style="height:5000px"></div>')));
  const drawnIds = () =>
    widgetsIn(page).evaluateAll((all) =>
      all
        .filter((one) => one.shadowRoot.querySelector(".scene"))
        .map(({ id }) => id)
        .join(""),
    );
  await expect.poll(() => page.evaluate(() => window.heard.length)).toBe(8);
  expect(await drawnIds()).toBe("0");

  await page.evaluate(() => scrollTo(0, document.getElementById("1").offsetTop - 1.5 * innerHeight));
  await expect.poll(drawnIds).toBe("01");
  expect(
    await widgetsIn(page)
      .nth(2)
      .evaluate(({ result, stepCount }) => [result.input.cols, stepCount > 0]),
  ).toEqual([3, true]);
  expect(await drawnIds()).toBe("012");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  expect(await drawnIds()).toBe("0123");
  expect(await page.evaluate(() => window.heard.length)).toBe(8);
});
