// A lesson's code in two languages, and its exercises.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expectClean } from "../support/axe.js";
import { alive } from "../support/lesson.js";
import { useTool } from "../support/reader.js";
import { button, dist, expect, test } from "./fixtures.js";

const shownIn = (page) =>
  page.locator(".listing pre:visible").evaluateAll((all) => [...new Set(all.map((pre) => pre.dataset.name))]);

test("the language of the code is chosen once, and the button stays under the pointer", async ({ page, host }) => {
  await page.goto(`${host.site}lessons/little-squares.html`);
  await alive(page);
  expect(await shownIn(page)).toEqual(["C++"]);
  const choice = button(page, "Python").last();
  await choice.scrollIntoViewIfNeeded();
  const before = await choice.boundingBox();
  await choice.click();
  await expect(choice).toHaveAttribute("aria-pressed", "true");
  expect(Math.abs((await choice.boundingBox()).y - before.y)).toBeLessThan(1);
  for (const file of ["lessons/guitar-chords.ko.html", "upsolve.html#/perfect-memory/lesson"]) {
    await page.goto(host.site + file);
    await expect.poll(() => shownIn(page), file).toEqual(["Python"]);
  }
  await page.emulateMedia({ media: "print" });
  expect(await shownIn(page)).toEqual(["Python"]);
  await expect(button(page, "C++")).toHaveCount(0);
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the code shows in both languages, and an exercise can be read", async ({ page, host }) => {
    await page.goto(`${host.site}lessons/little-squares.html`);
    expect(await shownIn(page)).toEqual(["C++", "Python"]);
    await expect(button(page, "Python")).toHaveCount(0);
    await page.getByText("Exercise 1").click();
    await expect(page.locator(".example pre:visible")).toHaveText(["3 2 3 4", "first"]);
  });
});

/** Opens the exercise on Nim, in JavaScript. */
async function openNim(page) {
  await page.getByText("Exercise 1").click();
  const judge = page.locator("upsolve-judge");
  await judge.getByText("JavaScript", { exact: true }).click();
  await expect(judge.locator(".cm-content")).toContainText("function winner(heaps)");
  return judge;
}

async function solveNim(page, judge) {
  await button(judge, "Submit").click();
  await expect(judge.locator("[part=verdict]")).toContainText("Wrong answer");
  await expect(judge.getByText("You can now name the winner")).toBeHidden();
  await judge.locator(".cm-line").first().click();
  await page.keyboard.press("End");
  await page.keyboard.insertText(' if (!heaps.reduce((x, h) => x ^ h)) return "second";');
  await button(judge, "Submit").click();
  await expect(judge.getByText("You can now name the winner")).toBeVisible();
}

test("an exercise downloads nothing until it is opened, and its draft is there in Korean", async ({ page, host }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  const ofJudge = () => asked.filter((url) => /judge|host\.js|codemirror|toolchain|-nim\.json/.test(url));
  await page.goto(`${host.site}lessons/little-squares.html`);
  await alive(page);
  expect(ofJudge()).toEqual([]);
  const judge = await openNim(page);
  expect(ofJudge()).not.toEqual([]);
  await solveNim(page, judge);
  await expectClean(page);
  await useTool(page, "한국어");
  await expect(judge.getByText("이제 어떤 님 게임이든")).toBeVisible();
  await expect(judge.locator(".cm-content")).toContainText("x ^ h");
});

test("the offline file judges an exercise", async ({ page }) => {
  await page.goto(`${pathToFileURL(join(dist, "upsolve.html"))}#/little-squares/lesson`);
  await alive(page);
  await solveNim(page, await openNim(page));
});
