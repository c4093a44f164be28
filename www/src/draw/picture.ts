// A sketch as live SVG. Shapes keep their elements, so CSS transitions do all the moving.

import { Directive, directive } from "lit-html/directive.js";
import { type Attributes, attributesOf, rounded, TAGS } from "./attributes.js";
import type { Shape, Sketch } from "./sketch.js";

const SVG = "http://www.w3.org/2000/svg";
/** Pictures that come faster than this, as in scrubbing, are shown without motion. */
const HURRIED_MS = 140;

interface Drawn {
  element: SVGElement;
  attributes: Attributes;
}

export class Picture extends Directive {
  readonly #svg = document.createElementNS(SVG, "svg");
  #drawn = new Map<string, Drawn>();
  #drawnAt = Infinity;
  #sketch: Sketch | undefined;

  /** Without a `description` the picture is decoration. */
  render(sketch: Sketch, description?: string): SVGElement {
    const svg = this.#svg;
    update(svg, {}, description ? { role: "img", "aria-label": description } : { "aria-hidden": "true" });
    if (sketch === this.#sketch) return svg;
    this.#sketch = sketch;
    const now = performance.now();
    const unhurried = now - this.#drawnAt > HURRIED_MS;
    this.#drawnAt = now;
    update(
      svg,
      {},
      { class: unhurried ? "picture moving" : "picture", viewBox: `0 0 ${sketch.width} ${sketch.height}` },
    );

    const before = this.#drawn;
    const keyed = new Map(sketch.shapes.map((shape) => [shape.kind + shape.key, shape]));
    for (const [key, { element }] of before) if (!keyed.has(key)) element.remove();
    this.#drawn = new Map();
    let next = svg.firstChild;
    for (const [key, shape] of keyed) {
      const drawn = draw(shape, before.get(key));
      // Moving an element cancels its transition, so only those out of order are moved.
      if (drawn.element === next) next = next.nextSibling;
      else svg.insertBefore(drawn.element, next);
      this.#drawn.set(key, drawn);
    }
    return svg;
  }
}

function draw(shape: Shape, old: Drawn | undefined): Drawn {
  const element = old?.element ?? document.createElementNS(SVG, TAGS[shape.kind]);
  // Colours come from the style sheet: a var() in each element's own attribute is far slower.
  const { fill: _fill, stroke: _stroke, ...plain } = attributesOf(shape, String);
  const attributes = {
    ...plain,
    "data-fill": shape.fill,
    "data-stroke": shape.stroke,
    "data-quantity": shape.quantity,
    "data-side": shape.side && (shape.side.isUp ? "up" : "down"),
  };
  update(element, old?.attributes ?? {}, attributes);
  element.style.transform = `translate(${rounded(shape.x)}px, ${rounded(shape.y)}px)`;
  if (shape.side) element.style.transformOrigin = `${rounded(shape.side.axis)}px 0`;
  if (shape.kind === "text" && element.textContent !== shape.text) element.textContent = shape.text;
  return { element, attributes };
}

function update(element: Element, old: Attributes, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === old[name]) continue;
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
}

export const picture = directive(Picture);
