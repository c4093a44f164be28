// Getting over a script that failed, which the browser never asks for again.

import { button, drawn, expect, MEMORY, part, stepOf, test, widgetIn, widgetsIn } from "./fixtures.js";

function refuse(host, pattern) {
  host.alter = (reply, path, missing) => (pattern.test(path) ? missing : reply);
}

/** The network is back, and the reader follows what the page offers. */
async function recover(host, page, within = page) {
  await expect(within.getByRole("alert").first()).toContainText("could not be downloaded");
  await expect(button(page, "Reload the page")).toHaveCount(0);
  host.alter = (reply) => reply;
  await button(within, "Try again").click();
  await Promise.all([page.waitForEvent("load"), button(within, "Reload the page").click()]);
}

test("Share in a post fails beside its button, and the reload keeps each widget's work once", async ({
  page,
  host,
  post,
}) => {
  refuse(host, /\/dialog\.js/);
  await drawn(await post(MEMORY + MEMORY));
  const [first, second] = [widgetsIn(page).first(), widgetsIn(page).nth(1)];
  await second.locator("[name=rows]").fill("6");
  await part(await drawn(second), "next").click();
  await button(second, "Share").click();
  const [alert, share] = [await second.getByRole("alert").boundingBox(), await button(second, "Share").boundingBox()];
  expect(Math.abs(alert.y - share.y - share.height)).toBeLessThan(30);
  await recover(host, page, second);
  await expect(second.locator("[name=rows]")).toHaveValue("6");
  expect(await stepOf(await drawn(second))).toBe(1);
  await expect(first.locator("[name=rows]")).toHaveValue("4");
  await button(second, "Share").click();
  await expect(page.getByRole("dialog")).toBeVisible();

  await page.reload();
  await expect(second.locator("[name=rows]")).toHaveValue("4");
});

test("the reload does not take upsolve.js from the browser's cache, since its build may have gone", async ({
  page,
  host,
  post,
}) => {
  host.alter = (reply, path, missing) =>
    path.endsWith("/dialog.js") ? missing : { ...reply, headers: { ...reply.headers, "cache-control": "max-age=600" } };
  const loads = () => host.requests.filter((path) => path.endsWith("/upsolve.js")).length;
  await drawn(await post(MEMORY));
  await page.reload();
  await button(await drawn(widgetIn(page)), "Share").click();
  expect(loads()).toBe(1);
  await recover(host, page);
  expect(loads()).toBeGreaterThan(1);
});

test("one press tries every widget again", async ({ page, host, post }) => {
  refuse(host, /\.wasm/);
  await post(MEMORY + MEMORY);
  await expect(page.getByRole("alert")).toHaveCount(2);
  host.alter = (reply) => reply;
  await button(page, "Try again").click();
  await expect(page.locator(".stage .scene")).toHaveCount(2);
});

test("the site recovers its own script and a problem's", async ({ page, host, visit }) => {
  refuse(host, /\/site\.js/);
  await visit("perfect-memory?rows=6");
  await expect(page.getByText("could not be downloaded")).toBeVisible();
  refuse(host, /\/perfect-memory\.js/);
  await page.reload();
  await recover(host, page);
  await expect((await drawn(widgetIn(page))).locator("[name=rows]")).toHaveValue("6");
});

test("a lesson recovers its figures", async ({ page, host }) => {
  refuse(host, /\/little-squares\.en\.js/);
  await page.goto(`${host.site}lessons/little-squares.html`);
  await recover(host, page, widgetIn(page));
  await expect(widgetIn(page).locator(".frame .scene:visible").first()).toBeVisible();
});

test("the judge recovers itself and a runner, with the draft", async ({ page, host, visit }) => {
  refuse(host, /\/host\.js/);
  await visit("perfect-memory/solve");
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  refuse(host, /\/runner\d*\.js/);
  await button(page, "Reload the page").click();
  await button(page, "JavaScript").click();
  await page.locator(".cm-content").fill("console.log('mine')");
  await recover(host, page);
  await expect(page.locator(".cm-content")).toHaveText("console.log('mine')");
  await button(page, "Run").click();
  await expect(part(page, "verdict")).toContainText("nothing to call");
});
