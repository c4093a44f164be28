// Which modules share a file. Left alone, the bundler makes many small files, and each compresses badly.

import { resolve } from "node:path";
import { root } from "./run.js";

/** What `upsolve/pictures` shares with the widgets. It runs in Node, so it must stay apart from what needs a page. */
const PAGELESS =
  /src[\\/](problems|language|draw[\\/](?!picture)|player[\\/](figure|problem|controller[\\/](settings|timeline)))/;

const SMALL_SHARED = /src[\\/](player|site[\\/](words|theme|header|rooms|lesson[\\/](enliven|keep|peek)))/;

/** Whether `entry` imports the module `id`, directly or not, and without `import()`. */
function reaches(entry, id, graph, seen = new Set()) {
  if (resolve(id) === resolve(root, "www/src", entry)) return true;
  if (seen.has(id)) return false;
  seen.add(id);
  return graph.getModuleInfo(id)?.importers.some((importer) => reaches(entry, importer, graph, seen)) ?? false;
}

/** What every post needs is in three files: the solvers' interface, the problems and the widget. */
function chunkOf(id, graph) {
  const isIn = (entry) => reaches(entry, id, graph);
  if (!isIn("define.ts") && !isIn("player/modes/all.ts")) {
    // Each request costs the site a round trip, so the small things that it shares go together.
    return SMALL_SHARED.test(id) && isIn("site/main.ts") ? "shared" : undefined;
  }
  const screens = ["playground", "alone"].filter((screen) => isIn(`player/modes/${screen}.ts`));
  // Without a group of its own, what the pictures share would go with the playground, which needs a page.
  if (!isIn("define.ts") && screens.length < 2) return isIn("pictures.ts") ? "stage" : screens[0];
  return isIn("index.ts") ? "api" : PAGELESS.test(id) || isIn("pictures.ts") ? "problems" : "widget";
}

// A group also takes what its modules import, unless one with a higher priority has it.
export const codeSplitting = {
  groups: ["shared", "alone", "playground", "stage", "widget", "problems", "api"].map((name, priority) => ({
    name: (id, graph) => (chunkOf(id, graph) === name ? name : null),
    priority,
  })),
};
