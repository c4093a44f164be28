// upsolve.js, which a post includes. It imports nothing up front, so every download starts at once.

import { moduleFor, type Use } from "./core/choice.js";
import type * as Define from "./define.js";
import { isTooOld } from "./player/browser.js";
import { closeHole, defineNotices } from "./player/element/too-old.js";

const { define, shared, screens, ids: IDS, folder } = FILES;
const STARTED = Symbol.for("upsolve.started");
const page = globalThis as { [STARTED]?: Promise<void> };

function useOf(widget: Element): Use | undefined {
  if (widget.matches("[question]")) return undefined;
  if (widget.matches("[figure]")) return "figures";
  return widget.matches("[view=play],[view=draw],[expanded],[moves]") ? undefined : "steps";
}

async function start(): Promise<void> {
  const address = (file: string): string => new URL(file, import.meta.url).href;
  const fetchScript = (name: string): Promise<typeof Define> =>
    import(/* @vite-ignore */ address(`${folder}${name}.js`));

  const widgets = IDS.flatMap((id) =>
    [...document.querySelectorAll(`upsolve-${id}:not(:defined)`)].map((widget) => ({ id, widget })),
  );
  const name = moduleFor(widgets.map(({ id, widget }) => [id, useOf(widget)]));
  const early = widgets.length > 0 ? { name, response: fetch(address(`${folder}${name}_bg.wasm`)) } : undefined;
  const shown = widgets.flatMap(
    ({ widget }) => screens[widget.matches("[figure],[question]") ? "alone" : "playground"],
  );
  // Whatever fails here fails again where it is needed, and is reported there.
  Promise.allSettled([early?.response, ...[...shared, ...(early ? [`core-${name}`] : [])].map(fetchScript)]);
  const [{ defineElements }] = await Promise.all([fetchScript(define), ...shown.map(fetchScript)]);
  defineElements(address("."), early);
}

/** Leaves each widget's link or still picture. */
function giveUp(): void {
  document.querySelectorAll(IDS.map((id) => `upsolve-${id}`).join()).forEach(closeHole);
}

/** After a redeploy, a cached copy of this file names files that have gone. A fresh copy names the new ones. */
async function startAgain(): Promise<void> {
  const fresh = new URL(import.meta.url);
  if (fresh.searchParams.has("again")) return giveUp();
  fresh.searchParams.set("again", String(Date.now()));
  delete page[STARTED];
  await import(/* @vite-ignore */ fresh.href).catch(giveUp);
}

// A server may import this while rendering, and a page may include it twice.
if (typeof document === "object" && typeof customElements === "object") {
  page[STARTED] ??= isTooOld() ? Promise.resolve(defineNotices([...IDS, "judge"])) : start().catch(startAgain);
  await page[STARTED];
}
