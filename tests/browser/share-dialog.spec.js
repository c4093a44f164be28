// The Share dialog keeps what its author chose, opens in sight, and pictures what is on screen.

import { chip, download, share, snippetIn } from "../support/share.js";
import { button, drawn, expect, MEMORY, pageOf, part, test, widgetIn } from "./fixtures.js";

const captionIn = (dialog) => dialog.getByRole("textbox", { name: /caption/ });

async function reopen(widget) {
  await button(widget, "Share").click();
  return widget.locator("dialog");
}

test("the caption, figure and range outlast closing, a new input, another page and a reload", async ({
  page,
  visit,
}) => {
  const widget = await drawn(await visit("approximate-division?a=2&b=5&terms=6"));
  const dialog = await share(widget, "Script");
  await chip(dialog, "pieces").click();
  await captionIn(dialog).fill("My words");
  await dialog.getByLabel("With step controls").check();
  await dialog.getByLabel("From step").fill("2");
  const steps = / steps="\d+-/.exec(await snippetIn(dialog))[0];
  const leavings = [
    () => widget.locator(".inputs input").first().fill("3"),
    () => visit("").then(() => page.goBack()),
    () => page.reload(),
  ];
  for (const leave of leavings) {
    await page.keyboard.press("Escape");
    await leave();
    await reopen(await drawn(widget));
    await expect(captionIn(dialog)).toHaveValue("My words");
    await expect(dialog.getByLabel("From step")).toHaveValue("2");
    await expect.poll(() => snippetIn(dialog)).toMatch(new RegExp(`a="3".*figure="pieces".*${steps}.*My words`));
  }
});

test("a link's own range wins over a remembered one, and a damaged record is passed over", async ({ page, visit }) => {
  const dialog = await share(await drawn(await visit("approximate-division?terms=6")), "Link");
  await dialog.getByLabel("From step").fill("2");
  await page.keyboard.press("Escape");
  const widget = await drawn(await visit("approximate-division?terms=6&steps=4-6"));
  expect(await snippetIn(await reopen(widget))).toContain("steps=4-6");
  await page.evaluate(() => {
    const damaged = { version: 1, kind: 3, figure: "x", ranges: { "": "x" }, hidden: 1, caption: {}, attributes: null };
    sessionStorage.setItem("upsolve.share.approximate-division", JSON.stringify(damaged));
  });
  await page.reload();
  expect(await snippetIn(await reopen(await drawn(widget)))).toContain("steps=4-6");
});

test("in a post, each widget keeps its own caption", async ({ page, post }) => {
  const first = await drawn(await post(MEMORY + MEMORY));
  await captionIn(await share(first, "Iframe")).fill("My words");
  await page.keyboard.press("Escape");
  const second = page.locator("body > upsolve-perfect-memory").last();
  await second.scrollIntoViewIfNeeded();
  await expect(captionIn(await share(second, "Iframe"))).toHaveValue("");
  await page.keyboard.press("Escape");
  await expect(captionIn(await reopen(first))).toHaveValue("My words");
});

test("a bad public address gives nothing to copy", async ({ visit }) => {
  const dialog = await share(await drawn(await visit("perfect-memory")), "Link");
  const address = dialog.getByRole("textbox", { name: /Public address/ });
  for (const text of ["", "my blog", "blog", "42", "https//a.org", "me@a.org", "a..org", "ftp://a.org", "http://"]) {
    await address.fill(text);
    await expect(address, text).toHaveAttribute("aria-invalid", "true");
    await expect(button(dialog, "Copy"), text).toHaveCount(0);
  }
  for (const kind of ["Picture", "Script", "Iframe"]) {
    await button(dialog, kind).click();
    await expect(button(dialog, "Copy")).toHaveCount(0);
  }
  await expect(dialog).toContainText("Correct Upsolve’s public address");
  for (const [text, isPrivate] of [
    ["http://wiki/", true],
    ["localhost:8080", true],
    ["한글.kr/upsolve", false],
  ]) {
    await address.fill(text);
    await expect(button(dialog, "Copy")).toBeVisible();
    await expect(dialog.getByText("readers cannot reach")).toHaveCount(Number(isPrivate));
  }
});

for (const [width, frame] of [
  [360, 900],
  [1280, 3000],
]) {
  test(`at ${width} px it opens in sight in a frame of ${frame} px, and the post stays still`, async ({
    page,
    host,
    other,
  }) => {
    await page.setViewportSize({ width, height: 640 });
    const iframe = `<iframe src="${host.site}embed.html#/perfect-memory" width="100%" height="${frame}"></iframe>`;
    await page.goto(other.publish(pageOf(`<p style="height:500px"></p>${iframe}<p style="height:900px"></p>`)));
    const widget = widgetIn(page.frameLocator("iframe"));
    for (const top of [400, 540]) {
      await page.evaluate((top) => scrollTo(0, top), top);
      const dialog = await reopen(await drawn(widget));
      await expect(dialog).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => scrollY)).toBe(top);
      await button(dialog, "Close").click();
    }
  });
}

test("a picture has the marks and values that are on screen, and no word of pressing", async ({ page, visit }) => {
  const svgOf = async (route) => {
    const dialog = await share(await visit(`little-squares?board=...%23/..%23%23/..../....&${route}`), "Picture");
    await expect(dialog.getByRole("img")).toBeVisible();
    const svg = String(await download(dialog, "Save as SVG"));
    await page.keyboard.press("Escape");
    return svg;
  };
  expect(await svgOf("view=play&marks=")).not.toBe(await svgOf("view=play"));
  const drawing = await svgOf("view=draw");
  expect(drawing).toContain("Grundy");
  expect(drawing).not.toContain("Press");
});

test("a live figure still says what to press", async ({ post }) => {
  const figure = await drawn(await post('<upsolve-little-squares figure="strips"></upsolve-little-squares>'));
  await expect(part(figure, "narration")).toContainText("Grundy value. Press a cell");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("no menu of the dialog cuts its words", async ({ page, visit }) => {
    for (const lang of ["en", "ko"]) {
      const widget = await drawn(await visit(`perfect-memory?lang=${lang}`));
      await button(widget, /^(Share|공유)$/).click();
      for (const tab of [0, 1, 2, 3]) {
        await widget.locator(".share-top .switcher button").nth(tab).click();
        for (const width of [320, 390, 1280]) {
          await page.setViewportSize({ width, height: 640 });
          const lacks = await widget.locator(".choices select").evaluateAll((menus) =>
            menus.map((menu) => {
              const { width } = menu.getBoundingClientRect();
              menu.style.width = "max-content";
              const lack = menu.getBoundingClientRect().width - width;
              menu.style.width = "";
              return lack;
            }),
          );
          expect(Math.max(...lacks), `${lang}, tab ${tab}, ${width} px`).toBeLessThan(1);
        }
      }
      await page.keyboard.press("Escape");
    }
  });
});
