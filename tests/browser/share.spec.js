// The dialog's own snippets and files, put to use.

import { readFileSync } from "node:fs";
import MarkdownIt from "markdown-it";
import { figures } from "upsolve/pictures";
import { IDS } from "../support/data.js";
import { chip, download, share, snippetIn, stillIn } from "../support/share.js";
import { button, drawn, expect, gate, pageOf, part, query, stepOf, test, widgetIn } from "./fixtures.js";

/** A real renderer at its most meddling, and then a minifier. */
const published = (snippet) =>
  new MarkdownIt({ html: true, typographer: true, linkify: true })
    .render(`Before...\n\n${snippet}\n\n"After"`)
    .replace(/\s*\n\s*/g, "");

const svgIn = (address) => String(Buffer.from(address.split(",")[1], "base64"));

const CAPTION = `"Wait..." -- <b>*a*</b> & (c) _b_,, $x$ \`y\` a@b.org`;
const HEAVY = "perfect-memory?rows=50&cols=50&step=500000";
/** Inputs that suit every figure. */
const SMALL = {
  "perfect-memory": "rows=2&cols=2",
  "approximate-division": "",
  "guitar-chords": "",
  "little-squares": "board=../..",
};

const STATES = [
  ["perfect-memory", { rows: "4", cols: "4", method: "fast", step: "5" }],
  ["approximate-division", { a: "22", b: "7", terms: "3", step: "7" }],
  ["guitar-chords", { strings: "G3 C4 E4 A4", chord: "{E}", step: "2" }],
  ["guitar-chords", { strings: "drop D", chord: "F#m7(b5)", step: "9" }],
  ["little-squares", { board: "...#\n#...", step: "8" }],
];

for (const [id, state] of STATES) {
  test(`${id} ${Object.values(state).join(" ").replace("\n", "/")}: link, script and iframe survive Markdown`, async ({
    page,
    host,
    other,
    visit,
  }) => {
    const stateOf = async (widget) => [
      await (await drawn(widget)).evaluate((element) => [element.result.input, element.step, element.stepCount]),
      await part(widget, "narration").textContent(),
    ];
    const widget = await visit(`${id}?${query(state)}`);
    const shared = await stateOf(widget);
    const dialog = await share(widget, "Link");
    const snippets = [];
    for (const kind of ["Link", "Script", "Iframe", "Picture"]) {
      await button(dialog, kind).click();
      if (kind === "Script") await stillIn(dialog);
      snippets.push(await snippetIn(dialog));
    }
    const [link, script, iframe, markdown] = snippets.map((snippet) => other.publish(pageOf(published(snippet))));
    expect(snippets.every((snippet) => snippet.includes(host.site))).toBe(true);

    await page.goto(script);
    expect(await stateOf(widgetIn(page))).toEqual(shared);
    await page.goto(iframe);
    expect(await stateOf(widgetIn(page.frameLocator("iframe")))).toEqual(shared);
    for (const post of [link, markdown]) {
      await page.goto(post);
      await page.getByRole("link").click();
      expect(await stateOf(widgetIn(page))).toEqual(shared);
    }
  });
}

