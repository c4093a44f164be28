// Reloading the page without losing what the reader has done in its widgets. The judge's drafts are always stored.

import { home } from "../../app/home.js";
import { Stored } from "../../app/records.js";
import type { Controller } from "../controller/controller.js";
import { attributeNames } from "../controller/settings.js";
import { type Changes, changesIn } from "../controller/store.js";

const PATIENCE_MS = 2000;

const kept = new Stored<Record<string, Changes>>("sessionStorage", "upsolve.reload", (all) => ({ ...all }));
const connected = new Set<Controller>();
const keys = new WeakMap<Controller, string>();
/** How many widgets have been written in each way. */
const counts = new Map<string, number>();

/** The same after a reload, unless the author has changed the widget. */
function keyOf({ definition, attributes }: Controller): string {
  const written = JSON.stringify([location.pathname, location.search, definition.id, attributes]);
  const count = counts.get(written) ?? 0;
  counts.set(written, count + 1);
  return `${count} ${written}`;
}

function workIn({ definition, attributes }: Controller): Changes {
  return Object.fromEntries(attributeNames(definition).map((name) => [name, attributes[name] ?? null]));
}

function restore(controller: Controller, key: string): void {
  const { [key]: work, ...rest } = kept.load();
  if (!work) return;
  kept.save(rest);
  controller.restore(changesIn(work));
}

/** Gives a widget what it had before `reloadPage`, and counts it as on the page until `signal` ends that. */
export function keepOverReload(controller: Controller, signal: AbortSignal): void {
  // The playground's widgets are in its address.
  if (home.isThisPage) return;
  connected.add(controller);
  signal.addEventListener("abort", () => connected.delete(controller));
  if (keys.has(controller)) return;
  const key = keyOf(controller);
  keys.set(controller, key);
  // A lesson first reads its figures as they were written.
  queueMicrotask(() => restore(controller, key));
}

/** A reload asks the server only for the page, and a cached upsolve.js may name a build that has gone. */
async function refreshLoader(): Promise<void> {
  const options = { cache: "reload", signal: AbortSignal.timeout(PATIENCE_MS) } as const;
  if (home.address && !home.isThisPage) await (await fetch(`${home.address}upsolve.js`, options)).blob();
}

export async function reloadPage(): Promise<void> {
  await refreshLoader().catch(() => {});
  const work = [...connected].filter(({ isChanged }) => isChanged).map((one) => [keys.get(one), workIn(one)]);
  const isLost = work.length > 0 && !kept.save(Object.fromEntries(work));
  if (isLost) addEventListener("beforeunload", (event) => event.preventDefault(), { once: true });
  location.reload();
}
