// Loading in someone else's page: one test for each way in which that is known to break.

import { pathToFileURL } from "node:url";
import { emptyBoard, IDS } from "../support/data.js";
import { button, dist, drawn, expect, MEMORY, pageOf, part, stepOf, test, widgetIn, widgetsIn } from "./fixtures.js";

const ANSWER = "12.392984793";
const LONG_JOB = `<upsolve-little-squares board="${emptyBoard(2, 11)}" method="editorial"></upsolve-little-squares>`;
const FIGURE = '<upsolve-little-squares figure="xor" steps="all"></upsolve-little-squares>';
const works = (widget) => expect(part(widget, "answer")).toHaveText(ANSWER);
const csp = (policy) => ({ headers: { "content-security-policy": policy } });

test("a strict CSP with Trusted Types", async ({ page, post }) => {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) =>
      window.violations.push(`${event.violatedDirective} ${event.sample}`),
    );
  });
  const others = IDS.map(
    (id) =>
      `<upsolve-${id} view="play"></upsolve-${id}><upsolve-${id} expanded listing="cpp" step="9"></upsolve-${id}>`,
  );
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";
  const widget = await post(MEMORY + LONG_JOB + others.join("") + FIGURE, csp(policy));
  await works(widget);
  await expect(page.locator(".widget .stage .scene")).toHaveCount(10);
  await drawn(widgetsIn(page).last());
  await expect(page.locator(".game:not(:has(> .notice))")).toHaveCount(4);
  await expect(part(widget, "answer")).toHaveCSS("font-weight", "650");
  await button(widget, "Share").click();
  await button(widget, "Picture").click();
  await Promise.all([page.waitForEvent("download"), button(widget, "This step as PNG").click()]);
  expect(await page.evaluate(() => window.violations)).toEqual([]);
});

test("a CSP without wasm-unsafe-eval", async ({ post }) => {
  const widget = await post(MEMORY, csp("script-src 'self'"));
  await expect(widget.getByRole("alert")).toContainText("'wasm-unsafe-eval'");
});

test("a browser too old for the wasm", async ({ page, post }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await expect((await post(MEMORY)).getByRole("alert")).toContainText("too old");
});

test("wasm served as application/octet-stream", async ({ host, post }) => {
  host.alter = (reply, path) =>
    path.endsWith(".wasm") ? { ...reply, headers: { "content-type": "application/octet-stream" } } : reply;
  await works(await post(MEMORY));
});

test("the script on another origin", async ({ page, host, other }) => {
  await page.goto(
    host.publish(pageOf(`<script type="module" src="${other.site}upsolve.js"></script>${MEMORY}${LONG_JOB}`)),
  );
  await works(widgetIn(page));
  await drawn(widgetsIn(page).last());
  expect(host.requests.filter((path) => /\.(js|wasm)$/.test(path))).toEqual([]);
});

test("from disk", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const file = pathToFileURL(`${dist}/upsolve.html`).href;
  await page.goto(`${file}#/perfect-memory?rows=4&cols=4&lang=ko`);
  await works(widgetIn(page));
  await button(page, "소스 코드").click();
  await expect(page.locator("pre code")).toBeVisible();
  await button(page, "해 보기").click();
  await expect(page.locator(".game:not(:has(> .notice))")).toBeVisible();
  await button(page, "풀이").click();
  await button(page, "공유").click();
  await expect(page.getByRole("dialog")).toContainText("독자는 열 수 없습니다");
  await button(page, "그림").click();
  await Promise.all([page.waitForEvent("download"), button(page, "여러 단계를 GIF로").click()]);
  expect(requests.filter((url) => !url.startsWith(file) && !url.startsWith("blob:"))).toEqual([]);

  await page.goto(pathToFileURL(`${dist}/index.html`).href);
  await expect(page.getByRole("link", { name: "upsolve.html" })).toBeVisible();
});

