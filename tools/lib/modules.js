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

/** The names are those of `part!` and `without` in the crate. */
const ONLY_IN_WHOLE = ["errors", "long texts", "pitfalls", "positions", "questions"];
const LEFT_OUT = {
  steps: ["details", "fields", "figures", "play"],
  // "examples" is the reading of a whole pasted one, and "typing" of all but the plainest spellings.
  figures: ["details", "examples", "fields", "play", "typing"],
};
/** What one problem's figures need even so. */
const KEPT = { "perfect-memory-figures": ["details", "play"], "guitar-chords-figures": ["fields", "play"] };
/** A reader that is too heavy for a post, and methods that no figure draws. */
const ALSO_LEFT_OUT = {
  "guitar-chords-steps": ["examples"],
  "guitar-chords-figures": ["fast steps"],
  "perfect-memory-figures": ["fast steps"],
  "little-squares-figures": ["editorial"],
};

function partsLeftOut(name, use) {
  const parts = [...ONLY_IN_WHOLE, ...LEFT_OUT[use], ...(ALSO_LEFT_OUT[name] ?? [])];
  return parts.filter((part) => !KEPT[name]?.includes(part));
}

export const MODULES = Object.fromEntries([
  ["all", {}],
  ["judge", { only: "judge" }],
  ...problemIds.flatMap((only) => [
    [only, { only }],
    ...["steps", "figures"].map((use) => [`${only}-${use}`, { only, without: partsLeftOut(`${only}-${use}`, use) }]),
  ]),
]);

/** Rustc's flags for a module. Any but the full one is for a page, where bytes count for more than speed. */
export function flagsOf(name) {
  const { only, without = [] } = MODULES[name];
  const settings = [
    "lean",
    `only="${only}"`,
    ...without.map((part) => `without="${part}"`),
    ...(name === "judge" ? ["judge"] : []),
  ];
  return only ? ["-C", "opt-level=z", ...settings.flatMap((setting) => ["--cfg", setting])] : [];
}
