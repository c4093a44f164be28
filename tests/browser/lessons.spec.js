// The lessons' pages: before their scripts, without them, and in use.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { expectClean } from "../support/axe.js";
import { IDS, sampled } from "../support/data.js";
import { alive } from "../support/lesson.js";
import { PHONE, useTool } from "../support/reader.js";
import { share, stillIn } from "../support/share.js";
import { button, dist, drawn, expect, gate, pageOf, pointIn, test, widgetIn } from "./fixtures.js";

const questionsIn = (page) => page.locator("[question]");
const feedback = (question) => question.getByRole("status");

/** Runs in the page. A cue stays in sight, its picture is whole, and its figure is whole or has all the room that the cue leaves. */
function faultOfCue(cue) {
  const figure = document.getElementById(cue.getAttribute("for"));
  const sheet = figure.parentElement;
  const [phrase, shown] = [cue, sheet].map((one) => one.getBoundingClientRect());
  const top = document.querySelector("header").getBoundingClientRect().bottom;
  if (shown.top < top - 1 || shown.bottom > innerHeight + 1) return "the figure is out of the window";
  if (shown.top < phrase.bottom && phrase.top < shown.bottom) return "the figure covers the cue";
  if (sheet.scrollWidth > sheet.clientWidth) return "the figure is too wide";
  const picture = figure.shadowRoot.querySelector(".scene").getBoundingClientRect();
  if (picture.top < shown.top - 1 || picture.bottom > shown.bottom + 1) return "the picture is cut";
  const [undo, redo] = [...figure.shadowRoot.querySelectorAll("[aria-label=Undo], [aria-label=Redo]")].map(
    (one) => one.offsetTop,
  );
  if (undo !== redo) return "Undo and Redo are apart";
  const room = Math.max(phrase.top - top, innerHeight - phrase.bottom);
  return sheet.scrollHeight > sheet.clientHeight + 2 && shown.height < room - 12 ? "the figure is cut short" : "";
}

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 320, height: 700 } });

  test("each lesson has all its figures, formulas and answers, and its links lead somewhere", async ({
    page,
    host,
  }) => {
    const [links, landmarks] = [new Set(), {}];
    for (const file of IDS.flatMap((id) => [`${id}.html`, `${id}.ko.html`])) {
      await page.goto(`${host.site}lessons/${file}`);
      const found = await page.evaluate(() => {
        const all = (selector) => [...document.querySelectorAll(selector)];
        const meta = (name) => document.querySelector(`meta[property="og:${name}"]`).content;
        return {
          stills: all("[figure], [question]").map(
            (one) => [...one.querySelectorAll("svg.picture")].filter((svg) => svg.checkVisibility()).length,
          ),
          unanswered: all("[question]").filter((one) => !one.querySelector("details p")?.textContent.trim()).length,
          formulas: all("math").length,
          overflow: document.documentElement.scrollWidth - innerWidth,
          wideCode: all("pre").filter((pre) => pre.scrollWidth > pre.clientWidth).length,
          titles: [meta("title"), document.querySelector("h1").textContent],
          description: meta("description"),
          image: new URL(meta("image"), location).href,
          links: all("a").map(({ href }) => href.replace(/#.*/, "")),
          lostSections: all('a[href^="#"]').filter(({ hash }) => !document.getElementById(hash.slice(1))).length,
        };
      });
      expect(found, file).toMatchObject({ unanswered: 0, overflow: 0, wideCode: 0, lostSections: 0 });
      // The reader's place is counted in these, and must mean the same in the other language.
      const names = await page
        .locator(".lesson article > :is(h1, h2, .listing, pre, .wide, ol, ul, blockquote, details, .berth)")
        .evaluateAll((all) => all.map(({ tagName }) => tagName));
      landmarks[file.split(".")[0]] ??= names;
      expect(names, file).toEqual(landmarks[file.split(".")[0]]);
      expect(new Set(found.stills), file).toEqual(new Set([1]));
      expect(found.formulas).toBeGreaterThan(0);
      expect(found.titles[0]).toBe(found.titles[1]);
      expect(found.description.length).toBeGreaterThan(30);
      expect(PNG.sync.read(await (await page.request.get(found.image)).body())).toMatchObject({
        width: 1200,
        height: 630,
      });
      for (const link of found.links.filter((link) => link.startsWith(host.address))) links.add(link);
    }
    for (const link of links) expect(await (await page.request.get(link)).text(), link).not.toContain("No such page");
    await page.getByRole("link", { name: "English" }).click();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await page.getByRole("link", { name: "Upsolve" }).click();
    await expect(page.locator("li a")).toHaveCount(2 * IDS.length);
  });
});

