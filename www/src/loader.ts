// upsolve.js, which a post includes. It imports nothing up front, so every download starts at once.

import { isTooOld } from "./app/browser.js";
import { prefetch } from "./app/prefetch.js";
import type * as Player from "./define.js";
import { languageAround } from "./player/element/page.js";
import { defineNotices } from "./player/element/too-old.js";

const STARTED = Symbol.for("upsolve.started");
const page = globalThis as { [STARTED]?: Promise<void> };

const address = (path: string): URL => new URL(path, import.meta.url);

async function startPlayer(): Promise<void> {
  const player: Promise<typeof Player> = import(/* @vite-ignore */ address(`${ASSETS}player.js`).href);
  const shown = PROBLEM_IDS.flatMap((id) =>
    [...document.querySelectorAll(`upsolve-${id}:not(:defined)`)].map((widget) => ({
      id,
      language: languageAround(widget),
    })),
  );
  const early = prefetch(address(ASSETS), shown);
  (await player).defineElements(address(".").href, early);
}

function needsPlayer(): boolean {
  const waiting = document.querySelectorAll(":not(:defined, upsolve-replay, upsolve-cue)");
  return [...waiting].some(({ localName }) => localName.startsWith("upsolve-"));
}

/** A post that has only replays takes one small script, and the player only if a widget joins them. */
async function start(): Promise<void> {
  if (needsPlayer() || !document.querySelector("upsolve-replay")) return startPlayer();
  await import(/* @vite-ignore */ address(`${ASSETS}upsolve-replay.js`).href);
  if (needsPlayer()) return startPlayer();
  const additions = new MutationObserver(() => {
    if (!needsPlayer()) return;
    additions.disconnect();
    startPlayer().catch(startAgain);
  });
  additions.observe(document, { childList: true, subtree: true });
}

/**
 * After a redeploy, a cached copy of this file names files that have gone. A fresh copy names the new ones.
 * If that fails too, each widget's link or still picture stays.
 */
async function startAgain(): Promise<void> {
  const fresh = new URL(import.meta.url);
  if (fresh.searchParams.has("again")) return;
  fresh.searchParams.set("again", String(Date.now()));
  delete page[STARTED];
  await import(/* @vite-ignore */ fresh.href).catch(() => {});
}

// A server may import this while rendering, and a page may include it twice.
if (typeof document === "object" && typeof customElements === "object") {
  page[STARTED] ??= isTooOld()
    ? Promise.resolve(defineNotices([...PROBLEM_IDS, "judge", "replay"]))
    : start().catch(startAgain);
  await page[STARTED];
}
