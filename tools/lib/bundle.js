// From www/ to the built site.

import { createHash } from "node:crypto";
import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "vite";
import { codeSplitting, scriptName } from "./chunks.js";
import { CONSTANTS, problemIds } from "./constants.js";
import { examples } from "./examples.js";
import { buildLessons } from "./lessons.js";
import { listings } from "./listings.js";
import { buildServiceWorker } from "./offline.js";
import { buildPosts } from "./posts.js";
import { root, runPackage } from "./run.js";
import { buildToolchain, copyToolchain } from "./toolchain.js";
import { generated } from "./wasm.js";
import { workers } from "./workers.js";

const www = join(root, "www");
const source = (file) => join(www, "src", file);
const read = (file) => readFileSync(file, "utf8");

function bundle({ build: options, define, ...rest }) {
  return build({
    root: www,
    base: "./",
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [examples, listings, workers],
    define: { ...CONSTANTS, LESSONS: "{}", ...define },
    build: {
      emptyOutDir: false,
      target: "es2022",
      modulePreload: false,
      reportCompressedSize: false,
      assetsInlineLimit: 0,
      // The editor, with its three grammars.
      chunkSizeWarningLimit: 700,
      ...options,
      // Waiting for the workers to be bundled would be reported as a slow plugin.
      rolldownOptions: { checks: { pluginTimings: false }, ...options.rolldownOptions },
    },
    ...rest,
  });
}

/** A folder named for all that goes into the build, so that files of two builds never mix. */
function assetsFolder(toolchain) {
  const hash = createHash("sha256").update(JSON.stringify(toolchain) + read(join(root, "package-lock.json")));
  hash.update(CONSTANTS.LESSON_IDS);
  for (const folder of [join(www, "src"), join(root, "tools/lib")]) {
    const files = readdirSync(folder, { recursive: true }).filter((file) => /\.\w+$/.test(file));
    for (const file of files.sort()) hash.update(file).update(readFileSync(join(folder, file)));
  }
  return `assets/${hash.digest("hex").slice(0, 10)}/`;
}

/** The pages, and the player that upsolve.js loads. Returns the scripts that each entry needs, by its name. */
async function buildPages(dist, assets, define) {
  const input = {
    site: join(www, "index.html"),
    embed: join(www, "embed.html"),
    lesson: source("site/lesson/main.ts"),
    player: source("define.ts"),
  };
  const script = (chunk) => `${assets}${scriptName(chunk)}.js`;
  const { output } = await bundle({
    publicDir: "public",
    define,
    build: {
      outDir: dist,
      emptyOutDir: true,
      rolldownOptions: {
        input,
        preserveEntrySignatures: "allow-extension",
        output: {
          codeSplitting,
          entryFileNames: script,
          chunkFileNames: script,
          assetFileNames: `${assets}[name][extname]`,
        },
      },
    },
  });
  const importsOf = (file) => [file, ...output.find(({ fileName }) => fileName === file).imports.flatMap(importsOf)];
  return Object.fromEntries(Object.keys(input).map((name) => [name, [...new Set(importsOf(`${assets}${name}.js`))]]));
}

/** The package's entries. They are cut apart as the bundler sees fit, so that `solve` does not bring the player. */
function buildPackage(dist, assets, define) {
  return bundle({
    define,
    // lit-html's build for Node runs in a browser too, and `upsolve/pictures` must import in both.
    resolve: { conditions: ["node", "production"] },
    build: {
      outDir: dist,
      rolldownOptions: {
        input: ["index.ts", "pictures.ts", "elements.ts"].map(source),
        preserveEntrySignatures: "exports-only",
        output: {
          entryFileNames: "[name].js",
          chunkFileNames: `${assets}package-[name].js`,
          assetFileNames: `${assets}[name][extname]`,
        },
      },
    },
  });
}

/** The text of a script that imports nothing. */
async function scriptOf(input, format, define) {
  const [{ output }] = await bundle({
    define,
    build: {
      write: false,
      lib: { entry: source(input), name: "upsolve", formats: [format] },
      rolldownOptions: { output: { minify: true } },
    },
  });
  return output[0].code;
}

