/** Goes to a scroll position, or an id. A page grows as its parts arrive, so it holds on until the reader scrolls. */
export class ScrollKeeper {
  #target: number | string | undefined;
  /** How far it last got, and how tall the page was then. */
  #reached = { top: 0, height: 0 };

  constructor() {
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

  get position(): number {
    return typeof this.#target === "number" ? this.#target : scrollY;
  }

  restore(target: number | string): void {
    this.#target = target;
    if (typeof target === "number") scrollTo(0, target);
    else document.getElementById(target)?.scrollIntoView();
    this.#reached = { top: scrollY, height: document.body.offsetHeight };
  }
}