for (const id of IDS) {
  for (const [file, width, colorScheme] of [
    [`${id}.html`, 1280, "light"],
    [`${id}.ko.html`, id === IDS[0] ? 320 : 360, "dark"],
  ]) {
    test(`${file} at ${width} px reads before the wasm, and nothing shifts when it comes`, async ({ page, host }) => {
      const { open, opened } = gate();
      host.alter = (reply, path) => (path.endsWith(".wasm") ? opened.then(() => reply) : reply);
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      await page.goto(`${host.site}lessons/${file}`);
      const heights = () =>
        page.evaluate(() =>
          [...document.querySelectorAll("header, article > *")].map((one) =>
            Math.round(one.getBoundingClientRect().height),
          ),
        );
      await expect(page.getByRole("heading", { level: 1 })).toBeInViewport();
      const before = await heights();
      open();
      await alive(page);
      expect(await heights()).toEqual(before);
      if (width > 1000) return;
      if (sampled(IDS, 2).includes(id)) await expectClean(page);
      for (const cue of await page.locator("article upsolve-cue:visible").all()) {
        await cue.press("Enter");
        const figure = page.locator(`#${await cue.getAttribute("for")}`);
        await drawn(figure);
        await expect.poll(() => cue.evaluate(faultOfCue), { message: await cue.textContent() }).toBe("");
        const ignored = await cue.evaluate((cue) => {
          const figure = document.getElementById(cue.getAttribute("for"));
          const given = [...cue.attributes].filter(({ name }) => figure.constructor.observedAttributes.includes(name));
          return given.filter(({ name, value }) => figure.getAttribute(name) !== value).map(({ name }) => name);
        });
        expect(ignored).toEqual([]);
        await expect(figure.getByRole("alert")).toHaveCount(0);
      }
    });
  }
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a pinned figure leaves its cue in sight, and closes without moving the text", async ({ page, host }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(`${host.site}lessons/little-squares.html`);
    const cue = button(page, "a 2×2 and a cell");
    await cue.evaluate((element) => element.scrollIntoView({ block: "center" }));
    await drawn(page.locator("#sum"));
    const before = await cue.boundingBox();
    await cue.tap();
    await expect(button(page, "Close")).toBeInViewport({ ratio: 1 });
    expect(await cue.evaluate(faultOfCue)).toBe("");
    expect(await cue.boundingBox()).toEqual(before);
    await button(page, "Close").tap();
    await expect(page.locator("[data-peek]")).toHaveCount(0);
    expect(Math.abs((await cue.boundingBox()).y - before.y)).toBeLessThan(1);
    await expect(cue).toBeFocused();
  });

  /** Taps the middle of a cue's first line, with that `y` px down the window. Returns how far the cue ever moved. */
  async function tapCue(page, cue, y) {
    await page.keyboard.press("Escape");
    await cue.evaluate((cue) => cue.scrollIntoView({ block: "center" }));
    const figure = await drawn(page.locator(`#${await cue.getAttribute("for")}`));
    const point = await cue.evaluate(async (cue, y) => {
      scrollBy(0, cue.getBoundingClientRect().top - y);
      await new Promise((next) => requestAnimationFrame(() => requestAnimationFrame(next)));
      const { left, top, width, height } = cue.getClientRects()[0];
      return [left + width / 2, top + height / 2, top];
    }, y);
    await page.touchscreen.tap(point[0], point[1]);
    await drawn(figure);
    return cue.evaluate(async (cue, top) => {
      let moved = 0;
      for (let frame = 0; frame < 6; frame++) {
        await new Promise(requestAnimationFrame);
        moved = Math.max(moved, Math.abs(cue.getClientRects()[0].top - top));
      }
      return moved;
    }, point[2]);
  }

  for (const id of IDS) {
    test(`each cue of ${id} shows its whole picture from mid-screen, and stays under the finger`, async ({
      page,
      host,
    }) => {
      await page.setViewportSize({ width: 360, height: 640 });
      await page.goto(`${host.site}lessons/${id}.html`);
      await alive(page);
      for (const cue of await page.locator("article upsolve-cue:visible").all()) {
        const phrase = await cue.textContent();
        expect(await tapCue(page, cue, 336), phrase).toBeLessThan(1);
        expect(await cue.evaluate(faultOfCue), phrase).toBe("");
      }
    });
  }

  test("a sentence that the pinned figure has no room for shows in its place, step by step", async ({ page, host }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(`${host.site}lessons/little-squares.html`);
    await tapCue(page, button(page, "start from the bottom"), 336);
    const [echo, sheet] = [page.locator(".echo"), page.locator("[data-peek] > .sheet")];
    await expect(echo).toBeInViewport({ ratio: 1 });
    const first = await echo.textContent();
    await expect(button(sheet, "Next step")).toBeInViewport({ ratio: 1 });
    await button(sheet, "Next step").tap();
    await expect(echo).not.toHaveText(first);
    await expect(sheet.getByRole("status")).toContainText(await echo.locator("p").first().textContent());
    await button(page, "Close").tap();
    await expect(echo).toHaveCount(0);
  });

  test("a learner goes from the home page through a question to the playground, and loses nothing", async ({
    page,
    visit,
  }) => {
    await visit("approximate-division?a=3&b=7&terms=4");
    await page.getByRole("link", { name: "Upsolve" }).tap();
    await page.getByRole("link", { name: "Lesson" }).first().tap();
    await expect(page).toHaveURL(/lessons\/approximate-division.html$/);
    await alive(page);
    const question = questionsIn(page).first();
    const replies = await question.locator(".replies").getByRole("button").all();
    const reasons = [];
    for (const reply of replies) {
      const { x, y } = await pointIn(reply, 0.15, 0.8);
      await page.touchscreen.tap(x, y);
      await expect(reply).toHaveAttribute("aria-pressed", "true");
      expect(await pointIn(reply, 0.15, 0.8)).toEqual({ x, y });
      reasons.push(await feedback(question).textContent());
    }
    expect(reasons.filter((reason) => reason.startsWith("✓ Right."))).toHaveLength(1);
    expect(new Set(reasons).size).toBe(replies.length);

    await page.reload();
    await expect(feedback(question)).toHaveText(reasons.at(-1));
    await useTool(page, "Dark theme");
    await useTool(page, "한국어");
    await expect(feedback(question)).toHaveText(/[✓✗] [가-힣]/);
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");

    await page.locator("header").getByRole("link", { name: "실험실" }).tap();
    await expect(widgetIn(page)).toHaveAttribute("b", "7");
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await page.goBack();
    await expect(feedback(question)).toHaveText(/[✓✗] [가-힣]/);

    const prompt = question.getByRole("group").locator("p").first();
    const asked = await prompt.textContent();
    await button(question, "다른 문제").tap();
    await expect(prompt).not.toHaveText(asked);
    await expect(feedback(question)).toBeEmpty();
    await button(question, "정답 보기").tap();
    await expect(feedback(question)).toHaveText(/^✓/);
    await page.reload();
    await question.scrollIntoViewIfNeeded();
    await button(question, "처음 문제 다시 풀기").tap();
    await expect(prompt).toHaveText(asked);
    await expect(feedback(question)).toBeEmpty();
  });
});

