// The Solve page, in JavaScript. judge-languages.spec.js has the compilers and the bad code.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../tools/lib/run.js";
import { expectClean } from "../support/axe.js";
import { IDS } from "../support/data.js";
import { button, copied, dist, drawn, expect, pageOf, part, paste, SCRIPT, test, widgetIn } from "./fixtures.js";

const DIVISION = `function quotient(a, b, terms) {
    let t = 1;
    while (t < b) t *= 2;
    let sum = 0;
    for (let term = a / t; terms > 0; terms--, term *= (t - b) / t) sum += term;
    return sum;
}`;
const PARITY = `function winner(state) {
    return state.join("").replaceAll("#", "").length % 2 ? "first" : "second";
}`;

const judgeIn = (page) => page.locator("upsolve-judge");
const editorIn = (judge) => judge.locator(".cm-content");
const headlineIn = (judge) => part(judge, "verdict").getByRole("status");
const codeIn = (judge) => judge.evaluate((element) => element.code);
const link = (within, name) => within.getByRole("link", { name }).first();

async function open(page, host, id) {
  await page.goto(`${host.site}index.html#/${id}/solve`);
  await expect(editorIn(judgeIn(page))).toBeVisible();
  return judgeIn(page);
}

async function downloaded(page, pressed) {
  const [file] = await Promise.all([page.waitForEvent("download"), pressed.click()]);
  return [file.suggestedFilename(), readFileSync(await file.path(), "utf8")];
}

test("a wrong solution leads to its smallest input, and its draft outlasts Back and reload", async ({ page, host }) => {
  const fetched = [];
  page.on("request", (request) => request.method() === "GET" && fetched.push(request.url()));
  const judge = await open(page, host, "little-squares");
  const [editor, verdict] = [editorIn(judge), part(judge, "verdict")];
  await expect(editor).toContainText("string winner(vector<string> state)");
  await expect(verdict).toContainText(/The first run downloads C\+\+ \(\d+\.\d MB\)/);
  await expect(judge.locator(".samples .picture")).toBeVisible();
  await expect(part(judge, "submit")).toBeInViewport();
  // Not in a label, a title or a closed hint either. The first script lists the names of files.
  const markup =
    (await page.content()).replace(/<script>.*?<\/script>/gs, "") +
    (await judge.evaluate(({ shadowRoot }) => shadowRoot.innerHTML));
  expect(markup).not.toMatch(/\b(Nim|Grundy|XOR|mex|strips?)\b/i);

  await button(judge, "JavaScript").click();
  await paste(editor, PARITY);
  await button(judge, "Run").click();
  await expect(headlineIn(judge)).toHaveText(/Wrong answer\s+3 of 4 samples passed/);
  await expect(verdict.locator("details[open]")).toContainText("Sample 2");

  await part(judge, "submit").click();
  await expect(verdict.locator(".pitfall")).toContainText(/parity|odd/i);
  await expect(verdict.locator(".call pre")).toHaveText('state = ["..", ".."]');
  await expect(verdict.locator("dd")).toHaveText(['"first"', '"second"']);
  await expect(verdict.getByRole("img")).toHaveCount(0);
  await expect(verdict.locator(".pitfall")).toBeInViewport();
  await expectClean(page);

  await button(verdict, "Use as my input").click();
  const board = judge.locator("[name=board]");
  await expect(board).toHaveValue("..\n..");
  await board.fill("...\n...");
  await expect(judge.getByRole("alert")).toContainText("In the contest");
  await expect(judge.locator("#reading ul")).toContainText("even");
  await expect(button(judge, "Run")).toBeDisabled();
  await board.fill('{"#.", ".."}');

  await link(verdict, "See it solved").click();
  expect(await (await drawn(widgetIn(page))).evaluate(({ result }) => result.input.board)).toEqual(["..", ".."]);
  await expect(part(widgetIn(page), "narration")).toContainText("Strip 1 has 5 moves");
  await page.goBack();
  await expect(editor).toContainText("replaceAll");
  await expect(verdict.locator(".pitfall")).toContainText(/parity|odd/i);
  await expect(verdict.locator("dd")).toHaveText(['"first"', '"second"']);
  await button(judge, "Reset").click();
  await expect(button(judge, "Bring my code back")).toBeInViewport();
  await button(judge, "Show hint 1 of 4").click();
  await button(judge, "Show hint 2 of 4").click();
  await button(judge, "Python").click();
  await editor.press("ControlOrMeta+End");
  await page.keyboard.type("# mine");

  await page.evaluate(() => {
    const damaged = { version: 1, code: "", verdict: "wrong-answer", failure: { input: { board: 7 } } };
    sessionStorage.setItem("upsolve.result.little-squares.python", JSON.stringify(damaged));
  });
  await page.reload();
  await expect(editor).toContainText("# mine");
  await expect(verdict).toContainText("Run tries your input");
  await expect(part(judge, "hints").getByRole("listitem")).toHaveCount(2);
  await expect(part(judge, "hints")).not.toContainText("Grundy");
  await button(judge, "JavaScript").click();
  await expect(verdict.locator(".call pre")).toHaveText('state = ["..", ".."]');
  await expect(editor).not.toContainText("replaceAll");
  await button(judge, "Bring my code back").click();
  expect(await downloaded(page, button(judge, "Download"))).toEqual(["LittleSquares.js", PARITY]);
  await expect(board).toHaveValue('{"#.", ".."}');
  await button(judge, "Run").click();
  await expect(headlineIn(judge)).toContainText("Right on your input");
  expect(page.url()).toBe(`${host.site}index.html#/little-squares/solve`);
  expect(fetched.filter((address) => address.includes("toolchain"))).toEqual([]);
});

