// What a reader has done in a lesson outlasts a reload, Back, a change of language and a second tab.

import { onResume, Stored } from "../../app/records.js";
import { type Changes, changesIn } from "../../player/controller/store.js";
import { controllerOf } from "../../player/element/element.js";
import type { Position } from "../scroll.js";

const bookmarks = new Stored<Record<string, Position>>("sessionStorage", "upsolve.bookmarks", (all) => ({ ...all }));

export function figuresOnPage(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(".lesson :is([figure], [question])")];
}

/** A new edition may have another figure in this place, or the same one with another input. */
function keyOf(figure: Element, index: number): string {
  return [index, ...[...figure.attributes].map(({ name, value }) => `${name}=${value}`)].join(" ");
}

/** Keeps the figures of the lesson called `name` in step with storage, until `signal` ends that. */
export function keepFigures(name: string, signal: AbortSignal): void {
  const work = new Stored<Record<string, Changes>>("localStorage", `upsolve.lesson.${name}`, (all) => ({ ...all }));
  const figures = new Map(figuresOnPage().map((figure, index) => [keyOf(figure, index), figure]));
  let isRestoring = false;

  // As the reader's own changes, so that a reset still leads to what the author wrote.
  const restore = (isFirst = false): void => {
    const kept = work.load();
    isRestoring = true;
    for (const [key, figure] of figures) {
      const changes = changesIn(kept[key]);
      if (Object.entries(changes).every(([name, value]) => figure.getAttribute(name) === value)) continue;
      const controller = controllerOf(figure);
      if (isFirst) controller?.restore(changes);
      else controller?.set(changes);
    }
    isRestoring = false;
  };
  restore(true);
  onResume(restore, signal);
  addEventListener("storage", ({ key }) => key === work.key && restore(), { signal });

  for (const [key, figure] of figures) {
    const store = ({ detail }: CustomEvent<Changes>): void => {
      if (isRestoring) return;
      const kept = work.load();
      work.save({ ...kept, [key]: { ...kept[key], ...detail } });
    };
    figure.addEventListener("upsolve-change", store, { signal });
  }
}

/** Where the reader last left the lesson called `name`, in either language. */
export function loadBookmark(name: string): Position | undefined {
  return bookmarks.load()[name];
}

/** Returns whether another page will find it. */
export function saveBookmark(name: string, position: Position): boolean {
  return bookmarks.save({ ...bookmarks.load(), [name]: position });
}
