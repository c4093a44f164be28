// Answer, step, play and export on every page, for any driver that can open a page and run a script.

import assert from "node:assert/strict";

const JOURNEYS = [
  ["perfect-memory", "cols", "2", "2.6666666667", ".play .scene button"],
  ["approximate-division", "terms", "2", "0.34375", ".game h2 + .push button"],
  ["guitar-chords", "chord", "C", "3", ".play button.target[aria-pressed=false]"],
  ["little-squares", "board", "../../../..", "second", ".play button.target"],
];

/** Runs in the page. */
async function journey([id, field, text, answer, move]) {
  const until = async (what, found) => {
    for (let tries = 0; tries < 500 && !found(); tries += 1) await new Promise((resolve) => setTimeout(resolve, 50));
    if (!found()) throw new Error(`${id}: never saw ${what}`);
    return found();
  };
  const widget = await until("the widget", () => document.querySelector(`upsolve-${id}`));
  const get = (selector) => until(selector, () => widget.shadowRoot?.querySelector(selector));
  const labelled = (label) =>
    [...widget.shadowRoot.querySelectorAll("button")].find(
      (button) => button.textContent.trim() === label && button.ariaDisabled !== "true",
    );
  const press = async (label) => (await until(label, () => labelled(label))).click();

  await get(".scene text");
  widget.shadowRoot.querySelector(".unfold")?.click();
  Object.assign(await get(`[name=${field}]`), { value: text }).dispatchEvent(new Event("input"));
  await until(answer, () => widget.shadowRoot.querySelector("[part=answer]").textContent === answer);
  await get(".stage[aria-busy=false] .scene text");
  (await get("[part=next]")).click();
  await until("step 1", () => widget.step === 1 && location.hash.includes("step=1"));
  const svgBox = await get(".scene svg");
  // A wide layout shows the scene a tenth larger than it was drawn.
  const height = svgBox.getBoundingClientRect().height / (widget.shadowRoot.querySelector(".wide") ? 1.1 : 1);

  const files = [];
  URL.createObjectURL = (file) => String(files.push(file));
  HTMLAnchorElement.prototype.click = () => {};
  await press("Share");
  await press("Picture");
  Object.assign(await get("dialog .range label + label input"), { value: "2" }).dispatchEvent(new Event("input"));
  for (const [index, label] of ["This step as PNG", "This step as SVG", "The steps as GIF"].entries()) {
    await press(label);
    await until(label, () => files[index]);
  }
  const widths = await Promise.all([files[0], files[2]].map(async (file) => (await createImageBitmap(file)).width));
  const svg = new DOMParser().parseFromString(await files[1].text(), "image/svg+xml").documentElement.localName;
  await press("Close");

  await press("Play");
  (await get(move)).click();
  await until("a move", () => /moves=|seed=/.test(location.hash));
  return { height: Math.round(height / 20) * 20, widths, svg };
}

/** Runs in the page. */
async function countPictures(count) {
  const drawn = () =>
    [...document.querySelectorAll("*")].filter((element) => element.shadowRoot?.querySelector(".scene .picture > *"))
      .length;
  for (let tries = 0; tries < 500 && drawn() < count; tries += 1) {
    // A figure draws once it is near the screen.
    scrollTo(0, (tries % 20) * innerHeight);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  return drawn();
}

export async function mainPath(site, open, evaluate) {
  for (const [path, count] of [
    ["index.html", 5],
    ["post.html", 5],
    ["embed.html#/guitar-chords", 1],
    ["upsolve.html", 5],
  ]) {
    await open(site + path);
    assert.equal(await evaluate(`(${countPictures})(${count})`), count, path);
  }
  for (const row of JOURNEYS) {
    await open(`${site}index.html?${row[0]}#/${row[0]}?lang=en`);
    assert.deepEqual(await evaluate(`(${journey})(${JSON.stringify(row)})`), {
      height: 380,
      widths: [1440, 1080],
      svg: "svg",
    });
  }
}
