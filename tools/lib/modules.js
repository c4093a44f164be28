// The wasm modules, and the flags that each is compiled with.
//
// One has every problem, and one the judge. Each problem also has three of its own, for a page that shows no other:
// a whole one, one for a walk-through and one for figures. The last two leave out the parts listed here.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

export const problemIds = readdirSync(join(root, "www/src/problems"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

/**
 * errors: their words and members. examples: reading a whole pasted one. typing: all but the plainest spellings.
 * figures: the calls that only they make. play, details, pitfalls and questions: as the package has them.
 */
const LEFT_OUT = {
  steps: ["errors", "figures", "play", "details", "pitfalls", "questions"],
  figures: ["errors", "examples", "typing", "details", "pitfalls", "questions"],
  // Its reader of examples is a tenth of a post.
  "guitar-chords-steps": ["errors", "examples", "figures", "play", "details", "pitfalls", "questions"],
  // One of its figures draws the details.
  "perfect-memory-figures": ["errors", "examples", "typing", "pitfalls", "questions"],
};

/** For a post, bytes count for more than speed. */
function lean(id, parts = []) {
  const flags = ["lean", `only="${id}"`, ...parts.map((part) => `without="${part}"`)];
  return ["-C", "opt-level=z", ...flags.flatMap((flag) => ["--cfg", flag])];
}

export const MODULES = Object.fromEntries([
  ["all", []],
  ["judge", ["--cfg", "judge", ...lean("judge")]],
  ...problemIds.flatMap((id) => [
    [id, lean(id)],
    ...["steps", "figures"].map((use) => [`${id}-${use}`, lean(id, LEFT_OUT[`${id}-${use}`] ?? LEFT_OUT[use])]),
  ]),
]);
