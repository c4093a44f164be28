import { isTooOld } from "../app/browser.js";
import { home } from "../app/home.js";
import { defineElements } from "../define.js";
import { Playground } from "./site.js";
import { adoptPalette } from "./theme.js";

// In a browser that is too old, the page's own notice stays.
if (!isTooOld()) {
  adoptPalette();
  defineElements(new URL(".", location.href).href, window.upsolveEarly);
  home.isThisPage = true;
  new Playground(document.body);
}
