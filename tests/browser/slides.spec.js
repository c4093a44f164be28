// A teacher presents a lesson.

import { expectClean } from "../support/axe.js";
import { IDS, sampled } from "../support/data.js";
import { alive } from "../support/lesson.js";
import { PHONE, useTool, useWideFont } from "../support/reader.js";
import { button, expect, gate, test } from "./fixtures.js";

const counter = (page) => page.locator(".slide-bar").getByRole("status");
const figureOn = (page) => page.locator("[presenting]");
const refuseWholeScreen = (page) => page.addInitScript(() => delete Element.prototype.requestFullscreen);

/** Runs in the page. What is wrong with the slide, once it has settled. */
async function faultOfSlide(leastZoom) {
  const block = [...document.querySelectorAll(".shown:not(p)")].at(-1);
  const figure = block.querySelector("[presenting]")?.shadowRoot;
  for (let frames = 3; frames > 0 || (figure && !figure.querySelector(".scene:not([inert])")); frames--)
    await new Promise(requestAnimationFrame);
  const [heading, bar] = [".shown", ".slide-bar"].map((one) => document.querySelector(one).getBoundingClientRect());
  if (bar.bottom > innerHeight + 1 || heading.top < 0) return "out of the window";
  if (block.matches("h1")) return "";
  if (block.scrollHeight > block.clientHeight + 1 || block.scrollWidth > block.clientWidth + 1) return "cut off";
  if (!figure) return "";
  const picture = figure.querySelector(".picture");
  const { top, bottom, left, right, width, height } = picture.getBoundingClientRect();
  if (top < heading.bottom - 1 || bottom > bar.top + 1 || left < 0 || right > innerWidth) return "the picture is cut";
  const isLarge = width / picture.viewBox.baseVal.width >= leastZoom || height > 0.75 * innerHeight;
  return isLarge ? "" : "the picture is small";
}

const SCREENS = [
  [1280, 720, 1.4],
  [1920, 1080, 2.1],
  [360, 640, 0.5],
];
for (const [index, id] of IDS.entries()) {
  for (const [width, height, leastZoom] of id === "little-squares" ? SCREENS : sampled(SCREENS, 3, index)) {
    const file = `${id}${(index + (width === 1280)) % 2 ? ".ko" : ""}.html`;
    test(`every slide of ${file} is whole and large at ${width} × ${height}`, async ({ page, host }) => {
      await useWideFont(page);
      await refuseWholeScreen(page);
      await page.emulateMedia({ reducedMotion: "reduce" });
      await page.setViewportSize({ width, height });
      await page.goto(`${host.site}lessons/${file}#slide=1`);
      const count = Number((await counter(page).textContent()).split("/")[1]);
      const [faults, seen] = [[], new Set()];
      for (let slide = 1; slide <= count; slide++) {
        const check = async () => faults.push(`${slide}: ${await page.evaluate(faultOfSlide, leastZoom)}`);
        await check();
        if (await figureOn(page).count()) seen.add(slide);
        if (await page.locator("[presenting][question]").count()) await page.keyboard.press("PageDown").then(check);
        await page.keyboard.press("Shift+PageDown");
      }
      expect(faults.filter((fault) => !fault.endsWith(": "))).toEqual([]);
      expect(seen.size).toBe(await page.locator("[figure], [question]").count());
    });
  }
}

for (const file of ["lessons/little-squares.html", "upsolve.html#/little-squares/lesson"]) {
  test(`${file} is delivered with a remote, and keeps its place`, async ({ page, host }) => {
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await page.goto(host.site + file);
    await alive(page);
    await useTool(page, "Present");
    await expect(counter(page)).toHaveText(/^1\//);
    await press("PageDown", "PageDown", "PageDown");
    // The graph has six steps, and starts from the first.
    const steps = figureOn(page).locator(".counter:visible");
    await expect(steps).toHaveText("1/6");
    await expect(page.getByRole("heading")).toHaveText(["Start from the end"]);
    await press(...Array(5).fill("PageDown"));
    await expect(steps).toHaveText("6/6");
    await press("PageDown", "PageUp", "PageUp");
    await expect(steps).toHaveText("5/6");

    await press("Shift+ArrowRight", "Space");
    const answer = figureOn(page).getByRole("status");
    await expect(answer).toBeEmpty();
    await press("PageDown");
    await expect(answer).toHaveText(/^✓ The answer/);
    await press("PageUp");
    await expect(answer).toBeEmpty();

    // Nim is played with the mouse, and the remote still works after it.
    await press(...Array(5).fill("Shift+PageDown"));
    await expect(page.getByRole("heading")).toHaveText(["A simpler game: Nim"]);
    await expect(page.locator(".slide-bar .cues")).toHaveText(
      "Try your plan on other heaps, and then on the next question.",
    );
    await expect(page.locator(".slide-lead")).toHaveText(
      "Now play with two heaps, and look for a plan that always works.",
    );
    await button(page, "other heaps").click();
    await expect(figureOn(page)).toHaveAttribute("heaps", "6 2");
    await figureOn(page).locator("button.target").first().click();
    await expect(figureOn(page)).toHaveAttribute("moves", /\d\.\d/);
    await press("PageDown");
    await page.reload();
    await expect(figureOn(page)).toHaveAttribute("question", "two-heaps");
    await page.goto(`${host.site}post.html`);
    await page.goBack();
    await expect(figureOn(page)).toHaveAttribute("question", "two-heaps");
    // Until it is drawn, a question has no answer to show, and Page Down turns the slide.
    await expect(button(figureOn(page), "Show the answer")).toBeEnabled();

    await press("PageDown", "PageDown", "Escape");
    await expect(page.locator("#three")).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".slide-lead")).toHaveCount(0);
    await expect(page).not.toHaveURL(/slide/);
    await expect.poll(() => page.evaluate(() => document.fullscreenElement === null)).toBe(true);
    await useTool(page, "Present");
    await expect(figureOn(page)).toHaveId("three");
    // In the whole screen, the browser takes Escape itself.
    await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
    await page.evaluate(() => document.exitFullscreen());
    await expect(counter(page)).toHaveCount(0);
    await expect(page.locator("#three")).toBeInViewport({ ratio: 1 });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a lesson is presented by touch", async ({ page, host }) => {
    await page.goto(`${host.site}lessons/little-squares.ko.html#slide=5`);
    await button(page, "다음").tap();
    await button(figureOn(page), "A").tap();
    await expect(figureOn(page).getByRole("status")).toHaveText(/[✓✗] [가-힣]/);
    await expectClean(page);
    await button(page, "이전").tap();
    await expect(counter(page)).toHaveText(/^5\//);
    await button(page, "나가기 (Esc)").tap();
    await expect(page.locator("article > ol").first()).toBeInViewport({ ratio: 1 });
  });
});

test("the header keeps the focus when the lesson's script arrives", async ({ page, host }) => {
  const { open, opened } = gate();
  host.alter = (reply, path) => (path.endsWith("/lesson.js") ? opened.then(() => reply) : reply);
  await page.goto(`${host.site}lessons/little-squares.html`, { waitUntil: "commit" });
  await button(page, "Present").focus();
  open();
  await alive(page);
  await page.keyboard.press("Enter");
  await expect(counter(page)).toBeVisible();
});
