// The picture comes first: what a reader sees without scrolling, and that it stays where it is.

import { IDS, sampled } from "../support/data.js";
import { expectAllInSight, field, PHONE, unfold, useTool, useWideFont } from "../support/reader.js";
import { button, drawn, expect, pageOf, part, pointIn, stepOf, swipe, test, widgetIn } from "./fixtures.js";

const scrollOf = (page) => page.evaluate(() => Math.round(scrollY));
const LAPTOP = { viewport: { width: 1280, height: 720 } };

for (const device of [LAPTOP, PHONE]) {
  test.describe(`at ${device.viewport.width} × ${device.viewport.height}`, () => {
    test.use(device);

    for (const isWide of [false, true]) {
      test(`every problem is whole on the first screen${isWide ? ", in a wide font" : ""}`, async ({ page, visit }) => {
        if (isWide) await useWideFont(page);
        for (const lang of ["en", "ko"]) {
          for (const id of sampled(IDS, 2, Number(lang === "ko") + Number(isWide))) {
            const widget = await visit(`${id}?lang=${lang}`);
            await expect(widget.locator(".frame")).toHaveAttribute("lang", lang);
            await expectAllInSight(await drawn(widget), `${id} in ${lang}`);
            await part(widget, "last").click();
            await expectAllInSight(widget, `${id} in ${lang}, on the last step`);
            expect(await scrollOf(page)).toBe(0);
          }
        }
      });
    }
  });
}

test.describe("at 360 × 640", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test("the input, the answer, the picture, its sentence and the step controls are in sight", async ({
    page,
    visit,
  }) => {
    await useWideFont(page);
    for (const id of IDS) await expectAllInSight(await drawn(await visit(id)), id, [".transport", ".track"]);
  });
});

test("the examples can be stepped through by arrow keys, and their menu is never cut", async ({ page, host }) => {
  await useWideFont(page);
  await page.goto(`${host.site}embed.html#/perfect-memory`);
  const widget = await drawn(widgetIn(page));
  const examples = widget.getByRole("combobox", { name: "Examples" });
  const spare = (menu) => {
    const { width } = menu.getBoundingClientRect();
    const whole = Object.assign(document.createElement("select"), { style: "position:absolute;width:auto" });
    whole.append(new Option(menu.options[0].text));
    menu.after(whole);
    const needed = whole.getBoundingClientRect().width;
    whole.remove();
    return width - needed;
  };
  for (const width of [600, 700, 800, 1280]) {
    await page.setViewportSize({ width, height: 720 });
    await expect.poll(() => examples.evaluate(spare), `at ${width} px`).toBeGreaterThanOrEqual(0);
  }
  await examples.focus();
  for (const cols of ["4", "2", "3", "4", "13"]) {
    await page.keyboard.press("ArrowDown");
    await expect(widget.locator("[name=cols]")).toHaveValue(cols);
  }
});

test.describe("at 360 × 720", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 720 } });

  test("the rooms and all the controls are in sight, and a fraction or a shape needs no detour", async ({
    page,
    visit,
  }) => {
    const rooms = page.getByRole("navigation", { name: "This problem’s pages" }).getByRole("link");
    for (const id of ["little-squares", "approximate-division"]) {
      await expectAllInSight(await drawn(await visit(id)), id);
      await expect(rooms.filter({ visible: true })).toHaveText(["Lesson", "Playground", "Solve"]);
    }
    const widget = await unfold(widgetIn(page));
    await field(widget, "a").selectText();
    await page.keyboard.type("3/7");
    await expect(widget.locator(".understood")).toHaveText("Read as: 3 / 7 with 6 terms");
    await page.keyboard.press("Tab");
    await expect(page).toHaveURL(/a=3&b=7&terms=6/);

    await button(page, "Menu").tap();
    await page.getByRole("link", { name: "GuitarChords" }).tap();
    await button(await drawn(widgetIn(page)), "Play").tap();
    const shape = widgetIn(page).locator(".diagrams button").first();
    await shape.evaluate((element) => element.scrollIntoView({ block: "end" }));
    await shape.tap();
    await expect(shape).toHaveAttribute("aria-pressed", "true");
    for (const finger of await widgetIn(page).locator(".scene [aria-pressed=true]").all())
      await expect(finger).toBeInViewport();
  });
});

