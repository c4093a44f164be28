// Starts the service worker, www/offline/worker.ts. Where there can be none, the site needs its network.

import { downloadsOver } from "../app/effects.js";

async function register(script: URL): Promise<void> {
  // Its downloads must not slow the page's own.
  await downloadsOver();
  const known = await navigator.serviceWorker.getRegistration(script);
  // A folder has only one, and an author who shares this folder may have their own.
  const isTaken = known?.scope === new URL(".", script).href && known.active && known.active.scriptURL !== script.href;
  if (!isTaken) await navigator.serviceWorker.register(script);
}

/** `folder` is the site's address. */
export function keepOffline(folder: string): void {
  // In a frame, this is part of someone's post.
  if (ONE_FILE || top !== self) return;
  const start = (): unknown => register(new URL(SERVICE_WORKER, folder)).catch(() => {});
  // If the network fails half way, it goes on with the files that it lacks.
  for (const type of ["load", "online"]) addEventListener(type, start);
}