test("by keyboard: Cancel, an error's line, hostile text, and at last the home page's mark", async ({ page, host }) => {
  const judge = await open(page, host, "approximate-division");
  const [editor, verdict, submit] = [editorIn(judge), part(judge, "verdict"), part(judge, "submit")];
  const { keyboard } = page;
  const tabTo = async (target) => {
    const isThere = () => target.evaluate((element) => element.matches(":focus"));
    for (let presses = 0; presses < 20 && !(await isThere()); presses += 1) await keyboard.press("Tab");
    await expect(target).toBeFocused();
  };
  const write = async (code) => {
    await editor.press("ControlOrMeta+a");
    await keyboard.insertText(code);
  };
  await tabTo(button(judge, "JavaScript"));
  await keyboard.press("Enter");
  await tabTo(editor);
  await keyboard.press("ControlOrMeta+a");
  await keyboard.type("function quotient() {\nfor (;;);");
  await keyboard.press("Tab");
  expect(await codeIn(judge)).toMatch(/^function quotient\(\) \{\s+for \(;;\); +\s*\}$/);
  await keyboard.press("Escape");
  await tabTo(submit);
  await keyboard.press("Enter");
  await expect(verdict).toContainText("Testing: 0 of");
  await tabTo(button(judge, "Cancel"));
  await keyboard.press("Enter");
  await expect(verdict).toContainText("Cancelled");
  await expect(submit).toBeFocused();
  await button(judge, "Run").press("Enter");
  await button(judge, "Cancel").press("Enter");
  await expect(button(judge, "Run")).toBeFocused();

  const hostile = "<img src=x onerror=alert(1)></pre><script>alert(2)</script>";
  await write(`function quotient() {\n  console.log("${hostile}");\n  throw new Error("${hostile}");\n}`);
  await keyboard.press("ControlOrMeta+Enter");
  await expect(headlineIn(judge)).toContainText("Runtime error");
  await expect(verdict.locator(".output")).toContainText([hostile, hostile]);
  await expect(judge.locator(".cm-faulty")).toContainText("throw new Error");
  await keyboard.press("Escape");
  await tabTo(button(verdict, "Go to line 3"));
  await keyboard.press("Enter");
  await keyboard.type("// ");
  expect(await codeIn(judge)).toContain("\n  // throw");
  await expect(verdict).toContainText("before your last change");
  await expect(judge.locator(".cm-faulty")).toHaveCount(0);

  for (const [value, said] of [
    [`"${hostile}"`, [hostile, "must be of type number"]],
    ["0 / 0", ["not a number"]],
    ["0.3438", ["Print more digits"]],
  ]) {
    await write(`function quotient() { return ${value}; }`);
    await keyboard.press("ControlOrMeta+Enter");
    for (const text of said) await expect(verdict.locator("details[open]")).toContainText(text);
    await expect(judge.locator("img, script")).toHaveCount(0);
  }
  await keyboard.press("ControlOrMeta+a");
  await keyboard.press("Backspace");
  await keyboard.press("ControlOrMeta+Enter");
  await expect(verdict).toContainText("The editor is empty");

  await write(DIVISION);
  await keyboard.press("ControlOrMeta+Shift+Enter");
  await expect(headlineIn(judge)).toHaveText(/Accepted\s+All \d+ tests passed/);
  await link(page, "Compare with the lesson").press("Enter");
  await expect(page.locator("h2#code")).toBeInViewport();
  await page.goBack();
  await link(page, "Next problem: PerfectMemory").press("Enter");
  await expect(judge).toHaveAttribute("problem", "perfect-memory");
  await link(page, "Upsolve").press("Enter");
  await expect(page.locator(".posters h2", { hasText: "Solved" })).toHaveText(["ApproximateDivision ✓ Solved"]);
  await expect(page.getByText("Start here")).toHaveCount(0);
});

