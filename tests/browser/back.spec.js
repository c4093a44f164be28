// Leaving a lesson and coming back. This runs twice: with the back/forward cache off, and in the project "cached".

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { alive } from "../support/lesson.js";
import { PHONE, useTool } from "../support/reader.js";
import { button, dist, drawn, expect, part, test, widgetIn } from "./fixtures.js";

const LESSON = "lessons/perfect-memory.html";
const OFFLINE = `${pathToFileURL(join(dist, "upsolve.html"))}#/perfect-memory/lesson`;
const isCached = () => test.info().project.name === "cached";
const questionIn = (page, index) => page.locator("[question]").nth(index);
const answersIn = (page) => page.locator("[question][reply]");
const root = (page) => page.locator("html");

test.use(PHONE);
test.beforeEach(({ page }) =>
  page.addInitScript(() =>
    addEventListener("pageshow", ({ persisted }) => {
      window.isFromCache = persisted;
    }),
  ),
);

/** `page.goBack` waits for a load, which a cached page never has. */
async function back(page, address) {
  await page.evaluate(() => void setTimeout(() => history.back()));
  await expect.poll(() => page.evaluate(() => location.href).catch(() => "")).toMatch(address);
}

async function expectCacheUsed(page) {
  await expect.poll(() => page.evaluate(() => window.isFromCache)).toBe(isCached());
}

/** A finger on the sticky header. Playwright's own tap may scroll first. */
async function touch(page, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
}

async function enter(page, room) {
  await touch(page, page.locator("header").getByRole("link", { name: room }));
  await (room === "Lesson" ? page.locator(".lesson h1").waitFor() : drawn(page.locator(".playground")));
}

async function answer(page, ...indexes) {
  for (const index of indexes) {
    await questionIn(page, index).scrollIntoViewIfNeeded();
    await button(part(questionIn(page, index), "frame"), "Show the answer").tap();
  }
}

const topOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().top);

/** Scrolls `locator` to the reader's eye, and returns a check that it is there again. */
async function readAt(locator) {
  await locator.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 0.4 * innerHeight + 4));
  const top = await topOf(locator);
  return async () => {
    await alive(locator.page());
    await expect.poll(async () => Math.abs((await topOf(locator)) - top)).toBeLessThan(3);
  };
}

test("answers given on a later visit survive Back, and a change made there", async ({ page, host }) => {
  await page.goto(host.site + LESSON);
  await answer(page, 0, 1, 2, 3);
  await enter(page, "Playground");
  await enter(page, "Lesson");
  await answer(page, 4, 5);
  await back(page, /index.html/);
  await back(page, /lessons/);
  await expectCacheUsed(page);
  await expect(answersIn(page)).toHaveCount(6);
  await questionIn(page, 0).scrollIntoViewIfNeeded();
  await button(part(questionIn(page, 0), "frame"), "Another one").tap();
  await page.reload();
  await expect(answersIn(page)).toHaveCount(5);
});

test("a second tab has the answers, and neither tab deletes the other's", async ({ page, context, host }) => {
  await page.goto(host.site + LESSON);
  await answer(page, 0);
  const second = await context.newPage();
  await second.goto(host.site + LESSON);
  await expect(answersIn(second)).toHaveCount(1);
  await answer(second, 1);
  await expect(answersIn(page)).toHaveCount(2);
  await answer(page, 2);
  await second.reload();
  await expect(answersIn(second)).toHaveCount(3);
});

test("a playground that was changed on a later visit survives Back", async ({ page, visit }) => {
  await drawn(await visit("guitar-chords"));
  await enter(page, "Lesson");
  await drawn(await visit("perfect-memory?rows=2&cols=7"));
  await back(page, /lessons/);
  await back(page, /guitar-chords$/);
  await expectCacheUsed(page);
  await page.locator("header .more > button").tap();
  await page.locator("header .tools").getByRole("link", { name: "PerfectMemory" }).tap();
  await expect(widgetIn(page)).toHaveAttribute("cols", "7");
});