/** Runs in the page: how far the answer's text goes past its own box or the window. */
function overhang(output) {
  const text = document.createRange();
  text.selectNodeContents(output);
  const [{ left, right }, box] = [text.getBoundingClientRect(), output.parentElement.getBoundingClientRect()];
  return Math.max(box.left - left, right - box.right, -left, right - innerWidth);
}

for (const [route, answer] of [
  ["perfect-memory", "5.9238095238"],
  ["approximate-division?a=22&b=7&terms=4", "3.1420898438"],
]) {
  test(`${route}: the whole answer fits in a wide font, on the page, in Present and in an iframe`, async ({
    page,
    host,
    visit,
  }) => {
    const expectWhole = async (within) => {
      const output = part(within, "answer");
      for (const width of [320, 390, 600, 1000, 1280]) {
        await page.setViewportSize({ width, height: 720 });
        await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
        await expect(output).toHaveText(answer);
        await expect(output).toHaveCSS("font-family", /^"DejaVu Sans"$/);
        await expect.poll(() => output.evaluate(overhang), `at ${width} px`).toBeLessThan(0.5);
      }
    };
    await useWideFont(page);
    // A window that has the whole screen cannot be resized.
    await page.addInitScript(() => delete Element.prototype.requestFullscreen);
    await expectWhole(await drawn(await visit(route)));
    await useTool(page, "Present");
    await expectWhole(page.locator("[presenting]"));
    await page.goto(host.publish(pageOf(`<iframe src="${host.site}embed.html#/${route}" width="100%" height="700">`)));
    await expectWhole(page.frameLocator("iframe"));
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);
  const HEAD = '<meta name="viewport" content="width=device-width">';
  const PROSE = "<p>A paragraph of the post, which is long enough to take a few lines on a phone.</p>".repeat(16);

  for (const kind of ["element", "iframe"]) {
    test(`tapping Play or Explain in a post's ${kind} leaves the page still`, async ({ page, host, post }) => {
      for (const [index, id] of IDS.entries()) {
        const embed = `<iframe src="${host.site}embed.html#/${id}" width="100%" height="700" frameborder="0"></iframe>
          <script async src="${host.site}upsolve-frame.js"></script>`;
        await post(PROSE + (kind === "iframe" ? embed : `<upsolve-${id}></upsolve-${id}>`) + PROSE, { head: HEAD });
        const widget = widgetIn(kind === "iframe" ? page.frameLocator("iframe") : page);
        await button(widget, "Play").scrollIntoViewIfNeeded();
        await drawn(widget);
        // The tabs are at the very top of the window, with the rest scrolled off, or well down it.
        const { y } = await button(widget, "Play").boundingBox();
        await page.evaluate((by) => scrollBy(0, by), y - (index % 2 ? 4 : 400));
        const place = async () => [await scrollOf(page), await widget.locator(".tabs .switcher").boundingBox()];
        const before = await place();
        for (const [tab, shown] of [
          ["Play", ".game button"],
          ["Explain", ".stage .picture"],
        ]) {
          const box = await button(widget, tab).boundingBox();
          await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
          await expect(widget.locator(shown).first()).toBeVisible();
          // A frame is resized a moment after its content.
          await page.waitForTimeout(150);
          expect(await place(), `${tab} in ${id}`).toEqual(before);
        }
      }
    });
  }

  test("a swipe up from the step slider scrolls, and a tap or a drag along it steps", async ({ page, visit }) => {
    const widget = await drawn(await visit("perfect-memory?step=2"));
    const slider = widget.getByRole("slider", { name: "Step" });
    // Far from the thumb, and on it.
    for (const across of [0.8, 0.14]) {
      const [from, before] = [await pointIn(slider, across), await scrollOf(page)];
      await swipe(page, from, { x: from.x + 5, y: from.y - 120 });
      await expect.poll(() => scrollOf(page)).toBeGreaterThan(before + 60);
      expect([await stepOf(widget), await slider.inputValue()]).toEqual([2, "2"]);
    }

    const last = (await widget.evaluate((element) => element.stepCount)) - 1;
    await swipe(page, await pointIn(slider, 0.14), await pointIn(slider, 1));
    await expect.poll(() => stepOf(widget)).toBe(last);
    await slider.tap();
    await expect.poll(() => stepOf(widget)).toBe(last / 2);
  });
});

