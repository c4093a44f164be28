// The elements' own interface.

import { button, drawn, expect, part, stepOf, test, widgetsIn } from "./fixtures.js";

const set = (widget, attributes) =>
  widget.evaluate((element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  }, attributes);

test("properties and events follow the attributes", async ({ page, post }) => {
  await page.addInitScript(() => {
    window.heard = [];
    addEventListener("upsolve-result", ({ detail }) => window.heard.push(`result ${detail.answer}`));
    addEventListener("upsolve-step", ({ detail }) => window.heard.push(`step ${detail.step}/${detail.stepCount}`));
    addEventListener("upsolve-error", ({ detail }) => window.heard.push(`error ${detail.code} ${detail.field}`));
  });
  const early = "<script>document.querySelector('upsolve-approximate-division').step = 3</script>";
  const widget = await drawn(
    await post(`<upsolve-approximate-division a="2" b="5" terms="2"></upsolve-approximate-division>${early}`),
  );
  const read = await widget.evaluate((element) => {
    element.step = 99;
    return [element.step, element.stepCount, element.result.input];
  });
  expect(read).toEqual([8, 9, { a: 2, b: 5, terms: 2 }]);
  await set(widget, { b: "0" });
  expect(await widget.evaluate((element) => [element.result, element.stepCount])).toEqual([undefined, 0]);
  await expect(widget.getByRole("alert")).toBeVisible();
  await set(widget, { b: "8", method: "fast", step: "1" });
  expect(await page.evaluate(() => window.heard)).toEqual([
    "result 0.34375",
    "step 3/9",
    "step 8/9",
    "error too-small b",
    "result 0.25",
    "step 1/6",
  ]);
});

test("a script can go to the last step as soon as there is a result", async ({ page, post }) => {
  await page.addInitScript(() => {
    // Each look at the clock takes this long, so that the first slice is never enough.
    let now = 0;
    performance.now = () => (now += 0.2);
    addEventListener("upsolve-result", ({ target }) => {
      target.step = target.stepCount - 1;
    });
  });
  const widget = await post("<upsolve-guitar-chords></upsolve-guitar-chords>");
  await expect(part(widget, "narration")).toContainText("no fingering needs fewer");
});

test("a range keeps the steps inside it, and each panel can be hidden", async ({ post }) => {
  const widget = await drawn(
    await post('<upsolve-little-squares steps="3-5" listing="python"></upsolve-little-squares>'),
  );
  expect(await stepOf(widget)).toBe(3);
  await expect(part(widget, "previous")).toBeDisabled();
  await part(widget, "last").click();
  expect(await stepOf(widget)).toBe(5);
  for (const panel of ["inputs", "answer", "code", "narration", "controls", "details"]) {
    await expect(part(widget, panel)).toBeVisible();
    await set(widget, { hide: panel });
    await expect(part(widget, panel)).toHaveCount(0);
  }
  await set(widget, { hide: "modes, share" });
  await expect(widget.locator(".modes button")).toHaveText(["Code"]);
  await set(widget, { hide: "modes, share code" });
  await expect(widget.locator(".modes")).toBeHidden();
});

test("a host styles it through parts and custom properties", async ({ post }) => {
  const head =
    "<style>body { --upsolve-blue: rgb(1, 2, 3); --upsolve-font-size: 20px } ::part(narration) { color: rgb(4, 5, 6) }</style>";
  const widget = await drawn(await post('<upsolve-guitar-chords step="last"></upsolve-guitar-chords>', { head }));
  await expect(part(widget, "answer")).toHaveCSS("color", "rgb(1, 2, 3)");
  await expect(part(widget, "answer")).toHaveCSS("font-size", "40px");
  await expect(widget.locator('rect[data-quantity="frets"]').first()).toHaveCSS("fill", "rgb(1, 2, 3)");
  await expect(part(widget, "narration")).toHaveCSS("color", "rgb(4, 5, 6)");
});

test("a widget of another problem that arrives later works beside the first", async ({ page, post }) => {
  const first = await drawn(await post("<upsolve-perfect-memory></upsolve-perfect-memory>"));
  await page.evaluate(() => document.body.append(document.createElement("upsolve-little-squares")));
  await drawn(widgetsIn(page).last());
  await part(first, "last").click();
  await expect(part(first, "narration")).toContainText("5.9238095238");
});

test("the example post's figures all show what its text says", async ({ page, host }) => {
  await page.goto(`${host.site}post.html`);
  for (const figure of await page.locator("[figure]").all()) {
    await figure.scrollIntoViewIfNeeded();
    await drawn(figure);
  }
  await expect(page.locator(".figure .picture")).toHaveCount(5);
  await expect(page.getByRole("alert")).toHaveCount(0);
  const resultOf = (selector) => page.locator(selector).evaluate((figure) => figure.result);
  expect((await resultOf("[figure=board]")).answer).toBe("first");
  expect([(await resultOf("#nim")).strips, (await resultOf("#sum")).strips]).toEqual([
    [3, 1],
    [2, 1],
  ]);
  await button(page, "three").click();
  expect((await resultOf("#nim")).strips.filter((value) => value > 0)).toHaveLength(3);
  await button(page, "Two equal strips").click();
  expect(await resultOf("#sum")).toMatchObject({ strips: [2, 2], xor: 0 });
});