for (const file of ["lessons/guitar-chords.html", "upsolve.html#/guitar-chords/lesson"]) {
  test(`in ${file} a cue brings its figure into sight without scrolling, until the reader moves on`, async ({
    page,
    host,
  }) => {
    await page.goto(host.site + file);
    await alive(page);
    const [cue, figure] = [button(page, "fret 15"), page.locator("#clock")];
    await cue.evaluate((element) => element.scrollIntoView({ block: "end" }));
    const top = await page.evaluate(() => scrollY);
    await expect(figure).not.toBeInViewport({ ratio: 0.9 });
    await cue.click();
    await expect(figure).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => scrollY)).toBe(top);
    await page.mouse.wheel(0, 700);
    await expect(figure).not.toBeInViewport();
  });
}

for (const file of ["lessons/little-squares.html", "upsolve.html#/little-squares/lesson"]) {
  test(`${file} prints dark on white, with its figures in their places and without their buttons`, async ({
    page,
    host,
  }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await page.goto(host.site + file);
    await alive(page);
    const cue = button(page, "leave 1 stone in that heap");
    await cue.evaluate((element) => element.scrollIntoView());
    await cue.click();
    await expect(button(page, "Close")).toBeVisible();
    await page.emulateMedia({ media: "print" });
    await expect(page.locator(".sheet:has(#repair)")).toHaveCSS("position", "static");
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await expect(page.locator("html")).toHaveCSS("color", "rgb(27, 33, 48)");
    await expect(page.locator("[part=frame][data-theme=dark]")).toHaveCount(0);
    await expect(widgetIn(page).getByRole("img").first()).toBeVisible();
    await expect(page.getByRole("button", { name: /Another one|Undo|Next step|theme|Close|Reset/ })).toHaveCount(0);
    await page.emulateMedia({ media: "screen" });
    await page.evaluate(() => dispatchEvent(new Event("afterprint")));
    await expect(widgetIn(page).locator("[part=frame]")).toHaveAttribute("data-theme", "dark");
  });

  test(`${file} resets a changed figure to what the text describes, after a reload too`, async ({ page, host }) => {
    await page.goto(host.site + file);
    const figure = page.locator("#sum");
    const board = await figure.getAttribute("board");
    await button(page, "two empty 2×2 strips").click();
    await page.reload();
    await expect(figure).toHaveAttribute("board", "../../../..");
    await figure.getByRole("button", { name: /^Reset/ }).click();
    await expect(figure).toHaveAttribute("board", board);
    await page.reload();
    await drawn(figure);
    await expect(figure).toHaveAttribute("board", board);
    await expect(figure.getByRole("button", { name: /^Reset/ })).toHaveCount(0);
  });
}

