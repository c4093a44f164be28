// The constants of www/src/build.d.ts that every bundle has, and that Node has too when it runs the source.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

const lessonIds = readdirSync(join(root, "www/lessons")).flatMap((file) => /^(.*)\.en\.md$/.exec(file)?.[1] ?? []);

export const CONSTANTS = { ONE_FILE: "false", LESSON_IDS: JSON.stringify(lessonIds.sort()) };
