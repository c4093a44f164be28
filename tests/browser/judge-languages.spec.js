// C++, Python and JavaScript, really run. A compiler takes seconds to start, so each test asks much of one page.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { IDS, sampled } from "../support/data.js";
import { listingsIn, submitIn } from "../support/judge.js";
import { badPrograms, HABITS, HOSTILE, WITH_BODY } from "../support/solutions.js";
import { button, dist, expect, pageOf, part, SCRIPT, test } from "./fixtures.js";

// One at a time: Clang alone takes both cores.
test.describe.configure({ mode: "default", timeout: 600_000 });

const problem = "approximate-division";
const POST = pageOf(`${SCRIPT}<upsolve-judge problem="${problem}"></upsolve-judge>`);
const LIMITS = { cpp: 10_000, python: 30_000, javascript: 10_000 };
const ACCEPTED = { verdict: "accepted" };

/** These take many seconds on each of the largest tests. The benchmark submits them, and every other in both forms. */
const isSlow = ({ language, method, problem }) =>
  language === "python" && method === "editorial" && problem !== "approximate-division";

async function open(page, host, headers) {
  await page.goto(host.publish(POST, headers));
  await page.evaluate(() => customElements.whenDefined("upsolve-judge").then(() => {}));
  return (language, code) => page.evaluate(submitIn, { problem, language, code });
}

/** Runs in the page. The next timer of `limit` ms fires after a second and a half instead. */
function hasten(limit) {
  const original = setTimeout;
  window.setTimeout = (callback, delay, ...rest) => {
    if (delay === limit) window.setTimeout = original;
    return original(callback, delay === limit ? 1500 : delay, ...rest);
  };
}

for (const language of Object.keys(LIMITS)) {
  test(`${language}: bad code gets its verdict, and then good code is accepted`, async ({ page, host }) => {
    const submit = await open(page, host);
    const judge = page.locator("upsolve-judge");
    for (const [report, code] of badPrograms(language)) {
      await test.step(code.slice(0, 200), async () => {
        if (report.verdict === "time-limit") await page.evaluate(hasten, LIMITS[language]);
        expect(await submit(language, code)).toMatchObject(report);
        expect(await judge.evaluate((element, code) => element.code === code, code)).toBe(true);
        if (code.includes(HOSTILE)) await expect(part(judge, "verdict")).toContainText(`Error: ${HOSTILE}`);
        await expect(judge.locator("img")).toHaveCount(0);
      });
    }

    for (const code of HABITS[language]) expect(await submit(language, code), code).toMatchObject(ACCEPTED);
    const slip = HABITS[language][0].replace(/t < b|\(b - 1\)|log2\(b\)/, (right) => {
      return { "t < b": "t <= b", "(b - 1)": "b", "log2(b)": "log2(b + 1)" }[right];
    });
    const { verdict, failure } = await submit(language, slip);
    expect([verdict, failure.input, failure.got]).toEqual(["wrong-answer", { a: 1, b: 1, terms: 1 }, 0.5]);
    expect(failure.printed).toMatch(/^(debug|sum)/);

    const listings = language === "javascript" ? [] : listingsIn(language);
    // The Node tests run every listing natively. Here each problem is submitted once, in a method and form of its own.
    const ofProblem = (id, turn) =>
      sampled(
        listings.filter((listing) => listing.problem === id),
        4,
        turn,
      );
    for (const listing of IDS.flatMap(ofProblem)) {
      await test.step(`${listing.problem} by ${listing.method}, for ${listing.form}`, async () => {
        if (!isSlow(listing)) return expect(await page.evaluate(submitIn, listing)).toMatchObject(ACCEPTED);
        await judge.evaluate((element, { problem, language, code }) => {
          element.setAttribute("problem", problem);
          Object.assign(element, { language, code });
        }, listing);
        await button(judge, "Run").click();
        await expect(part(judge, "verdict")).toContainText("Samples passed", { timeout: 120_000 });
      });
    }
  });
}

test("code reaches neither the page nor what it has stored, and needs a worker", async ({ page, host }) => {
  const submit = await open(page, host);
  const look = `async function quotient() {
    const reach = (thing) => Promise.try(thing).then(() => "reached", () => "refused");
    const things = [() => document.title, () => localStorage.length, () => caches.keys(), () => indexedDB.open("x")];
    throw [origin, ...(await Promise.all(things.map(reach)))].join();
  }`;
  expect((await submit("javascript", look)).failure.fault.message).toBe("null,refused,refused,refused,refused");

  const strict = await open(page, host, { "content-security-policy": "script-src 'self' 'wasm-unsafe-eval'" });
  expect(await strict("javascript", look)).toEqual({ error: "worker-refused" });
  const noEval = await open(page, host, {
    "content-security-policy": "script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'; worker-src data:",
  });
  expect(await noEval("javascript", look)).toEqual({ error: "worker-refused" });
});

test("a download that is missing, cut short or damaged can be tried again, and is then kept", async ({
  page,
  host,
}) => {
  const sizes = readdirSync(join(dist, "toolchain")).map((file) => statSync(join(dist, "toolchain", file)).size);
  expect(Math.max(...sizes)).toBeLessThan(25 * 2 ** 20);

  // As on plain http.
  await page.addInitScript(() => Object.defineProperty(window, "caches", { value: undefined }));
  const submit = await open(page, host);
  const alter = (change) => {
    host.alter = (reply, path, missing) => (path.includes("/toolchain/") ? change(reply, missing) : reply);
  };
  const [code] = HABITS.python;
  alter((_, missing) => missing);
  expect(await submit("python", code)).toEqual({ error: "not-hosted" });
  alter((reply) => ({ ...reply, body: reply.body.subarray(0, reply.body.length / 2) }));
  expect(await submit("python", code)).toEqual({ error: "download-failed" });
  expect(await submit("cpp", HABITS.cpp[0])).toEqual({ error: "download-failed" });
  alter((reply) => ({ ...reply, body: reply.body.fill(0, 5000, 6000) }));
  expect(await submit("python", code)).toEqual({ error: "download-failed" });
  await expect(part(page.locator("upsolve-judge"), "verdict")).toContainText("could not be downloaded");

  alter((reply) => reply);
  const origin = WITH_BODY.python("import js\nraise Exception(js.constructor.constructor('return origin')())");
  expect((await submit("python", origin)).failure.fault.message).toBe("Exception: null");

  alter((_, missing) => missing);
  // Or else the last verdict would stand where the page says whether Python can run.
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await expect(part(page.locator("upsolve-judge"), "verdict")).toContainText("Run tries the samples");
  expect(await submit("python", code)).toMatchObject(ACCEPTED);
});