for (const [fault, spoil] of [
  ["missing", (_, missing) => missing],
  ["cut off", (reply) => ({ ...reply, body: reply.body.subarray(0, 9000) })],
]) {
  test(`under /blog/, with the wasm ${fault}`, async ({ host, post }) => {
    host.alter = (reply, path, missing) => (path.endsWith(".wasm") ? spoil(reply, missing) : reply);
    const widget = await post(MEMORY);
    await expect(widget.getByRole("alert")).toContainText("could not be downloaded");
    host.alter = (reply) => reply;
    await button(widget, "Try again").click();
    await works(widget);
  });
}

test("a part that is fetched later and fails says so, and the rest goes on working", async ({ host, post }) => {
  host.alter = (reply, path, missing) => (path.endsWith("/dialog.js") ? missing : reply);
  const widget = await drawn(await post(MEMORY));
  await button(widget, "Share").click();
  await expect(widget.getByRole("alert")).toContainText("could not be downloaded");
  await part(widget, "next").click();
  expect(await stepOf(widget)).toBe(1);
});

test("imported during server rendering", async () => {
  await expect(import(pathToFileURL(`${dist}/upsolve.js`).href)).resolves.toBeDefined();
  await expect(import("upsolve/elements")).resolves.toBeDefined();
});

test("the script included twice, and from two places", async ({ post }) => {
  const again = ["/blog/upsolve/upsolve.js?2", "/copy/upsolve.js", "/copy/elements.js"].map(
    (src) => `<script type="module" src="${src}"></script>`,
  );
  await works(await post(again.join("") + MEMORY));
});

test("in an iframe", async ({ page, host, other }) => {
  const frame = `<iframe src="${other.site}embed.html#/perfect-memory?rows=4&amp;cols=4" width="700" height="300"></iframe>`;
  const dark = "<style>html { color-scheme: dark }</style>";
  await page.goto(host.publish(pageOf(frame, dark)));
  const widget = widgetIn(page.frameLocator("iframe").first());
  await part(await drawn(widget), "next").click();
  expect(await stepOf(widget)).toBe(1);

  await page.addScriptTag({ url: `${other.site}upsolve-frame.js` });
  const height = () =>
    page
      .locator("iframe")
      .first()
      .evaluate((frame) => frame.clientHeight);
  // The details arrive in parts, so both heights are read afresh each time.
  const fits = () => expect.poll(async () => (await height()) - Math.ceil((await widget.boundingBox()).height)).toBe(0);
  await fits();
  await widget.locator("summary").first().click();
  await expect(widget.locator(".details .picture").first()).toBeVisible();
  await fits();
  await widget.locator("summary").first().click();
  await fits();

  const fitted = await height();
  const stranger = other.publish(
    "<script>parent.postMessage({ upsolveHeight: 77 }, '*'); parent.postMessage('sent', '*')</script>",
  );
  await page.evaluate(
    (src) =>
      new Promise((resolve) => {
        addEventListener("message", ({ data }) => data === "sent" && resolve());
        postMessage({ upsolveHeight: 66 }, "*");
        document.body.append(Object.assign(document.createElement("iframe"), { src }));
      }),
    stranger,
  );
  expect(await height()).toBe(fitted);
});

for (const file of ["embed.html", "index.html"]) {
  test(`${file} in a sandbox that allows only scripts`, async ({ page, host, other }) => {
    const source = `${other.site}${file}#/perfect-memory?rows=4&amp;cols=4`;
    await page.goto(
      host.publish(pageOf(`<iframe sandbox="allow-scripts" src="${source}" width="1200" height="700"></iframe>`)),
    );
    const widget = widgetIn(page.frameLocator("iframe"));
    await works(widget);
    await part(widget, "next").click();
    await button(widget, "Share").click();
    const dialog = widget.locator("dialog");
    await dialog.getByRole("textbox", { name: /Public address/ }).fill("example.com");
    await button(dialog, "Copy").click();
    await expect(button(dialog, /^Copy/)).toHaveAttribute("data-notice", /Selected/);
    const selected = await dialog
      .locator("textarea")
      .first()
      .evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd));
    expect(selected).toMatch(/^https:\/\/example.com\/index.html#.*step=1&lang=en$/);
  });
}
