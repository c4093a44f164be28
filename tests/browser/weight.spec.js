import { figures } from "../../dist/pictures.js";
import { weigh } from "../../tools/bench/weight.js";
import { IDS } from "../support/data.js";
import { button, drawn, expect, gate, part, paste, test } from "./fixtures.js";

/** In gzipped bytes. docs/performance.md says what keeps GuitarChords' figures over 70 KB. */
const WIDGET = { en: 88_000, ko: 93_000 };
const FIGURE = {
  "approximate-division": 70_000,
  "perfect-memory": 70_000,
  "little-squares": 70_000,
  "guitar-chords": 93_000,
};

const modulesIn = (paths) => paths.flatMap((path) => /([\w-]+)_bg\.wasm$/.exec(path)?.[1] ?? []);

for (const id of IDS) {
  test(`a post with ${id} is within its budget, and loads only what it shows`, async ({ page }) => {
    for (const lang of ["en", "ko"]) {
      const { bytes, files } = await weigh(page, `${id}/${lang}`);
      expect(bytes).toBeLessThanOrEqual(WIDGET[lang]);
      const unwanted = `article|play|details|dialog|gif|figures|alone|${lang === "en" ? "ko" : "en"}`;
      expect(files.filter((file) => new RegExp(`/(${unwanted})\\d*\\.js`).test(file))).toEqual([]);
      expect(modulesIn(files)).toEqual([`${id}-steps`]);
    }
  });

  test(`a post with any one figure of ${id} is within its budget`, async ({ page }) => {
    for (const figure of figures(id)) {
      const { bytes, files } = await weigh(page, `${id}/en/${figure}`);
      expect(bytes, figure).toBeLessThanOrEqual(FIGURE[id]);
      expect(files.filter((file) => /\/(playground|explainer|ko|ko-figures)\d*\.js/.test(file))).toEqual([]);
      expect(modulesIn(files)).toEqual([`${id}-figures`]);
    }
  });
}

test("the site fetches one problem to show it, and no file twice", async ({ visit, host }) => {
  const widget = await drawn(await visit("guitar-chords"));
  await expect(widget.page().locator(".pitfalls dl").first()).toBeVisible();
  expect(modulesIn(host.requests)).toEqual(["guitar-chords"]);
  expect(host.requests).toEqual([...new Set(host.requests)]);
});

test("the site takes no small module, even in a sandbox where it cannot preload", async ({ page, host }) => {
  const frame = `<iframe sandbox="allow-scripts" src="${host.site}index.html#/perfect-memory" width="1200" height="700">`;
  await page.goto(host.publish(frame));
  await expect(page.frameLocator("iframe").locator(".pitfalls dl").first()).toBeAttached();
  expect(new Set(modulesIn(host.requests))).toEqual(new Set(["perfect-memory"]));
});

test("the wasm is asked for before any second script has arrived", async ({ page, host }) => {
  host.alter = (reply, path) => (/assets\/.*\.js$/.test(path) ? new Promise(() => {}) : reply);
  const post = host.publish(
    `<script type="module" src="${host.site}upsolve.js"></script><upsolve-little-squares></upsolve-little-squares>`,
  );
  await Promise.all([page.waitForRequest(/little-squares-steps_bg.wasm$/), page.goto(post, { waitUntil: "commit" })]);
  await expect(page.locator(".frame")).toHaveCount(0);
});

test("a walk-through that began on its small module goes on to its game and its details", async ({ post, host }) => {
  const widget = await drawn(await post('<upsolve-guitar-chords chord="Am"></upsolve-guitar-chords>'));
  await button(widget, "Next step").click();
  expect(modulesIn(host.requests)).toEqual(["guitar-chords-steps"]);
  await widget.locator("summary").click();
  await expect(widget.locator(".details .picture, .details svg").first()).toBeVisible();
  await button(widget, "Play").click();
  await expect(button(widget, "Strum")).toBeVisible();
  expect(modulesIn(host.requests)).toEqual(["guitar-chords-steps", "guitar-chords"]);
});

test("what a small module cannot read is read by the whole one, with no false error between", async ({
  page,
  post,
}) => {
  await page.addInitScript(() => {
    window.errors = [];
    addEventListener("upsolve-error", ({ detail }) => window.errors.push(detail.code));
  });
  const figure = await drawn(await post('<upsolve-little-squares figure="xor"></upsolve-little-squares>'));
  await figure.evaluate((element) => element.setAttribute("board", '{"..", "#."}'));
  await expect.poll(() => figure.evaluate((element) => element.result?.input.board)).toEqual(["..", "#."]);
  expect(await page.evaluate(() => window.errors)).toEqual([]);

  const faulty = await post(
    '<upsolve-perfect-memory lang="ko" figure="table" rows="3" cols="3"></upsolve-perfect-memory>',
  );
  await expect(faulty.getByRole("alert")).toContainText("홀수");
  expect(await page.evaluate(() => window.errors)).toEqual(["odd-cards"]);
});

test("an example that is pasted before the whole module has come still fills the fields", async ({ post, host }) => {
  const widget = await drawn(await post("<upsolve-guitar-chords></upsolve-guitar-chords>"));
  const whole = gate();
  host.alter = (reply, path) => (path.endsWith(".wasm") ? whole.opened.then(() => reply) : reply);
  await paste(widget.locator("[name=strings]"), '{"E", "F"} {"F#", "D#"}');
  await expect(widget.getByRole("alert")).toHaveCount(0);
  whole.open();
  await expect(widget.locator("[name=chord]")).toHaveValue("F# D#");
});

test("a widget that is added to a post with only a figure brings its own screen", async ({ page, post }) => {
  await drawn(await post('<upsolve-perfect-memory figure="table"></upsolve-perfect-memory>'));
  await page.evaluate(() => document.body.append(document.createElement("upsolve-perfect-memory")));
  const widget = await drawn(page.locator("upsolve-perfect-memory").last());
  await button(widget, "A random input").click();
  await expect(button(widget, "Undo the last change to the input")).toHaveAttribute("aria-disabled", "false");
});

test("offline, what could not be fetched says so only while it is wanted, and comes with the network", async ({
  context,
  post,
}) => {
  const widget = await drawn(await post('<upsolve-perfect-memory rows="2" cols="2"></upsolve-perfect-memory>'));
  await context.setOffline(true);
  await widget.locator("[name=rows]").fill("abc");
  await expect(widget.getByRole("alert")).toContainText("could not be downloaded");
  await widget.locator("[name=rows]").fill("1");
  await expect(part(widget, "answer")).toHaveText("1");
  await expect(widget.getByRole("alert")).toHaveCount(0);
  await widget.locator("[name=rows]").fill("abc");
  await expect(widget.getByRole("alert")).toContainText("could not be downloaded");
  await context.setOffline(false);
  await expect(widget.getByRole("alert")).toContainText("“abc” is not a number");
});
