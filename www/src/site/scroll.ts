import { goToPlace, type Place, placeAmong } from "./place.js";

/** In pixels, or in a text. */
export type Position = number | Place;

/** Goes to a position, or an id. A page grows as its parts arrive, so it holds on until the reader scrolls. */
export class ScrollKeeper {
  #target: Position | string | undefined;
  /** How far it last got, and how tall the page was then. */
  #reached = { top: 0, height: 0 };

  /** `landmarks` is a selector. On a page that has some, positions are measured by them. */
  constructor(private readonly landmarks: string) {
    new ResizeObserver(() => this.#target !== undefined && this.restore(this.#target)).observe(document.body);
    const release = (): void => {
      this.#target = undefined;
    };
    // Its own scroll is reported a frame late, and a page that changes height scrolls by itself.
    addEventListener("scroll", () => {
      const { top, height } = this.#reached;
      if (Math.abs(scrollY - top) > 2 && document.body.offsetHeight === height) release();
    });
    for (const type of ["pointerdown", "keydown", "wheel"])
      addEventListener(type, release, { capture: true, passive: true });
  }

  get position(): Position {
    if (this.#target !== undefined && typeof this.#target !== "string") return this.#target;
    return (scrollY > 0 && placeAmong(this.#found)) || scrollY;
  }

  get #found(): Element[] {
    return [...document.querySelectorAll(this.landmarks)];
  }

  restore(target: Position | string): void {
    this.#target = target;
    if (typeof target === "number") scrollTo(0, target);
    else if (typeof target === "string") document.getElementById(target)?.scrollIntoView();
    else goToPlace(this.#found, target);
    this.#reached = { top: scrollY, height: document.body.offsetHeight };
  }
}
