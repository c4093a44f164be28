// Watching one's own code on the workbench, and finding its first wrong state.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../tools/lib/run.js";
import { expectClean } from "../support/axe.js";
import { button, expect, part, test } from "./fixtures.js";

const solution = (path) => readFileSync(join(root, "tools/bench/replay/solutions", path), "utf8");
const RIGHT = `function getExpectation(N, M) {
    const n = N * M;
    const dp = Array.from({ length: n + 1 }, () => new Array(n + 1).fill(-1));
    function go(r, k) {
        if (r === 0) return 0;
        if (dp[r][k] >= 0) return dp[r][k];
        const hidden = r - k, p = k / hidden;
        let e = 0;
        if (k > 0) e += p * (1 + go(r - 2, k - 1));
        if (hidden > k) {
            const q = (1 - p) / (hidden - 1), rest = hidden - 2 - k;
            e += q * (1 + go(r - 2, k));
            if (k > 0) e += q * k * (2 + go(r - 2, k));
            if (rest > 0) e += q * rest * (1 + go(r, k + 2));
        }
        dp[r][k] = e;
        return e;
    }
    return go(n, 0);
}`;
/** It forgets the turn that takes the pair. E(4, 1) is then 2, and by hand it is (2 + 2 + 3) / 3. */
const SLIP = RIGHT.replace("(2 + go", "(1 + go");
const SHOW = "Show where it goes wrong";

async function solve(page, host, problem = "perfect-memory", query = "") {
  await page.goto(`${host.site}index.html#/${problem}/solve${query}`);
  await page.locator(".cm-content").waitFor();
  return page.locator("upsolve-judge");
}
const setCode = (judge, code, language = "javascript") =>
  judge.evaluate((element, given) => void Object.assign(element, given), { language, code });
/** Gives the result without its steps, or the error's name and code. */
const record = (judge, fields) =>
  judge.evaluate(
    (element, fields) =>
      element.record(fields).then(
        ({ recording: { ending, answer, output, isCut }, ...rest }) => ({ ...rest, ending, answer, output, isCut }),
        ({ name, code }) => ({ name, code }),
      ),
    fields,
  );

for (const [width, height, lang, labels] of [
  [1280, 720, "en", ["Watch it run", SHOW, "Compare ↓", "line 13", "Watch again", "Back to the replay"]],
  [
    360,
    640,
    "ko",
    ["실행 과정 보기", "틀린 곳 보기", "비교하기 ↓", "13번 줄", "다시 보기", "보던 실행 과정으로 돌아가기"],
  ],
]) {
  test.describe(`at ${width} px`, () => {
    const hasTouch = width < 500;
    test.use({ viewport: { width, height }, hasTouch });
    test("a reader goes from Submit to the faulty line, and mends it", async ({ page, host }) => {
      const [watch, show, compare, line, again, back] = labels;
      const judge = await solve(page, host, "perfect-memory", `?lang=${lang}`);
      const press = (locator) => (hasTouch ? locator.tap() : locator.click());
      const [replay, verdict, current] = [part(judge, "replay"), part(judge, "verdict"), judge.locator(".cm-current")];
      await setCode(judge, SLIP);
      await press(part(judge, "submit"));
      await expect(verdict.locator(".call")).toContainText("N = 2, M = 3");
      await press(button(verdict, watch));
      await expect(judge.locator(".cm-values")).toContainText("N = 2");
      const shown = ["stage", "controls", "narration"].map((name) => part(replay, name));
      for (const one of [...shown, ...(hasTouch ? [] : [verdict])]) await expect(one).toBeInViewport({ ratio: 0.99 });
      await expect(judge.getByText("N = 2, M = 3").filter({ visible: true })).toHaveCount(1);
      await expect(replay).not.toContainText("E(");
      const place = async () => [await page.evaluate(() => scrollY), await part(replay, "controls").boundingBox()];
      const before = await place();
      await page.keyboard.press("End");
      await expect(current).toContainText("return go(n, 0)");
      await expect(current).toBeInViewport();
      await expect(replay.locator(".said")).toContainText(/✗.*4\.333/);
      expect(await place()).toEqual(before);

      await press(button(replay, show));
      await expect(replay.locator(".found")).toContainText(/dp\[4\]\[1\].* 2\D.*≈\s2\.333/);
      await expect(replay.locator(".found")).toBeInViewport();
      await expect(replay.locator(".advice")).toBeInViewport({ ratio: 0.99 });
      await expect(current).toContainText("dp[r][k] = e");
      await expect(part(replay, "stage")).toContainText("✗");
      await press(button(replay, compare));
      await expect(replay.locator(".compared").getByRole("img")).toBeInViewport();
      await press(button(replay.locator(".mentions"), line));
      await expect(current).toContainText("q * k * (1 + go");
      await expect(current).toBeInViewport();
      const [edge, end] = [
        await part(judge, "editor").boundingBox(),
        await current.locator(".cm-values").boundingBox(),
      ];
      expect(end.x + end.width).toBeLessThanOrEqual(edge.x + edge.width);
      expect(await judge.locator(".cm-scroller").evaluate((box) => box.scrollLeft)).toBe(0);
      if (!hasTouch) await expectClean(page);

      await page.reload();
      await press(button(judge, back));
      await expect(replay.locator(".found")).toContainText("dp[4][1]");
      await judge.locator(".cm-content").press("ControlOrMeta+Home");
      await page.keyboard.press("Enter");
      await expect(replay.locator(".line").last()).toHaveText("18");
      await setCode(judge, `\n${RIGHT}`);
      await press(part(judge, "submit"));
      await expect(verdict).toHaveAttribute("data-tone", "good");
      await expect(verdict.locator(".headline")).toBeInViewport();
      await expect(verdict.getByRole("link").last()).toBeInViewport({ ratio: 0.99 });
      await expect(judge.locator(".cm-blamed, .found")).toHaveCount(0);
      await press(button(replay, again));
      await expect(replay.locator(".blame")).toHaveAttribute("data-kind", "right");
    });
  });
}