test.describe("on a phone, in Korean", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, colorScheme: "dark", locale: "ko" });

  test("each problem's starter runs and fails, and another language is judged", async ({ page, host }) => {
    const judge = judgeIn(page);
    const verdict = part(judge, "verdict");
    for (const id of IDS) {
      await page.goto(`${host.site}index.html#/${id}/solve`);
      await expect(judge).toHaveAttribute("problem", id);
      await button(judge, "편집기로 가기 ↓").tap();
      await expect(button(judge, "JavaScript")).toBeInViewport();
      // The choice carries over to the other problems.
      if (id === IDS[0]) await button(judge, "JavaScript").tap();
      await button(judge, "실행").tap();
      await expect(headlineIn(judge)).toBeInViewport();
      await expect(headlineIn(judge)).toContainText("틀렸습니다");
      // A picture that would only repeat the input is left out of the verdict.
      await expect(judge.getByRole("img")).toHaveCount(/division|guitar/.test(id) ? 2 : 1);
      expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
    }
    await judge.getByLabel("직접 입력").check();
    await judge.locator("[name=board]").fill("..........\n".repeat(10));
    await button(judge, "실행").tap();
    await expect(verdict.locator(".call pre")).toContainText(['".........."]']);
    const linesOf = (box) => box.clientHeight / Number.parseFloat(getComputedStyle(box).lineHeight);
    expect(await verdict.locator(".call pre").evaluate(linesOf)).toBeLessThan(12);
    for (const hint of [1, 2, 3, 4]) await button(judge, `힌트 보기 (${hint}/4)`).tap();
    await expect(link(judge, "해설 읽기")).toBeVisible();
    await expectClean(page);

    await open(page, host, "approximate-division");
    await button(judge, "그 외").tap();
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await button(judge, "입력 복사").tap();
    const [count, ...lines] = (await copied(page)).trim().split("\n");
    const quotient = new Function(`return ${DIVISION}`)();
    const answers = lines.map((line) => quotient(...line.split(" ").map(Number)));
    for (const [output, said] of [
      [answers.slice(1), `답이 모자랍니다 테스트 케이스는 ${count}개인데 출력된 값은 ${count - 1}개입니다`],
      [answers.with(3, -1), "틀렸습니다"],
      [answers.with(5, -1), "6번 테스트 케이스"],
      [answers, "맞았습니다"],
    ]) {
      await judge.getByLabel("출력을 여기에").fill(output.join("\n"));
      await part(judge, "submit").tap();
      await expect(verdict).toContainText(said);
    }
    await expectClean(page);
  });
});