/** Makes a page ask, with its first bytes, for its own `scripts`, and run `ahead`. */
function addPreloads(page, scripts, ahead) {
  const links = scripts.map((file) => `<link rel="modulepreload" crossorigin href="./${file}">`);
  const head = [...links, `<script>${ahead.trim()}</script>`, "<title>"].join("\n");
  writeFileSync(
    page,
    read(page).replace("<title>", () => head),
  );
}

async function stylesOf(file) {
  const { output } = await bundle({ build: { write: false, rolldownOptions: { input: source(file) } } });
  return output.find(({ fileName }) => fileName.endsWith(".css")).source;
}

/** upsolve.html: the site with its scripts, styles, icon and wasm inside it. */
async function buildOneFile(dist, lessons) {
  const { output } = await bundle({
    define: { ONE_FILE: "true", LESSONS: JSON.stringify(lessons) },
    resolve: { alias: { "./modules.js": source("core/modules-inline.ts") } },
    build: { write: false, rolldownOptions: { input: [source("site/main.ts")], output: { codeSplitting: false } } },
  });
  const css = (await stylesOf("site/site.css")) + (await stylesOf("site/lesson/lesson.css"));
  const inline = (code) => code.replace(/<(\/script|!--)/gi, "\\x3c$1");
  const page = read(join(www, "index.html"))
    .replace("/icon.svg", () => `data:image/svg+xml,${encodeURIComponent(read(join(www, "public/icon.svg")))}`)
    .replace(/<link rel="stylesheet".*/, () => `<style>${css}</style>`)
    .replace(/<p id="from-disk".*?<\/p>/s, "")
    .replace(/<script defer.*\s*<script type="module".*/, "")
    .replace("</body>", () => {
      const notices = `<!--\n${read(join(root, "LICENSE"))}\n${read(join(root, "NOTICES.md")).replaceAll("--", "- -")}-->`;
      return `<script>${read(join(www, "public/check.js"))}</script>\n<script type="module">${inline(output[0].code)}</script>\n${notices}\n</body>`;
    });
  writeFileSync(join(dist, "upsolve.html"), page);
}

async function buildPost(dist) {
  await buildPosts(dist, await scriptOf("site/post.ts", "iife"));
}

/** Only the declarations that the package's entries lead to. */
function buildTypes(dist) {
  const all = join(root, "node_modules/.cache/upsolve-types");
  rmSync(all, { recursive: true, force: true });
  runPackage("typescript/bin/tsc", ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--outDir", all]);
  cpSync(join(generated, "all.d.ts"), join(all, "core/generated/all.d.ts"));
  const files = new Set(["index.d.ts", "elements.d.ts", "pictures.d.ts"]);
  for (const file of files) {
    mkdirSync(dirname(join(dist, "types", file)), { recursive: true });
    // Users of the package should not need a library that knows `using`, nor files that declare nothing.
    const types = read(join(all, file)).replace(/^\s*\[Symbol\.dispose\].*\n|^import ".*\n/gm, "");
    writeFileSync(join(dist, "types", file), types);
    for (const [, path] of types.matchAll(/from "(\..*)\.js"/g)) files.add(join(dirname(file), `${path}.d.ts`));
  }
}

/** Writes the site into the folder `dist`. */
export async function buildSite(dist) {
  const toolchain = await buildToolchain();
  const assets = assetsFolder(toolchain);
  const values = { TOOLCHAIN: toolchain, ASSETS: assets, PROBLEM_IDS: problemIds };
  const define = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]));

  const scripts = await buildPages(dist, assets, define);
  const ahead = await scriptOf("site/ahead.ts", "iife", define);
  addPreloads(join(dist, "index.html"), scripts.site, ahead);
  addPreloads(join(dist, "embed.html"), scripts.embed, ahead);
  writeFileSync(join(dist, "upsolve.js"), await scriptOf("loader.ts", "es", define));
  writeFileSync(join(dist, assets, "upsolve-replay.js"), await scriptOf("replay/element/alone.ts", "es", define));
  writeFileSync(join(dist, "upsolve-frame.js"), await scriptOf("frame-helper.ts", "iife"));
  copyToolchain(toolchain, dist);
  await buildPackage(dist, assets, define);
  await buildOneFile(dist, await buildLessons(dist, scripts.lesson, await stylesOf("site/lesson/page.css")));
  await buildPost(dist);
  buildTypes(dist);
  for (const file of ["LICENSE", "NOTICES.md"]) copyFileSync(join(root, file), join(dist, file));
  await buildServiceWorker(dist);
}
