// A judge for an author's own problem, and the slots of every judge.

import { expectClean } from "../support/axe.js";
import { button, expect, pageOf, part, SCRIPT, test } from "./fixtures.js";

const HOSTILE = "<img src=x onerror=alert(1)>";
const READ = 'const text = require("fs").readFileSync(0, "utf8"), n = parseInt(text);';
/** Prints the numbers below n, with `slip` applied to each. */
const counting = (slip = "i", gap = '" "') =>
  `${READ} console.log(Array.from({ length: n }, (_, i) => ${slip}).join(${gap}));`;
const below = (n) => Array.from({ length: n }, (_, i) => i).join(" ");
const COUNT = {
  name: HOSTILE,
  tests: [12, 3, 5, 30_000].map((n) => ({ input: `\ufeff${n} \r\n${HOSTILE}`, output: `${below(n)} \r\n` })),
};

const judgeIn = (page) => page.locator("upsolve-judge");
const editorIn = (judge) => judge.locator(".cm-content");
const submit = (judge, code, language = "javascript") =>
  judge.evaluate((element, given) => Object.assign(element, given).submit(), { language, code });

function serve(host, path, file) {
  const body = typeof file === "string" ? file : JSON.stringify(file);
  host.pages.set(`/blog/${path}`, { headers: { "content-type": "application/json" }, body });
}

test("all of an output is judged, and the shortest failing test is shown as text", async ({ page, host, post }) => {
  serve(host, "posts/count.json", COUNT);
  await post('<main><h1>Count</h1><upsolve-judge tests="count.json"></upsolve-judge></main>');
  const judge = judgeIn(page);
  const verdict = part(judge, "verdict");
  await expect(button(judge, HOSTILE)).toBeVisible();
  await expect(button(judge, "Other")).toHaveCount(0);

  const { passed, failure } = await submit(judge, counting("(i === 4 ? 44 : i)"));
  expect([passed, failure.number, failure.input]).toEqual([1, 3, `5\n${HOSTILE}\n`]);
  expect(failure.difference).toEqual({ token: 5, line: 1, expected: "4", got: "44" });
  await page.reload();
  await expect(verdict).toContainText(/Test 3 is the shortest that fails.*Value 5 of your output/s);
  await expect(judge.locator("img")).toHaveCount(0);
  await expectClean(page);
  await button(judge, "Run").click();
  await expect(verdict).toContainText("1 of 3 samples passed");
  await button(verdict, "Use as my input").click();
  await judge.locator(".own textarea").fill("2");
  await button(judge, "Run").click();
  await expect(verdict).toContainText(/Finished.*Your output\s+0 1/s);

  expect((await submit(judge, counting("(i < 29999 ? i : 0)"))).failure.difference.token).toBe(30_000);
  await expect(verdict).toContainText("start only");
  expect((await verdict.textContent()).length).toBeLessThan(10_000);
  expect((await submit(judge, counting("i", '"\\n"'))).verdict).toBe("accepted");
  await expect(verdict.getByRole("link")).toHaveCount(0);
  expect((await submit(judge, `${READ} for (;;) console.log(text);`)).verdict).toBe("output-limit");
});

test("a limit of ours is never the reader's fault, and a tolerance is applied", async ({ page, host, post }) => {
  serve(host, "posts/long.json", { tests: [{ input: "250000", output: below(250_000) }], tolerance: 1e-6 });
  await post('<upsolve-judge tests="long.json"></upsolve-judge>');
  const judge = judgeIn(page);
  await expect(judge.getByText("at most 0.000001")).toBeVisible();
  expect((await submit(judge, counting("(i + 1e-7).toFixed(7)"))).verdict).toBe("accepted");
  for (const [kind, code] of [
    ["long-output", counting("i", '"\\n"')],
    ["deep-recursion", `${READ} const down = (n) => n && 1 + down(n - 1); down(n);`],
  ])
    expect(await submit(judge, code)).toMatchObject({ verdict: "not-judged", failure: { fault: { kind } } });
});

