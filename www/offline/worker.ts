// The service worker. It holds one whole build, and answers with it when the network does not.
//
// An author's own pages may share its folder, so it leaves alone every request that no route here names.

import { clientsClaim } from "workbox-core";
import { getCacheKeyForURL, matchPrecache, type PrecacheEntry, precache } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

declare const self: ServiceWorkerGlobalScope;
/** From tools/lib/offline.js. */
declare const FILES: PrecacheEntry[];

/** A bad network more often hangs than fails. */
const PATIENCE_MS = 2000;
const ASSETS = new URL("assets/", self.registration.scope).href;

/** The open pages that are known to be of this build. */
const pages = new Set<string>();

/** The file of this build that `url` names. Some hosts take ".html" off an address. */
function fileAt({ origin, pathname }: URL): string | undefined {
  return ["", "index.html", ".html"].map((end) => origin + pathname + end).find(getCacheKeyForURL);
}

async function keptAt(url: URL): Promise<Response | undefined> {
  const file = fileAt(url);
  return file ? matchPrecache(file) : undefined;
}

/** The server's page, if it comes in time and is not the one that is `kept`. */
async function changedPage(request: Request, kept: Response): Promise<Response | undefined> {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  try {
    const fresh = await fetch(request, { cache: "no-cache", signal: giveUp.signal });
    return fresh.status >= 500 || (await fresh.clone().text()) === (await kept.clone().text()) ? undefined : fresh;
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

precache(FILES);
// A tab of the old build may then miss a script, and offers a reload. Waiting would keep the old build for as long as any tab is open.
self.skipWaiting();
clientsClaim();

registerRoute(
  ({ request, url }) => request.mode === "navigate" && fileAt(url),
  async ({ request, url, event }) => {
    const kept = await keptAt(url);
    if (!kept) return fetch(request);
    const changed = await changedPage(request, kept);
    if (!changed) pages.add((event as FetchEvent).resultingClientId);
    return changed ?? kept;
  },
);

// The folder in assets/ is named for its build. Other files, such as upsolve.js, have the same name in every build.
registerRoute(
  ({ url, event }) => (url.href.startsWith(ASSETS) || pages.has((event as FetchEvent).clientId)) && fileAt(url),
  async ({ request, url }) => (await keptAt(url)) ?? fetch(request),
);
