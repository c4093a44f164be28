// A page draws each scene as it is, and has room for it. scenes.test.js checks the scenes themselves.

import { figures, picture } from "../../dist/pictures.js";
import { IDS, isThorough, METHODS, spreadOf, WALKED } from "../support/data.js";
import { relationsIn } from "../support/formula.js";
import { FAMILIES, widthOf } from "../support/legible.js";
import { useWideFont } from "../support/reader.js";
import { button, drawn, expect, part, test, widgetsIn } from "./fixtures.js";

const MOST_STEPS = isThorough ? 40 : 16;

/** An input that suits every figure. */
const SUITED = {
  "perfect-memory": { rows: 2, cols: 3 },
  "approximate-division": { a: 2, b: 5, terms: 6 },
  "guitar-chords": { strings: "E A D G B E", chord: "Am" },
  "little-squares": { board: "../.." },
};

/** Runs in the page: the shapes of the SVG file `still` that the live picture lacks, and its scale and labels. */
function compare(element, still) {
  const svg = element.shadowRoot.querySelector(".scene .picture");
  const NAMES = ["width", "height", "d", "font-size", "font-weight", "text-anchor"];
  const shapeOf = (node, place) =>
    [node.tagName, place.match(/-?[\d.]+/g), NAMES.map((name) => node.getAttribute(name)), node.textContent].join();
  const live = new Set([...svg.children].map((node) => shapeOf(node, node.style.transform)));
  const file = [...new DOMParser().parseFromString(still, "image/svg+xml").querySelectorAll("[transform]")];
  // Or else each letter's width may be rounded to a whole pixel.
  svg.style.textRendering = "geometricPrecision";
  return {
    count: file.length,
    missing: file.map((node) => shapeOf(node, node.getAttribute("transform"))).filter((shape) => !live.has(shape)),
    scale: svg.getBoundingClientRect().width / svg.viewBox.baseVal.width,
    labels: [...svg.querySelectorAll("text")].map((node) => ({
      text: node.textContent,
      size: Number(node.getAttribute("font-size")),
      isBold: node.hasAttribute("font-weight"),
      width: node.getComputedTextLength(),
    })),
  };
}

for (const id of IDS) {
  test(`${id}: every picture has its sketch's shapes at full size, and text as wide as it is measured`, async ({
    page,
    post,
  }) => {
    const shown = [
      ...METHODS.map((method) => ({ method, step: "last" })),
      ...figures(id).map((figure) => ({ figure })),
    ];
    const tags = shown.map((options) => {
      const attributes = Object.entries({ ...SUITED[id], ...options }).map(([name, value]) => `${name}="${value}"`);
      return `<upsolve-${id} ${attributes.join(" ")}></upsolve-${id}>`;
    });
    for (const [window, lang, family] of [
      [320, "ko", FAMILIES[0]],
      [760, "en", FAMILIES[1]],
    ]) {
      await page.setViewportSize({ width: window, height: 800 });
      await post(`<div lang="${lang}" style="--upsolve-font: ${family}">${tags.join("")}</div>`);
      for (const [index, options] of shown.entries()) {
        const where = `${JSON.stringify(options)} at ${window} px`;
        const widget = widgetsIn(page).nth(index);
        await drawn(widget.locator(`.frame[lang=${lang}]`));
        // The page's margins take 16 px, and a walk-through's frame takes more.
        const width = options.figure ? Math.min(720, window - 16) : { 320: 282, 760: 702 }[window];
        const file = await picture(id, SUITED[id], { ...options, lang, width });
        const { count, missing, scale, labels } = await widget.evaluate(compare, file);
        expect(count, where).toBeGreaterThan(0);
        expect(missing, where).toEqual([]);
        expect(scale, where).toBeCloseTo(1, 2);
        // Only on Linux is Chromium sure to have the fonts.
        if (process.platform !== "linux") continue;
        const mismeasured = labels.filter((label) => Math.abs(widthOf(label, family) - label.width) > 0.5);
        expect(mismeasured, where).toEqual([]);
      }
    }
  });
}

/** Runs in the page: goes to each of `steps`, and reports what is shown. It measures nothing, so it needs no layout. */
async function read(element, steps) {
  const $ = (selector) => element.shadowRoot.querySelector(selector);
  const shapeOf = (shape) =>
    [...shape.attributes].map(({ name, value }) => `${name}=${value}`).sort() + shape.textContent;
  const looks = [];
  for (const step of steps) {
    element.step = step;
    await Promise.resolve();
    looks.push({
      step,
      picture: [...$(".scene svg").children].map(shapeOf).join("\n"),
      description: $(".scene svg").getAttribute("aria-label"),
      why: $(".narration p").textContent.replace($(".narration .unseen").textContent, ""),
      formula: $(".formula").textContent,
      isLit: $(".current") !== null,
    });
  }
  return looks;
}

