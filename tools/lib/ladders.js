// The lessons' exercises: their tests, which Rust wrote, and their starter code.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readFences } from "./markdown.js";
import { root } from "./run.js";
import { generated } from "./wasm.js";

/** The exercise called `name` in the lesson on the problem `id`. Its `key` names it across the site. */
export function readExercise(id, name) {
  const ladders = JSON.parse(readFileSync(join(generated, "ladders.json"), "utf8"));
  const file = ladders[id]?.find((exercise) => exercise.name === name);
  if (!file) throw new Error(`The ladder.rs of ${id} has no exercise “${name}”.`);
  const starters = readFences(readFileSync(join(root, `www/lessons/starters/${id}.md`), "utf8"))[name];
  if (!starters) throw new Error(`www/lessons/starters/${id}.md has no code for “${name}”.`);
  return { key: `${id}-${name}`, file, starters };
}
