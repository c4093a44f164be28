import "../player/modes/all.js";
import { load } from "../core/instance.js";
import { defineElements } from "../define.js";
import { isTooOld } from "../player/browser.js";
import { home } from "../player/home.js";
import { Playground } from "./site.js";
import { adoptPalette } from "./theme.js";

// In a browser that is too old, the page's own notice stays.
if (!isTooOld()) {
  loadPreloadedCore();
  adoptPalette();
  defineElements(new URL(".", location.href).href);
  home.isThisPage = true;
  new Playground(document.body);
}

/** Takes up the module that ahead.ts has asked for. */
function loadPreloadedCore(): void {
  const link = document.querySelector<HTMLLinkElement>("link[as=fetch]");
  // A sandboxed frame has no origin, and so could not read the reply.
  if (!link || origin === "null") return;
  // WebKit uses a preloaded file only for a request like this one, and would otherwise fetch it twice.
  const response = fetch(link.href, { credentials: "include", mode: "no-cors" });
  // The widgets wait on the same load, and show its failure.
  load(link.title, response).catch(() => {});
}
