// What every later release must keep. Add to the files in tests/promises; never change or remove.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../tools/lib/run.js";
import { button, drawn, expect, pageOf, part, SCRIPT, test, widgetIn } from "./fixtures.js";

const promised = (file) => JSON.parse(readFileSync(join(root, "tests/promises", file), "utf8"));
const names = promised("names.json");
const lacking = (element, members) => members.filter((name) => !(name in element));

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

function restoreSaved(page) {
  return page.addInitScript((saved) => {
    // The sandboxed frame that runs code has no storage.
    if (window !== top) return;
    for (const [key, record] of Object.entries(saved)) localStorage[key] ??= JSON.stringify(record);
  }, promised("saved.json"));
}

test("a post with a recording, a tests file and the judge's slots", async ({ page, host }) => {
  await restoreSaved(page);
  for (const file of ["recording.json", "tests.json"])
    await page.route(`**/${file}`, (route) => route.fulfill({ json: promised(file) }));
  const body = `<upsolve-replay src="recording.json"></upsolve-replay>
    <upsolve-judge tests="tests.json" saved-as="fibonacci"><div slot="statement">Print the number.</div>
    <pre slot="starter-cpp">// C++</pre><pre slot="starter-python"># Python</pre><pre slot="starter-javascript">// Begin</pre>
    <p slot="accepted">Well done.</p></upsolve-judge>`;
  await page.goto(host.publish(pageOf(SCRIPT + body)));
  const [replay, judge] = [page.locator("upsolve-replay"), page.locator("upsolve-judge")];
  await expect(part(replay, "narration")).toContainText("Nothing is known yet.");
  for (const name of names.replay.parts) await expect(part(replay, name)).toBeVisible();
  expect(await replay.evaluate(lacking, names.replay.members)).toEqual([]);
  for (const [element, { attributes }] of [
    [replay, names.replay],
    [judge, names.judge],
  ])
    expect(await element.evaluate(({ constructor: type }) => type.observedAttributes)).toEqual(
      expect.arrayContaining(attributes),
    );

  await expect(judge.getByText("Print the number.")).toBeVisible();
  for (const [tab, code] of [
    ["C++20", "// C++"],
    ["Python", "# Python"],
    ["JavaScript", "// From a script"],
  ]) {
    await button(judge, tab).click();
    await expect(judge.locator(".cm-content")).toHaveText(code);
  }
  await button(judge, "Bring my code back").click();
  await expect(judge.locator(".cm-content")).toHaveText("// The reader's own");
  const submit = (code) => judge.evaluate((element, code) => Object.assign(element, { code }).submit(), code);
  expect((await submit("console.log(0)")).failure).toMatchObject({ input: "4\n", expected: "3\n", number: 2 });
  await submit('console.log(require("fs").readFileSync(0, "utf8") > 4 ? 55.0000001 : 3)');
  await expect(judge.getByText("Well done.")).toBeVisible();
});

test("saved work on Your code, and in a lesson", async ({ page, host }) => {
  await restoreSaved(page);
  await page.goto(`${host.site}#/record`);
  const recorder = page.locator("upsolve-recorder");
  await expect(recorder.locator(".cm-content")).toContainText("const fib");
  expect(await recorder.evaluate(lacking, names.recorder.members)).toEqual([]);
  const { recording } = await recorder.evaluate((element) => element.record());
  expect(recording.output).toBe("3\n");
  await button(recorder, "Share").click();
  await expect(page.getByRole("textbox", { name: /caption/ })).toHaveValue("Each number is worked out once.");
  await expect(page.getByRole("textbox", { name: /Your sentence/ })).toHaveValue("Nothing is known yet.");
  await button(page.locator("dialog"), "Close").click();
  await button(recorder, "Make tests").click();
  await expect(page.getByRole("textbox", { name: "Name of the problem" })).toHaveValue("Fibonacci");
  await expect(page.getByRole("row", { name: /^1 4 3/ })).toBeVisible();
  await page.goto(`${host.site}lessons/little-squares.html`);
  await expect(page.locator("[question=pair]")).toHaveAttribute("seed", "2");
});

// judge-page.spec.js opens PerfectMemory's draft, hints and input, in a post.
test("saved drafts, progress and choices", async ({ page, host }) => {
  await restoreSaved(page);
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