/** Runs in the page: goes to each of `steps`, and reports how it fits. */
async function measure(element, steps) {
  const $ = (selector) => element.shadowRoot.querySelector(selector);
  const looks = [];
  for (const step of steps) {
    element.step = step;
    await Promise.resolve();
    const [stage, scene] = [".stage", ".scene"].map((selector) => $(selector).getBoundingClientRect());
    looks.push({
      step,
      length: $(".narration").textContent.length - $(".narration .unseen").textContent.length,
      controlsAt: $(".controls").getBoundingClientRect().top + scrollY,
      overflow: Math.max(
        $(".narration").scrollHeight - $(".narration").clientHeight,
        document.documentElement.scrollWidth - innerWidth,
        scene.width - stage.width,
        scene.height - stage.height,
      ),
      drawnAt: [$(".scene svg").viewBox.baseVal.width, Math.round(scene.width)],
    });
  }
  return looks;
}

/** Runs in the page: where a step's sentence is too tall, at the least width for each height of its box. */
async function tooTallAt(element, steps) {
  const [main, box] = [".main", ".narration"].map((selector) => element.shadowRoot.querySelector(selector));
  const faults = [];
  for (const step of steps) {
    element.step = step;
    await Promise.resolve();
    for (const em of [21, 23, 28, 37, 52]) {
      main.style.width = `${em}em`;
      if (box.scrollHeight > box.clientHeight + 1) faults.push(`step ${step} at ${em} em: ${box.textContent}`);
    }
    main.style.width = "";
  }
  return faults;
}

const stepsOf = async (widget) => spreadOf(await widget.evaluate((element) => element.stepCount), MOST_STEPS);

for (const id of IDS) {
  for (const method of METHODS) {
    test(`${id} by ${method}: the page is the same from either side, with its words and its lit lines`, async ({
      post,
    }) => {
      const widget = await drawn(await post(`<upsolve-${id} method="${method}" listing="python"></upsolve-${id}>`));
      await expect(widget.locator("code")).toBeVisible();
      const steps = await stepsOf(widget);
      const forwards = await widget.evaluate(read, steps);
      await button(widget, "C++").click();
      expect((await widget.evaluate(read, steps.toReversed())).toReversed()).toEqual(forwards);
      const wrong = forwards.filter(({ formula, why, description, picture, isLit }) => {
        const isBroken = /undefined|NaN|Infinity|[⟦⟧]/.test(formula + why + description + picture);
        return isBroken || relationsIn(formula).includes(false) || why.length < 25 || !description || !isLit;
      });
      expect(wrong).toEqual([]);
      expect(
        forwards
          .at(-1)
          .formula.split(/ [=≈→] /)
          .at(-1),
      ).toBe(await part(widget, "answer").textContent());
    });

    test(`${id} by ${method}: at 320 px nothing overflows and the controls stay put`, async ({ page, visit }) => {
      await useWideFont(page);
      await page.setViewportSize({ width: 320, height: 700 });
      for (const lang of ["en", "ko"]) {
        const widget = await visit(`${id}?method=${method}&lang=${lang}&hide=details`);
        await expect(widget.locator(".frame")).toHaveAttribute("lang", lang);
        await drawn(widget);
        for (const input of WALKED[id]) {
          const where = `${JSON.stringify(input)} in ${lang}`;
          await widget.evaluate(
            (element, [all, input]) => {
              for (const name of all.flatMap(Object.keys)) element.removeAttribute(name);
              for (const [name, value] of Object.entries(input)) element.setAttribute(name, value);
            },
            [WALKED[id], input],
          );
          const looks = await widget.evaluate(measure, await stepsOf(await drawn(widget)));
          expect(
            looks.filter(({ overflow }) => overflow > 1),
            where,
          ).toEqual([]);
          // The width that scenes.test.js finds it legible at, and not scaled.
          expect(new Set(looks.flatMap(({ drawnAt }) => drawnAt)), where).toEqual(new Set([300]));
          expect(new Set(looks.map(({ controlsAt }) => controlsAt)).size, where).toBe(1);
          const longest = looks.toSorted((one, other) => other.length - one.length).map(({ step }) => step);
          expect(await widget.evaluate(tooTallAt, longest.slice(0, 3)), where).toEqual([]);
        }
      }
    });
  }
}