test("record() takes the input that matters most, and refuses with a code", async ({ page, host }) => {
  const judge = await solve(page, host);
  await setCode(judge, SLIP);
  await expect(button(part(judge, "verdict"), "Watch it run")).toBeVisible();
  expect(host.requests.filter((path) => /kit|replay|states/.test(path))).toEqual([]);
  expect(await record(judge)).toMatchObject({ input: { rows: 1, cols: 2 }, answer: 1 });
  const firstWrong = { name: "dp", indices: [4, 1], line: 16, got: 2, state: { cards: 4, known: 1 } };
  expect(await record(judge, { rows: 2, cols: 3 })).toMatchObject({ input: { rows: 2, cols: 3 }, firstWrong });
  expect((await record(judge, "2 3")).firstWrong.expected).toBeCloseTo(7 / 3, 9);
  await expect(judge.locator(".cm-blamed")).toHaveCount(0);
  await judge.getByLabel("My own input").check();
  await judge.locator(".own input").last().fill("4");
  expect((await record(judge)).input).toEqual({ rows: 1, cols: 4 });
  await judge.evaluate((element) => element.submit());
  await page.reload();
  expect((await record(judge)).input).toEqual({ rows: 2, cols: 3 });

  await part(judge, "next").click();
  await judge.evaluate((element) => Object.assign(element, { lang: "ko" }).setAttribute("theme", "dark"));
  await expect(part(judge, "narration")).toContainText("2번 줄");
  expect((await record(judge, { rows: 3, cols: 3 })).code).toBe("odd-cards");
  await setCode(judge, "function (");
  expect((await record(judge)).code).toBe("compile-error");
  await setCode(judge, "function getExpectation() { for (;;); }");
  const endless = record(judge);
  await button(judge, "취소").click();
  expect(await endless).toEqual({ name: "AbortError", code: "cancelled" });
});

test("each kind of finding says what it knows, and no more", async ({ page, host }) => {
  const judge = await solve(page, host);
  const blame = judge.locator(".blame");
  const diagnose = async (code, fields = "2 3") => {
    await setCode(judge, code);
    await record(judge, fields);
    await button(judge, SHOW).click();
  };
  await diagnose(RIGHT.replace("return go(n, 0)", "return go(n, 0) + 1"));
  await expect(blame).toContainText(/Every state.*reading the input/s);
  await diagnose(RIGHT.replace("go(r - 2, k - 1)", "go(r - 2, 0)"), "2 4");
  await expect(blame.locator(".missing")).toContainText(/dp\[4\]\[1\].*not read.*E\(4, 1\)\s+≈\s2\.333/s);
  await expect(blame.locator(".extra")).toContainText(/dp\[4\]\[0\].*not needed.*line 9/s);
  await expect(blame.locator(".advice")).toContainText(/Line 9 reads dp\[4\]\[0\].*needs dp\[4\]\[1\]/s);
  await expect(judge.locator(".cm-likely")).toContainText("go(r - 2, 0)");
  await diagnose(solution("perfect-memory/forward.js").replace("turns += p * b;", ""));
  await expect(blame).toContainText("we blame none");
  await expect(judge.locator(".cm-blamed")).toHaveCount(0);
  await blame.getByLabel("Values in").selectOption("prob[i][j]");
  await button(blame, "Use this meaning").click();
  await expect(blame).toContainText("the meaning that you picked");

  await judge.evaluate((element) => element.setAttribute("problem", "little-squares"));
  await diagnose(solution("little-squares/rows-filled.js").replace("i + 1 < w", "i + 2 < w"), "../..");
  await expect(blame).toContainText(/grundy\(0, 2\) is 0, but it should be 2.*two rows \.\. over \.\./s);
  await expect(blame.locator(".missing")).toContainText("grundy(15, 2)");
  await expect(blame.getByRole("img")).toBeVisible();
});

