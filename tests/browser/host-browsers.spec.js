// Stale caches, old browsers, and what Safari and the iPhone need, as far as Chromium can show it.

import { IDS } from "../support/data.js";
import { button, drawn, expect, MEMORY, pageOf, test, widgetsIn } from "./fixtures.js";

const SNIPPET = '<upsolve-perfect-memory><a href="/there">See it</a></upsolve-perfect-memory>';
/** A snippet may hold its room with an empty canvas. */
const OLDER_SNIPPET =
  '<upsolve-perfect-memory><a href="/there">See it</a><canvas width="1" height="800"></canvas></upsolve-perfect-memory>';

async function hasNoHole(widget) {
  await expect(widget.getByRole("link", { name: "See it" })).toBeVisible();
  // The body's, since an inline element's own box does not grow with what is in it.
  await expect.poll(() => widget.evaluate(() => document.body.offsetHeight)).toBeLessThan(120);
}

test("after a redeploy, a cached upsolve.js finds the new files", async ({ host, post }) => {
  let isCached = true;
  host.alter = (reply, path) => {
    if (!path.endsWith("/upsolve.js") || !isCached) return reply;
    isCached = false;
    return { ...reply, body: String(reply.body).replaceAll("assets/", "assets/gone-") };
  };
  await drawn(await post(OLDER_SNIPPET));
  expect(host.requests.filter((path) => path.endsWith("/upsolve.js"))).toHaveLength(2);
});

test("where the rest of the script is blocked, a link stays and there is no hole", async ({ host, post }) => {
  host.alter = (reply, path, missing) => (path.includes("/assets/") ? missing : reply);
  await hasNoHole(await post(SNIPPET));
  expect(host.requests.filter((path) => path.endsWith("/upsolve.js"))).toHaveLength(2);
});

for (const [lack, remove] of Object.entries({
  "Array.with": () => delete Array.prototype.with,
  "adopted style sheets": () => delete Document.prototype.adoptedStyleSheets,
  ":has()": () => Object.assign(CSS, { supports: (text) => !text.includes(":has") }),
})) {
  test(`a browser without ${lack} is told so on every page`, async ({ page, host, post }) => {
    await page.addInitScript(remove);
    for (const file of ["index.html", "embed.html#/perfect-memory", "upsolve.html"]) {
      await page.goto(host.site + file);
      await expect(page.getByText("too old")).toBeVisible();
    }
    await hasNoHole(await post(SNIPPET));
    await expect(page.getByText("too old")).toBeVisible();

    // An app adds its widgets later.
    await page.goto(host.publish(pageOf(`<script type="module" src="${host.site}elements.js"></script>`)));
    await page.evaluate((tag) => document.body.insertAdjacentHTML("beforeend", `<p lang="ko">${tag}`), MEMORY);
    await expect(page.getByText("너무 오래되어")).toBeVisible();
  });
}

/** Every view of every problem, with Share open on the last. */
async function everyView(page, post) {
  const views = ['expanded listing="python"', 'view="play"'];
  const tags = IDS.flatMap((id) => views.map((view) => `<upsolve-${id} ${view}></upsolve-${id}>`));
  await post(`${tags.join("")}<upsolve-little-squares view="draw"></upsolve-little-squares>${MEMORY}`);
  await expect(page.locator("pre code")).toHaveCount(4);
  await expect(page.locator(".game > .notice")).toHaveCount(0);
  await expect(page.locator(".details:not(:has(*))")).toHaveCount(1);
  await button(await drawn(widgetsIn(page).last()), "Share").click();
  await button(page, "Script").click();
  await expect(page.getByRole("spinbutton", { name: "To step" })).toBeVisible();
}

const markupOf = (all) => all.map((element) => element.outerHTML.slice(0, 120));

test("every button has a tabindex, without which Safari gives a clicked one no focus", async ({ page, post }) => {
  await everyView(page, post);
  expect(await page.locator("button:not([tabindex])").evaluateAll(markupOf)).toEqual([]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  test("no field is under 16 px, at which an iPhone zooms in", async ({ page, post }) => {
    await everyView(page, post);
    const fields = page.locator("input, select, textarea");
    const sizes = await fields.evaluateAll((all) =>
      all.map((field) => Number.parseFloat(getComputedStyle(field).fontSize)),
    );
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
  });

  test("Strum asks for the kind of sound that silent mode does not mute", async ({ page, post }) => {
    await page.addInitScript(() => {
      navigator.audioSession = { type: "auto" };
      AudioBufferSourceNode.prototype.start = () => Object.assign(window, { playedAs: navigator.audioSession.type });
    });
    await button(await post('<upsolve-guitar-chords view="play"></upsolve-guitar-chords>'), "Strum").tap();
    await expect.poll(() => page.evaluate(() => window.playedAs)).toBe("playback");
  });
});
