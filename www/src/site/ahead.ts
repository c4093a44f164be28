// The first script of index.html and embed.html, written into them. It asks for the files that the address will need.

import { RECORD, routeOf } from "../app/link.js";
import { loadPreferences } from "../app/preferences.js";
import { prefetch } from "../app/prefetch.js";
import { firstSupported } from "../language/language.js";

const route = routeOf(location.hash);
const language = firstSupported([route.attributes.lang, loadPreferences().lang, ...navigator.languages]);
// The home page shows them all.
const ids = route.id === RECORD ? [] : PROBLEM_IDS.includes(route.id) ? [route.id] : PROBLEM_IDS;
const shown = ids.map((id) => ({ id, language }));

// From disk, the page only says what to open instead.
if (location.protocol !== "file:") window.upsolveEarly = prefetch(new URL(ASSETS, location.href), shown);