for (const where of ["hosted", "offline"]) {
  test(`${where}, the place survives Back, the Lesson link, a reload and the other language`, async ({
    page,
    host,
  }) => {
    await page.goto(where === "hosted" ? host.site + LESSON : OFFLINE);
    await answer(page, 0, 1, 2, 3);
    const expectPlace = await readAt(questionIn(page, 3));
    await enter(page, "Playground");
    await back(page, /lesson/);
    if (where === "hosted") await expectCacheUsed(page);
    await expectPlace();
    await enter(page, "Playground");
    await enter(page, "Lesson");
    await expectPlace();
    await page.reload();
    await expectPlace();
    await touch(page, page.locator("header .more > button"));
    await touch(page, button(page.locator("header"), "한국어"));
    await expect(page.locator(".lesson")).toHaveAttribute("lang", "ko");
    await expectPlace();
  });
}

test("Back from a section returns to the contents, and Back from the proof to its link", async ({ page, host }) => {
  await page.goto(host.site + LESSON);
  await page.locator(".folded-contents summary").tap();
  const link = page.locator('.folded-contents a[href="#faster"]');
  const expectContents = await readAt(link);
  await link.tap();
  await expect(page.locator("#faster")).toBeInViewport();
  await page.locator('a[href*="memory-proof"]').tap({ trial: true });
  const expectLink = await readAt(page.locator('a[href*="memory-proof"]'));
  await page.locator('a[href*="memory-proof"]').tap();
  await expect(page).toHaveTitle(/fast method is right/);
  await back(page, /#faster$/);
  await expectCacheUsed(page);
  await expectLink();
  await back(page, /memory.html$/);
  await expectContents();
});

test("Back returns to the place in the example post", async ({ page, host }) => {
  await page.goto(`${host.site}post.html`);
  await alive(page);
  const link = page.getByRole("link", { name: "Draw your own" });
  const expectPlace = await readAt(link);
  await link.tap();
  await page.locator(".playground").waitFor();
  await back(page, /post.html/);
  await expectCacheUsed(page);
  await expectPlace();
});

test("Back keeps a language that was chosen in a lesson, or after one", async ({ page, visit }) => {
  await drawn(await visit("perfect-memory?lang=en"));
  await enter(page, "Lesson");
  await useTool(page, "한국어");
  await expect(root(page)).toHaveAttribute("lang", "ko");
  await back(page, /index.html.*lang=ko/);
  await expectCacheUsed(page);
  await expect(root(page)).toHaveAttribute("lang", "ko");

  await page.locator("header").getByRole("link", { name: "해설" }).tap();
  await page.locator("header").getByRole("link", { name: "문제 풀기" }).tap();
  await page.locator("upsolve-judge").waitFor();
  await useTool(page, "English");
  await back(page, /perfect-memory.html$/);
  // A link that is opened later means what it says.
  await visit("guitar-chords?lang=ko");
  await page.reload();
  await expect(root(page)).toHaveAttribute("lang", "ko");
});

test("a link's theme goes through a lesson, until the reader chooses another", async ({ page, visit }) => {
  await drawn(await visit("perfect-memory?theme=dark"));
  await enter(page, "Lesson");
  await expect(root(page)).toHaveAttribute("data-theme", "dark");
  for (const name of ["Playground", "LittleSquares", "a proof", "write your own solution"])
    await expect(page.getByRole("link", { name, exact: true }).last()).toHaveAttribute("href", /theme=dark/);
  await useTool(page, "Light theme");
  await expect(page.getByRole("link", { name: "a proof" })).toHaveAttribute("href", /theme=light/);
  await page.reload();
  await expect(root(page)).toHaveAttribute("data-theme", "light");
  await back(page, /index.html.*theme=light/);
  await expectCacheUsed(page);
  await expect(root(page)).toHaveAttribute("data-theme", "light");
});