test("a download that fails is explained, and so is a draft that cannot be kept", async ({ page, host }) => {
  const judge = judgeIn(page);
  const verdict = part(judge, "verdict");
  const refuse = (pattern) => {
    host.alter = (reply, path, missing) => {
      if (path.includes("toolchain")) return { ...reply, body: reply.body.subarray(0, 1000) };
      return pattern.test(path) ? missing : reply;
    };
  };
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  refuse(/\/host\.js/);
  await page.goto(`${host.site}embed.html#/approximate-division/solve`);
  await expect(judge.getByRole("alert")).toContainText("could not be downloaded");

  refuse(/\/judge_bg/);
  await page.reload();
  await expect(judge.getByRole("alert")).toContainText("could not be downloaded");
  refuse(/\/codemirror\.js/);
  await page.reload();
  await button(judge, "Python").click();
  const plain = judge.getByRole("textbox", { name: /Your \w+ code/ });
  await plain.fill("print(1)");
  await expect(judge.getByText("not keeping your draft")).toBeVisible();
  await button(judge, "Run").click();
  await expect(verdict).toContainText("The files that run Python could not be downloaded");
  await expect(plain).toHaveValue("print(1)");
  await button(verdict, "Use JavaScript").click();
  await plain.fill(DIVISION);
  await button(judge, "Run").click();
  await expect(headlineIn(judge)).toContainText("Samples passed");

  host.alter = (reply) => reply;
  const policy = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  await page.goto(host.publish(pageOf(`${SCRIPT}<upsolve-judge problem="guitar-chords"></upsolve-judge>`), policy));
  await button(judge, "JavaScript").click();
  await expect(judge.locator(".cm-scroller")).toHaveCSS("display", "flex");
  await button(judge, "Run").click();
  await expect(verdict).toContainText("this page does not allow one");
  await button(verdict, "Run it on your computer").click();
  await expect(button(judge, "Copy the tests")).toBeVisible();
});

test("the element keeps its promises in a post, where nothing of it loads until it is used", async ({ page, host }) => {
  const { judge: promised } = JSON.parse(readFileSync(join(root, "tests/promises/names.json"), "utf8"));
  const saved = JSON.parse(readFileSync(join(root, "tests/promises/saved.json"), "utf8"));
  const judge = judgeIn(page);
  const fetched = () =>
    host.requests.filter((path) => {
      const file = /assets\/.*\.js$/.exec(path)?.[0];
      const text = file ? readFileSync(join(dist, file), "utf8") : "";
      return /\/judge[-_]|toolchain/.test(path) || /cm-content|upsolve\.draft|new Worker/.test(text);
    });
  await page.goto(`${host.site}index.html#/little-squares`);
  await drawn(widgetIn(page));
  await page.evaluate((saved) => {
    for (const [key, record] of Object.entries(saved)) localStorage.setItem(key, JSON.stringify(record));
    localStorage.setItem("upsolve.progress.approximate-division", "null");
  }, saved);
  await page.goto(`${host.site}lessons/approximate-division.html`);
  await page.locator("[figure]").first().scrollIntoViewIfNeeded();
  await drawn(page.locator("[figure]").first());
  await page.goto(host.publish(pageOf(`${SCRIPT}<upsolve-little-squares></upsolve-little-squares>`)));
  await drawn(widgetIn(page));
  expect(fetched()).toEqual([]);

  await page.evaluate(() => document.body.insertAdjacentHTML("beforeend", '<upsolve-judge problem="perfect-memory">'));
  await expect(editorIn(judge)).toContainText("# A draft from the first release");
  expect(fetched().length).toBeGreaterThan(2);
  await expect(judge.getByText("Solved")).toBeVisible();
  await expect(part(judge, "hints").getByRole("listitem")).toHaveCount(2);
  await judge.getByLabel("My own input").check();
  await expect(judge.locator("[name=rows]")).toHaveValue("4");
  await expect(judge.locator("[name=cols]")).toHaveValue("13");
  for (const name of promised.parts) await expect(part(judge, name)).toBeVisible();
  const observed = await judge.evaluate(({ constructor: { observedAttributes } }) => observedAttributes);
  expect(observed).toEqual(expect.arrayContaining(promised.attributes));

  const [cancelled, report, heard] = await judge.evaluate(
    async (element, code) => {
      const heard = [];
      document.addEventListener("upsolve-verdict", ({ detail }) => heard.push(detail));
      element.setAttribute("problem", "approximate-division");
      element.setAttribute("hide", "statement hints");
      Object.assign(element, { code, language: "javascript" });
      const first = element.submit().catch(({ name }) => name);
      return [...(await Promise.all([first, element.submit()])), heard];
    },
    DIVISION.replace("t < b", "2 * t <= b"),
  );
  expect(cancelled).toBe("AbortError");
  expect(report).toMatchObject({ verdict: "wrong-answer", failure: { pitfall: "power-below" } });
  expect(heard).toEqual([report]);
  await expect(part(judge, "statement")).toBeHidden();
  await expect(link(judge, "See it solved")).toHaveAttribute(
    "href",
    /\/blog\/upsolve\/index\.html#\/approximate-division\?a=/,
  );

  // Another page's edit arrives here, so that the next key does not overwrite it.
  const second = await page.context().newPage();
  await second.goto(host.publish(pageOf("")));
  await second.evaluate(() =>
    localStorage.setItem("upsolve.draft.approximate-division.javascript", '{"version":1,"code":"// Elsewhere"}'),
  );
  await expect(editorIn(judge)).toHaveText("// Elsewhere");

  await judge.evaluate((element) => element.setAttribute("problem", "<b>sudoku"));
  await expect(judge.getByRole("alert")).toContainText("There is no problem “<b>sudoku”");
});

