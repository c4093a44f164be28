import { load } from "../core/instance.js";
import { defineElements } from "../define.js";
import { Playground } from "./site.js";
import { adoptPalette } from "./theme.js";

// The widgets wait on the same load, and show its failure.
load("all").catch(() => {});
adoptPalette();
defineElements();
new Playground(document.body);