/** Runs in the page: the colours of a listing, and the lines that cannot be read or scrolled to. */
function readListing(pre) {
  const box = pre.getBoundingClientRect();
  const frame = pre.closest(".frame").getBoundingClientRect();
  const colourOf = (selector) => getComputedStyle(pre.querySelector(selector)).color;
  const text = document.createRange();
  const clipped = [...pre.querySelectorAll("code > span")].filter((line) => {
    text.selectNodeContents(line);
    const { left, bottom } = text.getBoundingClientRect();
    return line.scrollWidth > pre.clientWidth || left < box.left || bottom - box.top > pre.scrollHeight;
  });
  return {
    colours: new Set(["code", ".keyword", ".literal", ".comment"].map(colourOf)).size,
    clipped: clipped.map((line) => line.textContent),
    overflow: Math.max(0, pre.scrollWidth - pre.clientWidth, box.right - frame.right, box.bottom - frame.bottom),
    scrolls: getComputedStyle(pre).overflowY,
  };
}

for (const width of [320, 1280]) {
  test(`at ${width} px every listing opens on a press, coloured and never clipped`, async ({ page, visit }) => {
    await page.setViewportSize({ width, height: 720 });
    for (const id of IDS) {
      const widget = await drawn(await visit(id));
      const listing = widget.locator("pre");
      await expect(listing).toHaveCount(0);
      await button(widget, "Code").click();
      // Opening the code shows some of it, without a scroll.
      await expect(listing).toBeInViewport();
      for (const method of ["editorial", "fast"]) {
        await widget.evaluate((element, method) => element.setAttribute("method", method), method);
        for (const language of ["Python", "C++"]) {
          await button(widget, language).click();
          expect(await listing.evaluate(readListing), `${id}, ${method}, ${language}`).toEqual({
            colours: 4,
            clipped: [],
            overflow: 0,
            scrolls: "auto",
          });
        }
      }
      if (width > 1000) await expectAllInSight(await drawn(widget), id);
    }
  });
}

for (const id of IDS) {
  test(`${id}: hide works in Play`, async ({ post }) => {
    const widget = await post(`<upsolve-${id} view="play"></upsolve-${id}>`);
    const parts = {
      inputs: widget.locator("[part=inputs]"),
      answer: widget.locator("[part=answer]"),
      modes: button(widget, "Explain"),
      share: button(widget, "Share"),
      controls: widget.locator(".game [data-part=controls]"),
      narration: widget.locator(".game [data-part=narration]"),
    };
    const shown = async () => {
      const counts = await Promise.all(Object.values(parts).map((part) => part.filter({ visible: true }).count()));
      return Object.keys(parts).filter((_, index) => counts[index] > 0);
    };
    const names = Object.keys(parts);
    await expect.poll(shown).toEqual(names);
    for (const hidden of [...names.map((name) => [name]), names]) {
      await widget.evaluate((element, hide) => element.setAttribute("hide", hide), hidden.join(" "));
      await expect.poll(shown).toEqual(names.filter((name) => !hidden.includes(name)));
    }
    // The game itself is left.
    await expect(widget.locator(".game :is(button, input, .picture)").filter({ visible: true }).first()).toBeVisible();
  });
}