test("bad code gives the part that was recorded, and the reason", async ({ page, host }) => {
  const judge = await solve(page, host);
  for (const [body, reason] of [
    ["const dp = [0, 0]; for (let i = 0; ; i++) dp[i % 2] = dp[1 - (i % 2)] + 1;", /too long to keep.*still running/],
    ["return getExpectation(N + 1, M);", /calls went too deep/],
    ["const dp = [[1]];\nreturn dp[N][M];", /on line 2/],
    ['for (;;) console.log("<img src=x>".repeat(99));', /printed too much/],
  ]) {
    const code = `function getExpectation(N, M) { ${body} }`;
    await setCode(judge, code);
    expect((await record(judge)).firstWrong).toBeNull();
    await expect(part(judge, "narration")).toContainText(reason);
    expect(await judge.evaluate(({ code }) => code)).toBe(code);
  }
  await expect(judge.locator("img")).toHaveCount(0);
  await button(judge, SHOW).click();
  await expect(judge.locator(".blame")).toContainText("printed too much");
  await setCode(judge, "function getExpectation(N) { const dp = new Float64Array(13e6).fill(-1); return dp[N] + 2; }");
  expect(await record(judge)).toMatchObject({ ending: { kind: "finished" }, answer: 1 });
});

test("a recording that runs out of time blames a loop only if the code may never end", async ({ page, host }) => {
  const judge = await solve(page, host);
  // It ends at once unless the recorder has rewritten it.
  await setCode(
    judge,
    "function getExpectation() {\nlet n = 0;\nwhile (!String(getExpectation).includes('let n = ' + '0;\\nwhile (!String'))\nn++;\nreturn 7;\n}",
  );
  await record(judge);
  await button(judge, SHOW).click();
  await expect(judge.locator(".blame")).toContainText(/did not finish.*Last recorded on lines.*4/s);
  await part(judge, "submit").click();
  await expect(part(judge, "narration")).toContainText("our limit");
  await expect(button(judge, "Record again")).toBeVisible();
});

test("a tests file and a problem without states get the plain replay", async ({ page, host, post }) => {
  const tests = ["2", "30"].map((input) => ({ input, output: String(2 * input) }));
  host.pages.set("/blog/posts/twice.json", { headers: {}, body: JSON.stringify({ tests }) });
  await post('<upsolve-judge tests="twice.json"></upsolve-judge>');
  let judge = page.locator("upsolve-judge");
  await setCode(judge, 'const n = Number(require("fs").readFileSync(0, "utf8"));\nconsole.log(n * n);');
  await part(judge, "submit").click();
  await expect(part(judge, "verdict")).toContainText("Wrong answer");
  await button(judge, "Watch it run").click();
  await expect(judge.locator(".cm-current")).toContainText("n = 30");
  await part(judge, "replay").getByLabel("Input", { exact: true }).selectOption("Sample 1");
  await expect(judge.locator(".cm-current")).toContainText("n = 2");
  expect(await record(judge, "7")).toMatchObject({ input: "7\n", output: "49\n", firstWrong: null });
  expect((await record(judge, { rows: 2 })).code).toBe("wrong-type");
  await button(judge, "Close the replay").click();
  await expect(judge.locator(".cm-current")).toHaveCount(0);

  judge = await solve(page, host, "guitar-chords");
  await button(judge, "JavaScript").click();
  await button(judge.locator(".samples li").nth(1), "Watch it run").click();
  await expect(part(judge, "stage")).toBeInViewport();
  await expect(button(judge, SHOW)).toHaveCount(0);
});

for (const [language, file, from, to, name, indices] of [
  ["cpp", "reference.cpp", "(2 + go", "(1 + go", "memo", [4, 1]],
  ["python", "lists.py", "(1 + dp[p - 1][k])", "dp[p - 1][k]", "dp", [2, 1]],
]) {
  test(`record() finds the first wrong state in ${language}`, async ({ page, host }) => {
    test.slow();
    const judge = await solve(page, host);
    await setCode(judge, solution(`perfect-memory/${file}`).replace(from, to), language);
    const { firstWrong } = await record(judge, { rows: 2, cols: 3 });
    expect(firstWrong).toMatchObject({ name, indices, state: { cards: 4, known: 1 } });
    await button(judge, SHOW).click();
    await expect(judge.locator(".found")).toContainText(`${name}[${indices.join("][")}] is`);
  });
}
