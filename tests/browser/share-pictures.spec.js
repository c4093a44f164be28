// The pictures that Share saves.

import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { chip, download, share, snippetIn } from "../support/share.js";
import { button, drawn, expect, part, test } from "./fixtures.js";

for (const [route, change] of [
  ["perfect-memory?seed=9", "moves=0.5.2"],
  // Its game is the explorer, in which the reader changes the input.
  ["approximate-division?seed=3", "terms=3"],
  ["guitar-chords?chord=E", "moves=0.2.2.1.0.3"],
  ["little-squares?opponent=friend", "moves=1.16"],
]) {
  test(`${route}: a game is pictured as it stands`, async ({ visit }) => {
    const pictures = [];
    for (const played of ["", `&${change}`]) {
      const dialog = await share(await visit(`${route}&view=play${played}`), "Picture");
      await expect(dialog.getByRole("img")).toBeVisible();
      await expect(dialog.getByRole("spinbutton")).toHaveCount(0);
      pictures.push(String(await download(dialog, "Save as SVG")));
      for (const kept of ["&view=play", played]) expect(await snippetIn(dialog)).toContain(kept);
      await button(dialog, "Close").click();
    }
    expect(pictures[0]).not.toBe(pictures[1]);
  });
}

test("one step is one frame, and a range past the end says so", async ({ visit }) => {
  const dialog = await share(await drawn(await visit("perfect-memory")), "Picture");
  const [from, to] = ["From step", "To step"].map((name) => dialog.getByRole("spinbutton", { name }));
  await to.fill("1");
  await expect(dialog.getByText("The GIF has 1 frame.", { exact: true })).toBeVisible();
  await expect(dialog).not.toContainText("There are only");
  await from.fill("30");
  await to.fill("40");
  await expect(dialog.getByText("There are only 21 steps")).toBeVisible();
  await chip(dialog, "table").click();
  await expect(dialog).not.toContainText("There are only");
  await button(dialog, "What is on screen").click();
  await to.fill("21");
  await from.fill("20");
  await expect(dialog).toContainText("The GIF has 2 frames.");
  await expect(dialog).not.toContainText("There are only");
});

/** The share of pixels that differ plainly between two RGBA pictures. */
function difference(one, other) {
  let count = 0;
  for (let at = 0; at < one.length; at += 4)
    count += [0, 1, 2].some((channel) => Math.abs(one[at + channel] - other[at + channel]) > 90);
  return count / (one.length / 4);
}

for (const route of [
  "perfect-memory?rows=50&cols=50&step=500000",
  "approximate-division?step=2&theme=dark",
  "guitar-chords?step=12",
  "little-squares?step=10",
]) {
  test(`${route}: the SVG stands alone, and the PNG is the same picture`, async ({ page, visit }) => {
    const dialog = await share(await drawn(await visit(route)), "Link");
    await dialog.getByRole("combobox", { name: "Language" }).selectOption("한국어");
    await expect(part(dialog, "narration")).toContainText("단계");
    const formula = await dialog.locator(".formula").textContent();
    await button(dialog, "Picture").click();
    await expect(dialog.getByRole("img")).toHaveAccessibleName(/니다/);
    const [svg, png] = [
      String(await download(dialog, "This step as SVG")),
      PNG.sync.read(await download(dialog, "This step as PNG")),
    ];
    expect(svg).not.toMatch(/var\(|href="(?!data:)/);
    const { text, shown } = await page.evaluate(
      async ([svg, width, height]) => {
        const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
        await image.decode();
        const canvas = Object.assign(document.createElement("canvas"), { width, height });
        canvas.getContext("2d").drawImage(image, 0, 0, width, height);
        return {
          text: new DOMParser().parseFromString(svg, "image/svg+xml").documentElement.textContent,
          shown: canvas.toDataURL(),
        };
      },
      [svg, png.width, png.height],
    );
    // The preview is narrower than the picture, and may set a long formula tighter.
    expect(text.replace(/\s/g, "")).toContain(formula.replace(/\s/g, ""));
    expect(text).toMatch(/니다\./);
    expect(png.width).toBe(1440);
    expect(png.data[4 * (png.width * 8 + 8)]).toBe(route.includes("dark") ? 0x16 : 0xff);
    const blank = png.data.map((_, at) => png.data[4 * (png.width * 8 + 8) + (at % 4)]);
    const apart = difference(png.data, PNG.sync.read(Buffer.from(shown.split(",")[1], "base64")).data);
    expect(apart).toBeLessThan(difference(png.data, blank) / 2);
  });
}

test("the GIF has a frame for each step, loops, and can be cancelled", async ({ page, visit }) => {
  const dialog = await share(await drawn(await visit("perfect-memory?rows=50&cols=50")), "Picture");
  await expect(dialog).toContainText(/The GIF has \d\d frames/);
  let downloads = 0;
  page.on("download", () => {
    downloads += 1;
  });
  await button(dialog, "The steps as GIF").click();
  await expect(dialog.locator("progress").first()).toBeVisible();
  await button(dialog, "Cancel").click();

  await dialog.getByRole("spinbutton", { name: "To step" }).fill("4");
  const gif = new GifReader(await download(dialog, "The steps as GIF"));
  const frames = [0, 1, 2, 3].map((frame) => {
    const pixels = new Uint8Array(4 * gif.width * gif.height);
    gif.decodeAndBlitFrameRGBA(frame, pixels);
    return pixels;
  });
  expect([downloads, gif.width, gif.numFrames(), gif.loopCount()]).toEqual([1, 1080, 4, 0]);
  // The foot of the caption's panel, whose colour must not flicker.
  const panel = 4 * (gif.width * (gif.height - 60) + gif.width / 2);
  for (const pixels of frames) expect([...pixels.subarray(panel, panel + 3)]).toEqual([0xf4, 0xf5, 0xf8]);
  expect(gif.frameInfo(0).delay).toBeGreaterThan(gif.frameInfo(2).delay);
  for (const frame of [1, 2, 3]) expect(difference(frames[frame - 1], frames[frame])).toBeGreaterThan(0.005);
  expect(await snippetIn(dialog)).toMatch(/^\[!\[.*\]\(perfect-memory\.gif\)\]\(http.*steps=0-3&lang=en\)$/);
});
