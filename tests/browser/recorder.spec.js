// "Your code": watching any program, and making a tests file.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expectClean } from "../support/axe.js";
import { button, copied, dist, drawn, expect, pageOf, part, paste, test } from "./fixtures.js";

const READ = 'const [a, b] = require("fs").readFileSync(0, "utf8").split(/\\s+/).map(Number);\n';
const POWERS = `${READ}const powers = [1];\nfor (let i = 1; i <= b; i++) powers[i] = powers[i - 1] * a;\nconsole.log(powers[b]);`;
const HOSTILE = "<img src=x onerror=alert(1)>";

const recorderIn = (page) => page.locator("upsolve-recorder");
const editorIn = (page) => page.locator(".cm-content");
const inputIn = (page) => page.getByRole("textbox", { name: "Input" });
const propertyOf = (page, name) => recorderIn(page).evaluate((element, name) => element[name], name);
const rowsIn = (page) => page.locator("tbody th");
const isOwnFile = (path) => /\/(recorder|lcs)\.js$/.test(path);

async function open(page, address) {
  await page.goto(`${address}#/record`);
  await button(page, "JavaScript").click();
}

function choose(page, files) {
  const chosen = Object.entries(files).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) }));
  return page.getByLabel("Choose files").setInputFiles(chosen);
}