test("each file keeps its own drafts, through a mended test and a new starter", async ({ page, host }) => {
  // As Hugo writes a fenced block with line numbers.
  const fenced = (code) => `<div slot="starter-javascript"><div class="highlight"><table><tr>
    <td><pre><code><span class="lnt">1\n</span></code></pre></td>
    <td><pre><code><span class="line"><span class="ln">1</span><b>${code}</b> &lt; 2\n</span></code></pre></td></tr></table></div></div>`;
  const visit = async (folder, starter, attributes = 'tests="t.json"') => {
    const body = pageOf(`${SCRIPT}<upsolve-judge ${attributes}>${fenced(starter)}
      <template slot="starter-python">
        if n:
            pass
      </template></upsolve-judge>`);
    host.pages.set(`/blog/${folder}/post.html`, { headers: { "content-type": "text/html" }, body });
    await page.goto(`${host.address}blog/${folder}/post.html`);
  };
  const judge = judgeIn(page);
  for (const folder of ["a", "b"])
    serve(host, `${folder}/t.json`, { name: "Same", tests: [{ input: "", output: "1" }] });
  await visit("a", "first");
  await expect(editorIn(judge)).toContainText("pass");
  expect(await judge.evaluate(({ code }) => code)).toBe("if n:\n    pass\n");
  await button(judge, "JavaScript").click();
  await expect(editorIn(judge)).toHaveText("first < 2");
  await editorIn(judge).fill("console.log(1)");
  await part(judge, "submit").click();
  await expect(judge.getByText("Solved")).toBeVisible();

  await visit("b", "other");
  await expect(editorIn(judge)).toHaveText("other < 2");
  await expect(judge.getByText("Solved")).toHaveCount(0);
  await visit("b", "other", 'tests="t.json?v=1" saved-as="b"');
  await editorIn(judge).fill("// Named");
  await visit("b", "other", 'tests="t.json?v=2" saved-as="b"');
  await expect(editorIn(judge)).toHaveText("// Named");

  serve(host, "a/t.json", { name: "Mended", tests: [{ input: "", output: "2" }] });
  await visit("a", "second");
  await expect(button(judge, "Mended")).toBeVisible();
  await expect(editorIn(judge)).toHaveText("console.log(1)");
  await button(judge, "Reset").click();
  await expect(editorIn(judge)).toHaveText("second < 2");
});

test("an author's statement and ending take the place of ours", async ({ page, post }) => {
  await post(`<upsolve-judge problem="approximate-division">
    <p slot="statement">My story</p><p slot="accepted">My ending</p></upsolve-judge>`);
  const judge = judgeIn(page);
  await expect(judge.getByText("What to write")).toBeVisible();
  await expect(page.getByText("My story")).toBeVisible();
  await expect(judge.locator("slot[name=statement] p").first()).toBeHidden();
  await expect(page.getByText("My ending")).toBeHidden();
  await submit(
    judge,
    `function quotient(a, b, terms) {
      const t = 2 ** Math.ceil(Math.log2(b));
      return (a / b) * (1 - ((t - b) / t) ** terms);
    }`,
  );
  await expect(page.getByText("My ending")).toBeVisible();
  await expect(judge.getByRole("link", { name: "Compare with the lesson" })).toHaveCount(0);
});

test("a file that cannot be used says why, in both languages", async ({ page, host, other, post }) => {
  serve(host, "posts/cut.json", '{"tests": [');
  serve(host, "posts/later.json", { ...COUNT, version: 2 });
  serve(host, "posts/huge.json", " ".repeat(17 * 2 ** 20));
  serve(other, "count.json", COUNT);
  const cases = [
    ['tests="none.json"', "was not found"],
    ['tests="cut.json"', "is damaged"],
    ['tests="later.json" lang="ko"', "더 새로운 버전"],
    ['tests="huge.json"', "over 16 MB"],
    [`tests="${other.address}blog/count.json"`, "CORS"],
  ];
  await post(cases.map(([attributes]) => `<upsolve-judge ${attributes}></upsolve-judge>`).join(""));
  await expect(page.getByRole("alert")).toContainText(cases.map(([, said]) => said));
  const refused = (element) => element.submit().catch(({ code }) => code);
  expect(await judgeIn(page).first().evaluate(refused)).toBe("bad-tests");
  other.pages.get("/blog/count.json").headers["access-control-allow-origin"] = "*";
  await button(page, "Try again").click();
  await expect(editorIn(judgeIn(page).last())).toBeVisible();
});
