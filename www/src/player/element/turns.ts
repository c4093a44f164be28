// Widgets that are out of sight take turns, one to a task, so that a page of fifty never freezes.

/** Each waiting widget, and what it does in its turn. */
const waiting = new Map<Element, () => void>();
let isRunning = false;

/** How long widgets that have just come into sight may work in one task. */
const SHARED_MS = 8;
let deadline = 0;

/** Whether one more widget may work at once, without waiting for its turn. */
export function hasTime(): boolean {
  if (!deadline) {
    deadline = performance.now() + SHARED_MS;
    setTimeout(() => {
      deadline = 0;
    });
  }
  return performance.now() < deadline;
}

/** How many pixels `element` is from the screen. */
export function distanceOf(element: Element): number {
  const { top, bottom, width } = element.getBoundingClientRect();
  return width ? Math.max(0, -bottom, top - innerHeight) : Infinity;
}

function take(element: Element): void {
  const work = waiting.get(element);
  waiting.delete(element);
  work?.();
}

function next(): void {
  const [element] = [...waiting.keys()].sort((one, other) => distanceOf(one) - distanceOf(other));
  // Before the work, so that one widget's fault cannot stop the rest.
  isRunning = waiting.size > 1;
  if (isRunning) setTimeout(next);
  if (element) take(element);
}

function takeAll(): void {
  [...waiting.keys()].forEach(take);
}

export function awaitTurn(element: Element, work: () => void): void {
  waiting.set(element, work);
  if (!isRunning) setTimeout(next);
  isRunning = true;
  addEventListener("beforeprint", takeAll);
}