test("the result names the form, fits its advice to it, and blames nobody for a limit of ours", async ({
  page,
  host,
}) => {
  const judge = await open(page, host, "approximate-division");
  const verdict = part(judge, "verdict");
  const submit = (code) =>
    judge.evaluate((element, code) => Object.assign(element, { language: "javascript", code }).submit(), code);
  const READ = 'require("fs").readFileSync(0);';
  for (const [code, ...said] of [
    [READ, "printed nothing", "Judged as a program", /\d+ \d+ \d+\s+Expected/],
    [`${READ} console.log("Answer:", 1);`, "nothing else"],
    [`${READ} process.exit(3);`, "status other than 0"],
    ["function quotient() {}", "ends in a return", "Judged as a method"],
    ["function quotent() {}", "a function named quotient"],
    [DIVISION.replace("let t", 'if (b > 9000) require("vm"); let t'), /Not judged\s+[1-9]\d+ of \d+ tests passed/],
  ]) {
    await submit(code);
    for (const text of said) await expect(verdict).toContainText(text);
  }
  await page.reload();
  await expect(verdict).toContainText(/limit of our judge.*no module 'vm'.*Judged as a method/s);
  await expect(judge.getByText("Solved")).toHaveCount(0);
  await expectClean(page);
  await button(verdict, "Run it on your computer").click();
  const [name, text] = await downloaded(page, button(judge, "Download a Java starter"));
  expect([name, text]).toEqual(["ApproximateDivision.java", expect.stringContaining("double quotient(int a, int b")]);
});

test("a judge opens on a language that its host can run", async ({ page, host }) => {
  const heads = (route) => (route.request().method() === "HEAD" ? route.fulfill({ status: 404 }) : route.continue());
  await page.route("**/toolchain/*", heads);
  const judge = await open(page, host, "little-squares");
  await expect(part(judge, "verdict")).toContainText("The first run downloads C++");

  host.alter = (reply, path, missing) => (path.includes("/toolchain/") ? missing : reply);
  await page.reload();
  await expect(button(judge, "JavaScript")).toHaveAttribute("aria-pressed", "true");
  await button(judge, "C++20").click();
  await expect(part(judge, "verdict")).toContainText("C++ cannot run on this page");
});

test("the offline file judges JavaScript, and says that C++ is not there", async ({ page }) => {
  await page.goto(`${pathToFileURL(join(dist, "upsolve.html"))}#/approximate-division/solve`);
  const judge = judgeIn(page);
  await button(judge, "C++20").click();
  await expect(part(judge, "verdict")).toContainText("C++ cannot run on this page. The offline file leaves out");
  await button(judge, "Use JavaScript").click();
  await paste(editorIn(judge), DIVISION);
  await part(judge, "submit").click();
  await expect(headlineIn(judge)).toContainText("Accepted");
});
