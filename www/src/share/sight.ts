// A frame may be much taller than the screen, so its middle is no place for a dialog.

/** In pixels from the frame's top. */
export interface Sight {
  top: number;
  height: number;
}

export function isFramed(): boolean {
  return window.parent !== window;
}

/** Tells, once, which part of the frame is on the screen. Returns a function that calls it off. */
export function measureSight(tell: (sight: Sight) => void): () => void {
  const probe = document.createElement("div");
  probe.style.cssText = "all:initial;position:fixed;inset:0;pointer-events:none";
  // Only an observer may know what a page of another origin has scrolled to.
  const observer = new IntersectionObserver(([entry]) => {
    stop();
    const { top, height } = entry?.isIntersecting ? entry.intersectionRect : { top: 0, height: innerHeight };
    tell({ top, height });
  });
  const stop = (): void => {
    observer.disconnect();
    probe.remove();
  };
  document.documentElement.append(probe);
  observer.observe(probe);
  return stop;
}
