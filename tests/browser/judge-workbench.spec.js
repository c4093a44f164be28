// The Solve page keeps code and verdict on one screen, and the reader's place in both.

import { button, expect, part, paste, test } from "./fixtures.js";

const LONG = `function getExpectation(N, M) {\n${`    // ${"a long line ".repeat(12)}\n`.repeat(60)}    return 1;\n}`;

for (const [width, height, lines] of [
  [1280, 720, 24],
  [390, 664, 10],
]) {
  test(`at ${width} px, editing and submitting again moves nothing`, async ({ page, host }) => {
    await page.setViewportSize({ width, height });
    await page.goto(`${host.site}index.html#/perfect-memory/solve`);
    const judge = page.locator("upsolve-judge");
    const [editor, verdict] = [judge.locator(".cm-content"), part(judge, "verdict")];
    await button(judge, "Problem").click();
    await page.reload();
    await expect(button(judge, "Problem")).toHaveAttribute("aria-expanded", "false");
    await button(judge, "JavaScript").click();
    await paste(editor, `\ufeff${LONG}`);
    expect(await judge.evaluate(({ code }) => code)).toBe(LONG);
    await part(judge, "submit").click();
    await expect(verdict).toContainText("Wrong answer");
    for (const shown of [part(judge, "editor"), part(judge, "submit"), verdict.locator(".call")])
      await expect(shown).toBeInViewport({ ratio: 1 });
    await expect(verdict.getByRole("img")).toHaveCount(0);
    const line = await judge.locator(".cm-line", { hasText: "a long line" }).last().boundingBox();
    expect((await part(judge, "editor").boundingBox()).height / line.height).toBeGreaterThan(lines);

    await editor.press("ArrowUp");
    await page.keyboard.press("Home");
    await page.keyboard.insertText("for (;;);");
    const place = async () => [
      await page.evaluate(() => scrollY),
      await judge.locator(".cm-scroller").evaluate(({ scrollTop }) => scrollTop),
      await verdict.locator(".call").boundingBox(),
    ];
    const before = await place();
    expect(before[1]).toBeGreaterThan(0);
    await page.keyboard.press("ControlOrMeta+Shift+Enter");
    await expect(button(judge, "Cancel")).toBeInViewport();
    expect(await place()).toEqual(before);
    await page.keyboard.type("/**/");
    expect(await judge.evaluate(({ code }) => code)).toContain("for (;;);/**/return");
    await button(judge, "Cancel").click();
    await expect(verdict).toContainText(/Wrong answer.*Cancelled.*before your last change/s);

    await button(judge, "Python").click();
    await button(judge, "JavaScript").click();
    await expect.poll(async () => (await place())[1]).toBeCloseTo(before[1], -1);
  });
}

test("after Accepted comes an unsolved problem, which is said to be easier if it is", async ({ page, host }) => {
  await page.addInitScript(() => {
    const verdict = { version: 1, code: "", verdict: "accepted", passed: 1, total: 1 };
    sessionStorage.setItem("upsolve.result.little-squares.cpp", JSON.stringify(verdict));
    localStorage.setItem("upsolve.progress.guitar-chords", '{"version":1,"isAccepted":true}');
  });
  await page.goto(`${host.site}index.html#/little-squares/solve`);
  await page.getByRole("link", { name: "An easier problem: PerfectMemory" }).click();
  await expect(page).toHaveURL(/perfect-memory\/solve/);
});
