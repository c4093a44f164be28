import { isTooOld } from "../app/browser.js";
import { home } from "../app/home.js";
import { defineElements } from "../define.js";
import { keepOffline } from "./offline.js";
import { Playground } from "./site.js";
import { adoptPalette } from "./theme.js";

// In a browser that is too old, the page's own notice stays.
if (!isTooOld()) {
  adoptPalette();
  const folder = new URL(".", location.href).href;
  defineElements(folder, window.upsolveEarly);
  keepOffline(folder);
  home.isThisPage = true;
  new Playground(document.body);
}
