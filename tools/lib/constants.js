// What the build learns from the names of folders and files.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

export const problemIds = readdirSync(join(root, "www/src/problems"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

const lessonIds = readdirSync(join(root, "www/lessons")).flatMap((file) => /^(.*)\.en\.md$/.exec(file)?.[1] ?? []);

/** Browsers that have it look for its next release under the same name. */
export const SERVICE_WORKER = "upsolve-offline.js";

/** Those of www/src/build.d.ts that every bundle has, and that Node has too when it runs the source. */
export const CONSTANTS = {
  ONE_FILE: "false",
  LESSON_IDS: JSON.stringify(lessonIds.sort()),
  SERVICE_WORKER: JSON.stringify(SERVICE_WORKER),
};
