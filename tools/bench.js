// Prints the benchmarks as a Markdown table: all, or those named, such as `core`. With --plot, it also redraws docs/scaling.svg.

import { writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { plot } from "./bench/plot.js";
import { root, run } from "./lib/run.js";
import { installChromium } from "./lib/setup.js";

// The build loads the core to draw its stills, and the benchmarks must be the first to load it here.
run(process.execPath, ["tools/build.js"]);
await installChromium();
const { coreRows, scaling } = await import("./bench/core.js");
const { pageRows } = await import("./bench/page.js");
const { judgeRows } = await import("./bench/judge.js");
const { watchRows } = await import("./bench/watch.js");
const { replayRows } = await import("./bench/replay.js");

console.log(`${cpus()[0].model}, Node ${process.versions.node}\n\n| what | measured |\n|---|---|`);
const parts = Object.entries({
  core: coreRows,
  page: pageRows,
  judge: judgeRows,
  watch: watchRows,
  replay: replayRows,
});
const named = parts.filter(([name]) => process.argv.includes(name));
for (const [, rows] of named.length > 0 ? named : parts) {
  for await (const row of rows()) console.log(`| ${row.join(" | ")} |`);
}
if (process.argv.includes("--plot")) writeFileSync(join(root, "docs/scaling.svg"), plot(scaling()));
