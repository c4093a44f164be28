import { execFileSync } from "node:child_process";
import { find } from "../../tools/lib/run.js";

export const withCompiler = { skip: find("g++") || process.env.CI ? false : "g++ is not installed" };

/** Returns the program's path. A warning fails it, and so does a bad index when it runs. */
export function compile(file) {
  execFileSync("g++", ["-std=c++17", "-Wall", "-Werror", "-D_GLIBCXX_ASSERTIONS", "-o", `${file}.exe`, file]);
  return `${file}.exe`;
}
