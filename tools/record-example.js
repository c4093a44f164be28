// For tools/lib/examples.js: prints, as JSON, the `recordings` or the `still` of the programs beside an input.

import { readFileSync } from "node:fs";
import { recorderIn } from "./lib/record.js";
import { cppRecorderIn } from "./lib/record-cpp.js";
import { pythonIn } from "./lib/record-python.js";
import { openSource } from "./lib/source.js";

const [input, kind] = process.argv.slice(2);
const stdin = readFileSync(input, "utf8");
const codeOf = (extension) => readFileSync(input.replace(/in$/, extension), "utf8");
const { source, close } = await openSource();

const RECORDERS = {
  javascript: async () => (await recorderIn(source))(codeOf("js"), { stdin }),
  cpp: async () => (await (await cppRecorderIn(source))(codeOf("cpp")))(stdin),
  python: async () => (await pythonIn(source)).record(codeOf("py"), { stdin }),
};

async function recordings() {
  const all = {};
  for (const [language, record] of Object.entries(RECORDERS)) {
    all[language] = await record();
    const { ending } = all[language];
    if (ending?.kind !== "finished") throw new Error(`The ${language} example failed: ${JSON.stringify(ending)}`);
  }
  return all;
}

/** Its colours are the page's own, so it follows the theme. */
async function still() {
  const files = ["replay/replay", "replay/picture/picture", "draw/svg", "draw/theme", "judge/recorder/opening"];
  const [{ Replay }, { drawReplay }, { svgOf }, { PALETTES }, { openingStep }] = await Promise.all(
    files.map((file) => source(`${file}.ts`)),
  );
  const recording = await RECORDERS.javascript();
  const { sketch } = drawReplay(new Replay({ ...recording, output: "" }), openingStep(recording), { width: 340 });
  return svgOf(sketch, Object.fromEntries(Object.keys(PALETTES.light).map((name) => [name, `var(--${name})`])), "");
}

const result = await { recordings, still }[kind]();
await close();
process.stdout.write(JSON.stringify(result), () => process.exit());
