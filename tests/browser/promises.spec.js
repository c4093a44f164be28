// What every later release must keep. Add to the files in tests/promises; never change or remove.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../tools/lib/run.js";
import { button, drawn, expect, pageOf, part, test, widgetIn } from "./fixtures.js";

const promised = (file) => JSON.parse(readFileSync(join(root, "tests/promises", file), "utf8"));
const names = promised("names.json");

test("elements and their events", async ({ page, post }) => {
  const events = [...names.events, ...names.judge.events];
  await page.addInitScript((events) => {
    window.heard = new Set();
    for (const name of events) addEventListener(name, () => window.heard.add(name));
  }, events);
  const widget = await post(`<upsolve-perfect-memory></upsolve-perfect-memory>
    <upsolve-judge problem="perfect-memory" style="--upsolve-editor-height: 222px"></upsolve-judge>`);
  await part(await drawn(widget), "next").click();
  await widget.getByRole("textbox", { name: "Rows" }).fill("0");
  await expect(widget.getByRole("alert")).toBeVisible();
  expect(await page.evaluate((tags) => tags.filter((tag) => !customElements.get(tag)), names.elements)).toEqual([]);

  const judge = page.locator("upsolve-judge");
  await expect(judge.locator(".editor")).toHaveCSS("height", "222px");
  const lacking = (element, members) => members.filter((name) => !(name in element));
  expect(await judge.evaluate(lacking, names.judge.members)).toEqual([]);
  await judge.evaluate((element) => Object.assign(element, { language: "javascript", code: "" }).submit());
  expect(await page.evaluate(() => [...window.heard].sort())).toEqual(events.sort());
});

test("routes", async ({ page, host }) => {
  for (const { link, lang, has } of promised("routes.json")) {
    await page.goto(host.site + link);
    await expect(page.locator(has).first(), link).toBeVisible();
    await expect(page.locator("html"), link).toHaveAttribute("lang", lang);
  }
});

test("snippets of figures, cues and questions", async ({ page, host }) => {
  const rows = promised("figures.json");
  const post = rows.map(({ snippet }) => `<div>${snippet}</div>`).join("\n");
  await page.goto(host.publish(pageOf(post.replaceAll("https://example.com/upsolve/", host.site))));
  for (const [index, { snippet, labels, caption, cue, feedback }] of rows.entries()) {
    const place = page.locator("body > div").nth(index);
    await place.scrollIntoViewIfNeeded();
    const widget = widgetIn(snippet.startsWith("<iframe") ? place.frameLocator("iframe") : place);
    const expectDrawn = (labels) =>
      expect
        .poll(() => widget.locator(".scene text").allTextContents(), snippet)
        .toEqual(expect.arrayContaining(labels));
    await expectDrawn(labels);
    if (caption) await expect(widget.getByText(caption)).toBeVisible();
    if (feedback) await expect(widget.getByRole("status")).toContainText(feedback);
    if (!cue) continue;
    await button(place, cue.name).click();
    await expectDrawn(cue.labels);
  }
});

// judge-page.spec.js opens PerfectMemory's draft, hints and input, in a post.
test("saved drafts, progress and choices", async ({ page, host }) => {
  await page.addInitScript((saved) => {
    for (const [key, record] of Object.entries(saved)) localStorage[key] ??= JSON.stringify(record);
  }, promised("saved.json"));
  await page.goto(host.site);
  await expect(page.locator(".posters h2", { hasText: "Solved" })).toHaveText([/PerfectMemory/]);

  const judge = page.locator("upsolve-judge");
  const editor = judge.locator(".cm-content");
  await page.goto(`${host.site}#/little-squares/solve`);
  await expect(editor).toContainText("def winner");
  await page.goto(`${host.site}#/guitar-chords/solve`);
  await expect(editor).toHaveText("// After Reset");
  await button(judge, "Bring my code back").click();
  await expect(editor).toHaveText("// Before Reset");
  await button(judge, "C++20").click();
  await expect(editor).toHaveText("// In C++");
});

test("attributes, parts and custom properties", async ({ post }) => {
  for (const [id, { attributes }] of Object.entries(names.problems)) {
    const widget = await drawn(await post(`<upsolve-${id}></upsolve-${id}>`));
    const found = await widget.evaluate(({ constructor: { observedAttributes }, shadowRoot }) => ({
      attributes: observedAttributes,
      parts: [...shadowRoot.querySelectorAll("[part]")].map((element) => element.getAttribute("part")),
      properties: shadowRoot.adoptedStyleSheets.flatMap(({ cssRules }) =>
        [...cssRules].flatMap(({ cssText }) => cssText.match(/--upsolve-[\w-]+/g)),
      ),
    }));
    expect(found.attributes).toEqual(expect.arrayContaining([...names.attributes, ...attributes]));
    expect(found.parts).toEqual(expect.arrayContaining(names.parts));
    expect(found.properties).toEqual(expect.arrayContaining(names.properties));
    await widget.evaluate((element) => element.setAttribute("view", "play"));
    await expect(widget.locator("[part=game]")).toBeVisible();
  }
});

for (const { link, snippet, preferences, answer, step, steps, shows } of promised("stored.json")) {
  test(`opens as it did: ${link ?? snippet.slice(0, 110)}`, async ({ page, host }) => {
    if (preferences)
      await page.addInitScript(
        (text) => localStorage.setItem("upsolve.preferences", text),
        JSON.stringify(preferences),
      );
    await page.goto(
      link ? host.site + link : host.publish(pageOf(snippet.replaceAll("https://example.com/upsolve/", host.site))),
    );
    const widget = widgetIn(snippet?.startsWith("<iframe") ? page.frameLocator("iframe") : page);
    for (const text of shows) await expect(widget.getByText(text).or(widget.getByLabel(text)).first()).toBeAttached();
    const state = await widget.evaluate((element) => [element.result.answer, element.step, element.stepCount]);
    expect(state).toEqual([typeof answer === "number" ? expect.closeTo(answer, 9) : answer, step ?? 0, steps ?? 0]);
  });
}

test("a script gets the result of a long input at once", async ({ post }) => {
  const widget = await drawn(await post("<upsolve-little-squares></upsolve-little-squares>"));
  const answers = await widget.evaluate((element) =>
    [`${"./".repeat(60_000)}.`, `{${'".",'.repeat(60_000)}}`].map((board) => {
      element.setAttribute("board", board);
      return [element.result.answer, element.result.input.board.length];
    }),
  );
  // One column has no room for a block, so the count of its cells decides.
  expect(answers).toEqual([
    ["first", 60_001],
    ["second", 60_000],
  ]);
  await expect(part(widget, "answer")).toHaveText("second");
});