test("the author's choices reach the preview and the post, and a feed gets a still picture that links", async ({
  browser,
  page,
  other,
  visit,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const dialog = await share(await drawn(await visit("guitar-chords")), "Script");
  await dialog.getByRole("spinbutton", { name: "From step" }).fill("8");
  await dialog.getByRole("spinbutton", { name: "To step" }).fill("10");
  await dialog.getByRole("checkbox", { name: "Play in a loop" }).check();
  await dialog.getByRole("checkbox", { name: "Inputs" }).uncheck();
  await dialog.getByRole("combobox", { name: "Theme" }).selectOption("Dark");
  await dialog.getByRole("combobox", { name: "Language" }).selectOption("한국어");
  await expect(dialog.locator(".frame")).toHaveAttribute("data-theme", "dark");
  await expect(dialog.locator(".frame")).toContainText("최소 폭");

  const post = other.publish(pageOf(published(await stillIn(dialog))));
  await page.clock.install();
  await page.goto(post);
  const widget = await drawn(widgetIn(page));
  await expect(widget.getByRole("textbox")).toHaveCount(0);
  await expect(widget.locator(".frame")).toHaveAttribute("data-theme", "dark");
  const seen = new Set();
  for (let turn = 0; turn < 16; turn += 1) {
    seen.add(await stepOf(widget));
    await page.clock.runFor(1300);
  }
  expect([...seen].sort()).toEqual([7, 8, 9]);

  const reader = await browser.newPage({ javaScriptEnabled: false });
  await reader.goto(post);
  await expect(reader.getByRole("link", { name: /GuitarChords/ })).toHaveAttribute("href", /steps=7-9/);
  const still = reader.getByRole("img", { name: /GuitarChords/ });
  expect((await still.boundingBox()).height).toBeGreaterThan(400);
  expect((await reader.locator("p").nth(1).boundingBox()).height - (await still.boundingBox()).height).toBeLessThan(50);
  expect(svgIn(await still.getAttribute("src"))).toMatch(/니다.*<rect [^>]*fill="#161a23"/);
  await reader.close();
});

for (const id of IDS) {
  test(`${id}: every figure is offered, and is the same in the preview, the still and the post`, async ({
    page,
    other,
    visit,
  }) => {
    const dialog = await share(await drawn(await visit(`${id}?${SMALL[id]}`)), "Script");
    const chips = dialog.getByRole("group", { name: "Show everything, or one figure" }).getByRole("button");
    // A title starts with a capital, and a name does not.
    await expect(chips).toHaveText(["The whole widget", ...figures(id).map(() => /^[A-Z]/)]);
    const questions = dialog.getByRole("group", { name: /question/ }).getByRole("button");
    await expect(questions.first()).toBeVisible();
    await expect(questions.filter({ hasText: /^[^A-Z]/ })).toHaveCount(0);
    await dialog.getByRole("textbox", { name: /caption/ }).fill(CAPTION);
    const [snippets, descriptions] = [[], []];
    for (const name of figures(id)) {
      await chip(dialog, name).click();
      await expect(widgetIn(dialog)).toHaveAttribute("figure", name);
      await expect(dialog.locator("textarea")).toHaveValue(/<img /);
      snippets.push(await snippetIn(dialog));
      descriptions.push(await (await drawn(widgetIn(dialog))).locator(".picture").getAttribute("aria-label"));
    }
    await expect(widgetIn(dialog).locator("[slot=caption]")).toHaveText(CAPTION);

    await page.goto(other.publish(pageOf(published(snippets.join("\n\n")))));
    for (const [index, description] of descriptions.entries()) {
      const figure = page.locator(`upsolve-${id}`).nth(index);
      // A figure draws once it is near the screen.
      await figure.evaluate((element) => element.scrollIntoView());
      await expect(figure.locator(".picture")).toHaveAttribute("aria-label", description);
      await expect(figure.getByText(CAPTION, { exact: true })).toBeVisible();
      await expect(figure.locator("img")).toBeHidden();
      await expect(figure.getByRole("alert")).toHaveCount(0);
      expect(svgIn(await figure.locator("img").getAttribute("src"))).toContain(description.replaceAll(">", "&gt;"));
    }
  });
}

test("a figure's still shows at once, and gives way to the figure with its steps", async ({ page, host, visit }) => {
  const dialog = await share(await drawn(await visit("little-squares")), "Script");
  await chip(dialog, "runs").click();
  await dialog.getByRole("checkbox", { name: "With step controls" }).check();
  const post = host.publish(pageOf(published(await stillIn(dialog))));
  const [script, wasm] = [gate(), gate()];
  host.alter = (reply, path) =>
    (path.endsWith("upsolve.js") ? script : path.endsWith(".wasm") && wasm).opened?.then(() => reply) ?? reply;
  await page.goto(post, { waitUntil: "commit" });
  const still = page.locator("img");
  await expect.poll(() => still.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await expect(still).toBeVisible();
  script.open();
  await expect(page.locator(".figure")).toBeAttached();
  await expect(still).toBeVisible();
  wasm.open();
  await expect(part(await drawn(widgetIn(page)), "next")).toBeVisible();
  await expect(still).toBeHidden();
});

test("a link stands in for a still that is too heavy or unwanted, and leaves no hole", async ({
  browser,
  other,
  visit,
}) => {
  const dialog = await share(await drawn(await visit(HEAVY)), "Script");
  await expect(dialog).toContainText("too large to put in a snippet");
  const heavy = await snippetIn(dialog);
  await drawn(await visit("guitar-chords"));
  await stillIn(await share(widgetIn(dialog.page()), "Script"));
  await dialog.getByRole("checkbox", { name: /still picture/ }).uncheck();
  const reader = await browser.newPage({ javaScriptEnabled: false });
  for (const snippet of [heavy, await snippetIn(dialog)]) {
    expect(snippet.length).toBeLessThan(2000);
    await reader.goto(other.publish(pageOf(published(snippet))));
    await expect(reader.getByRole("link", { name: /step by step/ })).toBeVisible();
    expect((await widgetIn(reader).boundingBox()).height).toBeLessThan(50);
  }
  await reader.close();
});

test("a figure that does not suit the input says why, and offers no file", async ({ visit }) => {
  const dialog = await share(await drawn(await visit("perfect-memory?rows=4&cols=4")), "Picture");
  await chip(dialog, "tree").click();
  await expect(dialog.getByRole("group", { name: "Preview" })).toContainText("6");
  await expect(button(dialog, /PNG/)).toBeDisabled();
  await button(dialog, "Script").click();
  await expect(dialog).toContainText("does not suit this input");
  await expect(button(dialog, "Copy")).toHaveCount(0);
});

test("a board game's moves go with its own figure, and not with Nim", async ({ visit }) => {
  const dialog = await share(await visit("little-squares?view=play&opponent=friend&moves=16.21"), "Script");
  await chip(dialog, "board").click();
  expect(await snippetIn(dialog)).toContain('moves="16.21" ');
  await chip(dialog, "nim").click();
  expect(/<upsolve-[^>]*>/.exec(await snippetIn(dialog))[0]).not.toContain("moves");
  await expect(button(dialog, "Take 1 from heap 1")).toBeVisible();
});

test("a caption reaches an iframe, a game and a picture as text", async ({ page, other, visit }) => {
  const dialog = await share(await visit("little-squares?view=play"), "Iframe");
  await dialog.getByRole("textbox", { name: /caption/ }).fill(`${CAPTION}\u0001`);
  const post = other.publish(pageOf(published(await snippetIn(dialog))));
  await button(dialog, "Picture").click();
  const text = await page.evaluate(
    (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("svg > text:has(tspan)").textContent,
    String(await download(dialog, "Save as SVG")),
  );
  expect(CAPTION).toContain(text.trim());
  await page.goto(post);
  await expect(page.frameLocator("iframe").getByText(CAPTION, { exact: true })).toBeVisible();
});

test("a board that is being drawn is shared on its Draw tab", async ({ visit }) => {
  const dialog = await share(await visit("little-squares?view=draw"), "Link");
  expect(await snippetIn(dialog)).toMatch(/\?board=[^&]*&view=draw&lang=en$/);
});

for (const [width, lang] of [
  [320, "ko"],
  [360, "en"],
  [1280, "en"],
]) {
  test(`at ${width} px the tabs keep their place, and what to take away is in sight`, async ({ page, visit }) => {
    await page.setViewportSize({ width, height: 640 });
    const widget = await drawn(await visit(`little-squares?lang=${lang}`));
    await button(widget, /^(Share|공유)$/).click();
    const tabs = widget.locator(".share-top .switcher");
    const { y } = await tabs.boundingBox();
    for (const tab of await tabs.getByRole("button").all()) {
      await tab.click();
      await expect(widget.locator(".share-result .primary")).toBeInViewport({ ratio: 1 });
      expect((await tabs.boundingBox()).y).toBe(y);
      const overflows = (all) => all.map((box) => box.scrollWidth - box.clientWidth);
      expect(await widget.locator("dialog, .sharing").evaluateAll(overflows)).toEqual([0, 0]);
    }
  });
}

test("on a phone, the chosen figure and its preview are in sight together", async ({ page, visit }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const dialog = await share(await drawn(await visit("approximate-division")), "Script");
  const chosen = chip(dialog, figures("approximate-division")[0]);
  await chosen.click();
  await dialog
    .locator(".chips")
    .first()
    .evaluate((chips) => chips.scrollIntoView());
  await expect(chosen).toBeInViewport({ ratio: 1 });
  await expect(dialog.locator(".share-preview > [figure]")).toBeInViewport({ ratio: 0.5 });
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 1280, height: 400 },
]) {
  test(`at ${viewport.width} px only the middle of the dialog scrolls, whatever it previews`, async ({
    page,
    visit,
  }) => {
    await page.setViewportSize(viewport);
    const dialog = await share(await drawn(await visit("approximate-division")), "Script");
    for (const list of [0, 1]) {
      await dialog.locator(".chips").nth(list).getByRole("button").nth(1).click();
      await expect(
        dialog
          .locator(`.share-preview > [${list ? "question" : "figure"}]`)
          .getByRole("button")
          .first(),
      ).toBeVisible();
      expect(await dialog.evaluate((element) => element.scrollHeight - element.clientHeight)).toBe(0);
    }
  });
}

for (const width of [360, 1280]) {
  test(`at ${width} px each kind opens at its top, and Picture says that it has no questions`, async ({
    page,
    visit,
  }) => {
    await page.setViewportSize({ width, height: 640 });
    const dialog = await share(await drawn(await visit("approximate-division")), "Script");
    await dialog.locator(".chips").nth(1).getByRole("button").first().click();
    for (const kind of ["Iframe", "Picture"]) {
      await dialog
        .locator(".choices select")
        .last()
        .evaluate((select) => select.scrollIntoView());
      await expect(dialog.locator(".about").first()).not.toBeInViewport({ ratio: 1 });
      await button(dialog, kind).click();
      await expect(dialog.locator(".about").first()).toBeInViewport({ ratio: 1 });
    }
    await expect(dialog.getByText("A question needs Script or Iframe")).toBeInViewport();
  });
}

test("a game in progress is shared whole", async ({ page, visit }) => {
  const widget = await visit("perfect-memory?view=play&seed=9&coach&moves=0.5.2");
  const cards = () =>
    widget
      .locator(".play .scene")
      .first()
      .locator("button")
      .evaluateAll((all) => all.map((card) => card.ariaLabel));
  const link = await snippetIn(await share(widget, "Link"));
  const before = await cards();
  await page.goto("about:blank");
  await page.goto(link);
  await expect.poll(cards).toEqual(before);
});

test("on localhost it asks for the public address, and remembers it", async ({ page, visit }) => {
  const dialog = await share(await drawn(await visit("perfect-memory")), "Script");
  const address = dialog.getByRole("textbox", { name: /Public address/ });
  await expect(dialog).toContainText("readers cannot reach");
  await address.fill("javascript:alert(1)");
  await expect(dialog).toContainText("not a web address");
  await expect(dialog.locator("textarea[readonly]")).toHaveCount(0);
  await address.fill("example.com/upsolve/index.html#/x");
  await expect(dialog).not.toContainText("readers cannot reach");
  await page.reload();
  expect(await snippetIn(await share(await drawn(widgetIn(page)), "Script"))).toContain(
    'src="https://example.com/upsolve/upsolve.js"',
  );
});

test("markup and quotes stay text in the page, the snippets and the SVG", async ({ page, visit }) => {
  const markup = `"'><img src=x onerror=alert(1)></script>&amp;`;
  // As one word, so that the message quotes all of it.
  const chord = `"'><img/src/onerror>`;
  const widget = await visit(`guitar-chords?${query({ chord })}`);
  await expect(widget.getByRole("alert")).toContainText("<img");
  await expect(page.locator("img")).toHaveCount(0);
  await expect(widget.getByRole("textbox", { name: "Chord" })).toHaveValue(chord);

  await visit(
    `little-squares?${query({ board: `Title <b>bold</b> text\n..\n..\nReturns: <i>x</i>`, opponent: markup, moves: markup })}`,
  );
  await expect(widget).toContainText("<i>x</i>");
  const dialog = await share(widget, "Script");
  await expect(page.locator("img")).toHaveCount(0);
  await stillIn(dialog);
  for (const [kind, tags] of [
    ["Script", "script upsolve-little-squares a img"],
    ["Iframe", "iframe script"],
  ]) {
    await button(dialog, kind).click();
    const parsed = await page.evaluate(
      (snippet) => {
        const all = [...new DOMParser().parseFromString(`<body>${snippet}`, "text/html").body.querySelectorAll("*")];
        return [
          all.map(({ localName }) => localName).join(" "),
          all[1].getAttribute("opponent") ?? decodeURIComponent(all[0].src),
        ];
      },
      await snippetIn(dialog),
    );
    expect(parsed).toEqual([tags, expect.stringContaining(markup)]);
  }
  await button(dialog, "Picture").click();
  expect(String(await download(dialog, "This step as SVG"))).not.toMatch(/<(img|b|i|script)\b/);
});

test("the offline file is offered", async ({ page, visit }) => {
  const dialog = await share(await drawn(await visit("perfect-memory")), "Offline");
  const [file] = await Promise.all([page.waitForEvent("download"), button(dialog, "Download upsolve.html").click()]);
  expect(String(readFileSync(await file.path()))).toContain("application/wasm;base64");
});