test("the offline file has the lessons, and their links stay inside it", async ({ page }) => {
  await page.goto(`${pathToFileURL(join(dist, "upsolve.html"))}#/perfect-memory`);
  await page.getByRole("link", { name: "Lesson" }).click();
  await alive(page);
  const question = questionsIn(page).first();
  await button(question, "Show the answer").click();
  await page.reload();
  await expect(feedback(question)).toHaveText(/^✓/);
  await page.getByRole("navigation", { name: "Contents" }).getByRole("link").last().click();
  await expect(page.locator("h2").last()).toBeInViewport();
  await expect(page.locator(".contents [aria-current=location]")).toHaveCount(1);
  await expect(page.locator("header").getByRole("link", { name: "Playground" })).toBeInViewport();
  const outside = await page.locator("a").evaluateAll((links) => links.map((link) => link.getAttribute("href")));
  expect(outside.filter((href) => !/^(#|https:)/.test(href))).toEqual([]);
  await page.locator('a[href*="page=memory-proof"]').first().click();
  await expect(page).toHaveTitle(/fast method is right/);
  await page.goBack();
  await useTool(page, "한국어");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/[가-힣]/);
});

test("the lesson's route leads to its page, and Back leaves it", async ({ page, visit }) => {
  await visit("guitar-chords");
  await visit("guitar-chords/lesson?lang=ko");
  await expect(page).toHaveURL(/lessons\/guitar-chords.ko.html$/);
  await page.goBack();
  await drawn(widgetIn(page));
});

test("a blogger embeds a question from Share, and a wrong name lists the right ones", async ({ page, host, visit }) => {
  const dialog = await share(await drawn(await visit("little-squares")), "Script");
  const chip = dialog
    .getByRole("group", { name: /question/ })
    .getByRole("button")
    .first();
  const name = await chip.getAttribute("title");
  await chip.click();
  await page.goto(host.publish(pageOf(await stillIn(dialog))));
  const question = widgetIn(page);
  // The still asks what the live question does.
  const still = Buffer.from((await question.locator("img").getAttribute("src")).split(",")[1], "base64").toString();
  const asked = await question.locator(".quiz > p").first().textContent();
  expect(still.replace(/(<[^>]*>)+/g, " ")).toContain(asked);
  await expect(question).toHaveAttribute("question", name);
  await button(question, "Show the answer").press("Enter");
  await expect(feedback(question)).toHaveText(/^✓ The answer: \S/);
  await question.evaluate((element) => element.setAttribute("question", "<b>x"));
  await expect(
    question.getByText(`There is no question “<b>x”. The questions of this problem are: ${name}`),
  ).toBeVisible();
});

test("a link to a section opens on it, in the offline file too", async ({ page, host }) => {
  for (const file of ["index.html", "upsolve.html"]) {
    await page.goto(`${host.site}${file}#/little-squares/lesson?section=code&lang=ko`);
    await expect(page.locator("h2#code")).toBeInViewport();
  }
});