async function saved(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save the tests file").click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

test("the home page leads to an example in each language, and nothing else downloads it", async ({
  page,
  host,
  visit,
}) => {
  await drawn(await visit("perfect-memory"));
  await page.getByRole("link", { name: "Solve", exact: true }).click();
  await expect(editorIn(page)).toBeVisible();
  await expect(page.getByRole("link", { name: "Your code" })).toHaveAttribute("href", "#/record");
  expect(host.requests.filter(isOwnFile)).toEqual([]);

  await page.getByRole("link", { name: "Upsolve" }).click();
  await expect(page.locator(".yours svg")).toBeVisible();
  expect(host.requests.filter(isOwnFile)).toHaveLength(1);
  const fetched = [];
  page.on("request", (request) => request.method() === "GET" && fetched.push(request.url()));
  await page.getByRole("link", { name: "Try it with your code" }).click();
  for (const tab of ["C++20", "Python", "JavaScript"]) {
    await button(page, tab).click();
    const lines = (await propertyOf(page, "code")).split("\n");
    const line = 1 + lines.findIndex((text) => text.includes("max("));
    await expect(part(page, "narration")).toContainText(`Line ${line} sets dp[6][5] = 3`);
  }
  await expect(button(page, "Submit")).toHaveCount(0);
  await expectClean(page);
  expect(fetched.filter((url) => url.includes("/toolchain/"))).toEqual([]);
});

test("pasted code is watched, and neither an example, Back nor a reload loses it", async ({ page, host }) => {
  await open(page, host.site);
  await paste(editorIn(page), POWERS);
  await inputIn(page).fill("3 4");
  await button(page, "Watch it run").click();
  await expect(page.locator(".scene")).toContainText("powers");
  await page.getByRole("slider").press("End");
  await expect(page.locator(".scene")).toContainText("81");
  await inputIn(page).fill("2 7");
  await expect(page.getByText("of an earlier input")).toBeVisible();
  await inputIn(page).press("ControlOrMeta+Enter");
  await expect(page.getByText("of an earlier input")).toHaveCount(0);

  await page.getByLabel("Examples").selectOption("Sieve of primes");
  await expect(page.locator(".scene")).toContainText("prime");
  await page.getByLabel("Examples").selectOption("Memoised recursion");
  await expect(page.locator(".scene")).toContainText("fib");
  await page.reload();
  await button(page, "Bring my code back").click();
  await button(page, "Bring my input back").click();
  await page.getByRole("link", { name: "Upsolve" }).click();
  await page.goBack();
  await expect(inputIn(page)).toHaveValue("2 7");
  expect(await propertyOf(page, "code")).toBe(POWERS);
});

test("a script sets its properties in any order before it has loaded, and records", async ({ page, host }) => {
  let arrive;
  const held = new Promise((resolve) => {
    arrive = resolve;
  });
  host.alter = (reply, path) => (path.endsWith("/recorder.js") ? held.then(() => reply) : reply);
  await page.goto(`${host.site}#/record`);
  const record = (given) =>
    recorderIn(page).evaluate(
      (element, given) =>
        Object.assign(element, given)
          .record()
          .catch(({ code }) => code),
      given,
    );
  const recorded = record({ input: "2 10\r\n", code: POWERS, language: "javascript" });
  await expect.poll(() => propertyOf(page, "input")).toBe("2 10\r\n");
  arrive();
  expect((await recorded).recording).toMatchObject({ code: POWERS, input: "2 10\n", output: "1024\n" });
  await expect(page.locator(".scene")).toContainText("powers");
  expect((await record({ code: "null.x", input: "" })).recording.ending.kind).toBe("crash");
  expect(await record({ code: "const = 1" })).toBe("compile-error");
  await expect(recorderIn(page)).toContainText("Compile error");
  expect(host.requests.filter((path) => path.endsWith(".wasm"))).toEqual([]);
});

test("Python is downloaded by the first run, and then the page stops saying that it will be", async ({
  page,
  host,
}) => {
  test.slow();
  await page.goto(`${host.site}#/record`);
  await button(page, "Python").click();
  await expect(page.getByText("The first run downloads Python")).toBeVisible();
  await inputIn(page).fill("HUMAN CHIMPANZEE");
  await button(page, "Watch it run").click();
  await expect(page.locator(".scene")).toContainText("Z", { timeout: 120_000 });
  await expect(page.getByText("The first run downloads")).toHaveCount(0);
});

test("the one-file copy records JavaScript with no network", async ({ page, context }) => {
  await context.setOffline(true);
  await page.goto(`${pathToFileURL(join(dist, "upsolve.html"))}#/record`);
  await expect(part(page, "narration")).toContainText("dp[6][5]");
  await inputIn(page).fill("HUMAN CHIMPANZEE");
  await button(page, "Watch it run").click();
  await expect(page.locator(".scene")).toContainText("Z");
  await button(page, "Python").click();
  await expect(recorderIn(page)).toContainText("Python cannot run on this page");
});

test("dropped files make a tests file, and its snippet is a judge on another origin", async ({
  page,
  host,
  other,
}, info) => {
  const files = {
    "10.in": "10 20",
    "10.ANS": Buffer.from("\ufeff30\r\n", "utf16le"),
    "2.IN": "\ufeff1 2 \r\n",
    "2.out": "3  \r\n",
    "Big.in": `5 5\r${HOSTILE}`,
    "big.out": "10",
  };
  mkdirSync(info.outputDir, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(info.outputPath(name), text);
  await open(page, host.site);
  const code = await propertyOf(page, "code");
  const { x, y } = await editorIn(page).boundingBox();
  const tools = await page.context().newCDPSession(page);
  const data = { items: [], files: Object.keys(files).map((name) => info.outputPath(name)), dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await tools.send("Input.dispatchDragEvent", { type, x: x + 50, y: y + 50, data });
  await expect(rowsIn(page)).toHaveText(["2", "10", "Big"]);
  expect(await propertyOf(page, "code")).toBe(code);

  await page.getByLabel("Name of the problem").fill('A + "B"');
  await page.getByLabel("Tolerance").fill("2");
  await expect(button(page, "Save the tests file")).toBeDisabled();
  await page.getByLabel("Tolerance").fill("1e-6");
  await page.reload();
  const { name, text } = await saved(page);
  expect(JSON.parse(text)).toEqual({
    version: 1,
    name: 'A + "B"',
    tolerance: 1e-6,
    tests: [
      { input: "1 2\n", output: "3\n" },
      { input: "10 20\n", output: "30\n" },
      { input: `5 5\n${HOSTILE}\n`, output: "10\n" },
    ],
  });
  await expect(page.locator("img")).toHaveCount(0);
  await expectClean(page);

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copy").click();
  host.alter = (reply) => ({ ...reply, headers: { ...reply.headers, "access-control-allow-origin": "*" } });
  other.pages.set(`/blog/posts/${name}`, { headers: { "content-type": "application/json" }, body: text });
  await page.goto(other.publish(pageOf(await copied(page))));
  const judge = page.locator("upsolve-judge");
  await expect(judge.getByText("Write your statement here.")).toBeVisible();
  const solution = { language: "javascript", code: `${READ}console.log(a + b)` };
  const report = await judge.evaluate((element, given) => Object.assign(element, given).submit(), solution);
  expect(report).toMatchObject({ verdict: "accepted", total: 3 });
});

test("a file that will not do is named, and costs no other", async ({ page, host }) => {
  await open(page, host.site);
  await button(page, "Make tests").click();
  await choose(page, {
    "1.in": "1",
    "1.out": "1",
    "2.in": "2",
    "3.out": "3",
    "4.in": "",
    "4.out": "4",
    "photo.in": Buffer.from([0x89, 0x50, 0, 0xff]),
    "huge.in": Buffer.alloc(2 ** 24 + 1, "1"),
    "tall.out": "1\n".repeat(200_001),
    "notes.txt": "",
  });
  await expect(rowsIn(page)).toHaveText(["1", "2", "3", "4"]);
  await expect(page.locator(".notice")).toHaveText([
    /empty.*: 4\.in/,
    /plain text.*: photo\.in/,
    /16 MB: huge\.in/,
    /200,000 lines: tall\.out/,
    /\.ans are tests: notes\.txt/,
    /Missing input: 3\.in\./,
    /Missing output: 2\.out\./,
  ]);
  await expect(button(page, "Save the tests file")).toBeDisabled();

  await choose(page, { "2.ans": "22", "2.out": "2", "1.in": "one", "1.out": "uno" });
  await expect(page.locator(".notice")).toContainText(["both are kept: 1.in", "for the same test: 2.ans"]);
  await button(page, "Remove test 3").click();
  await button(page, "Remove all").click();
  await button(page, "Undo").click();
  const { tests } = JSON.parse((await saved(page)).text);
  expect(tests.map(({ input, output }) => input + output)).toEqual(["1\n1\n", "one\nuno\n", "2\n22\n", "4\n"]);
});

test("the author's solution gives the outputs, or names the test that it fails on", async ({ page, host }) => {
  await open(page, host.site);
  await button(page, "Make tests").click();
  await choose(page, { "1.in": "1 1", "1.out": "from a file", "2.in": "2 30000" });
  await inputIn(page).fill("7 2");
  await button(page, "Add as a test").click();
  const solve = async (code, name = "Get outputs from my code") => {
    await paste(editorIn(page), READ + code);
    await button(page, name).click();
  };
  await solve("console.log(String(a).repeat(b));");
  await expect(page.getByText("gave the output of 2 tests")).toBeVisible();
  const { tests } = JSON.parse((await saved(page)).text);
  expect(tests.map(({ output }) => output)).toEqual(["from a file\n", `${"2".repeat(30_000)}\n`, "77\n"]);

  await solve('if (a === 7) throw new Error("seven"); console.log(a);', "Redo the outputs that my code gave");
  await expect(page.getByRole("alert")).toContainText("Runtime error. Your code stopped on test 3");
  await expect(button(page, "Save the tests file")).toBeDisabled();
});

test("tests that the browser will not keep say so, and can still be saved", async ({ page, host }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await open(page, host.site);
  await button(page, "Make tests").click();
  await choose(page, { "1.in": "1", "1.out": "2" });
  await expect(page.getByText("not keeping these tests")).toBeVisible();
  expect(JSON.parse((await saved(page)).text).tests).toHaveLength(1);
});
