// From www/ to dist/.

import { createHash } from "node:crypto";
import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import MarkdownIt from "markdown-it";
import { build } from "vite";
import { codeSplitting } from "./chunks.js";
import { CONSTANTS } from "./constants.js";
import { buildLessons } from "./lessons.js";
import { listings } from "./listings.js";
import { problemIds } from "./modules.js";
import { root, runPackage } from "./run.js";
import { buildToolchain, copyToolchain } from "./toolchain.js";
import { generated } from "./wasm.js";
import { workers } from "./workers.js";

const www = join(root, "www");
const dist = join(root, "dist");
const source = (file) => join(www, "src", file);
const read = (file) => readFileSync(file, "utf8");

/** The indentation of a template is half of its bytes, and means nothing to the page. */
const trimTemplates = {
  name: "trim-templates",
  transform: (code, id) => (id.endsWith(".ts") && code.includes("html`") ? code.replace(/\n[ \t]+/g, "\n") : undefined),
};

/** `core/compile.ts` hands over a compiled module, so the glue needs none of its own ways to load one. */
const trimGlue = {
  name: "trim-glue",
  transform(code, id) {
    if (!/generated[\\/][\w-]+\.js$/.test(id)) return undefined;
    const start = `export default async ({ module_or_path: module }) =>
      __wbg_finalize_init(await WebAssembly.instantiate(module, __wbg_get_imports()), module);`;
    return code.replace(/^async function __wbg_load.*/ms, start);
  },
};

/** No `import()` here has style sheets or files to preload, so Vite's helper for that has nothing to do. */
const trimPreloading = {
  name: "trim-preloading",
  transform: (_, id) =>
    id === "\0vite/preload-helper.js" ? "export const __vitePreload = (load) => load();" : undefined,
};

function bundle({ build: options, define, ...rest }) {
  return build({
    root: www,
    base: "./",
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [listings, workers, trimTemplates, trimGlue, trimPreloading],
    define: { ...CONSTANTS, LESSONS: "{}", ...define },
    build: {
      outDir: dist,
      emptyOutDir: false,
      target: "es2022",
      modulePreload: false,
      reportCompressedSize: false,
      assetsInlineLimit: 0,
      ...options,
      // Waiting for the workers to be bundled would be reported as a slow plugin.
      rolldownOptions: { checks: { pluginTimings: false }, ...options.rolldownOptions },
    },
    ...rest,
  });
}

/** A folder named for all that goes into the build, so that files of two builds never mix. A hash in each name weighs more. */
function assetsFolder(toolchain) {
  const hash = createHash("sha256").update(JSON.stringify(toolchain) + read(join(root, "package-lock.json")));
  hash.update(CONSTANTS.LESSON_IDS);
  for (const folder of [join(www, "src"), join(root, "tools/lib")]) {
    const files = readdirSync(folder, { recursive: true }).filter((file) => /\.\w+$/.test(file));
    for (const file of files.sort()) hash.update(file).update(readFileSync(join(folder, file)));
  }
  return `assets/${hash.digest("hex").slice(0, 10)}/`;
}

/** Makes index.html ask, with its first bytes, for the site's own `scripts` and for those of the page at its address. */
async function addPreloads(scripts, ahead) {
  const { output } = await bundle({
    define: { AHEAD: JSON.stringify(ahead) },
    build: { write: false, rolldownOptions: { input: source("site/ahead.ts"), output: { format: "iife" } } },
  });
  const links = scripts.map((name) => `<link rel="modulepreload" crossorigin href="./${ahead.folder}${name}.js">`);
  const page = join(dist, "index.html");
  const withScript = read(page).replace("<title>", () => `<script>${output[0].code.trim()}</script>\n<title>`);
  writeFileSync(page, withScript.replace("</head>", `${links.join("\n")}\n</head>`));
}

/** The site, the embed page and the package's entries, which all share their chunks. */
export async function buildShared(toolchain) {
  const entries = {
    index: source("index.ts"),
    pictures: source("pictures.ts"),
    elements: source("elements.ts"),
    define: source("define.ts"),
  };
  const folder = assetsFolder(toolchain);
  const lesson = source("site/lesson/main.ts");
  const { output } = await bundle({
    publicDir: "public",
    define: { TOOLCHAIN: JSON.stringify(toolchain) },
    build: {
      emptyOutDir: true,
      rolldownOptions: {
        input: { site: join(www, "index.html"), embed: join(www, "embed.html"), lesson, ...entries },
        preserveEntrySignatures: "exports-only",
        output: {
          codeSplitting,
          entryFileNames: ({ name }) =>
            ["index", "elements", "pictures"].includes(name) ? "[name].js" : `${folder}[name].js`,
          chunkFileNames: ({ name, facadeModuleId }) =>
            // GitHub Pages hides files that start with an underscore.
            `${folder}${facadeModuleId?.includes("/generated/") ? "core-" : ""}${name.replace(/^_+/, "")}.js`,
          assetFileNames: `${folder}[name][extname]`,
        },
      },
    },
  });
  const chunkOf = (file) => output.find((chunk) => chunk.facadeModuleId && resolve(chunk.facadeModuleId) === file);
  const importsOf = (name) => [name, ...output.find(({ fileName }) => fileName === name).imports.flatMap(importsOf)];
  // A module that is imported both ways has a chunk that holds it, and another that only forwards to that.
  const holderOf = (file) => output.find(({ moduleIds }) => moduleIds?.some((id) => resolve(id) === source(file)));
  const scriptsOf = (chunk) => [...new Set(importsOf(chunk.fileName))].map((name) => basename(name, ".js"));
  const scriptsFor = (files, loaded) =>
    [...new Set(files.map(holderOf).flatMap(scriptsOf))].filter((script) => !loaded.includes(script));
  const [define, ...shared] = scriptsOf(chunkOf(entries.define));
  const screens = {
    playground: scriptsFor(["player/modes/explain.ts"], shared),
    alone: scriptsFor(["player/modes/figure.ts"], shared),
  };

  const site = scriptsOf(output.find(({ name, isEntry }) => isEntry && name === "site"));
  const pageOf = (id, language) => {
    const own = ["words/article", `words/${language}`, "explainer"].map((file) => `problems/${id}/${file}.ts`);
    // A small problem may keep its words in its explainer.
    return scriptsFor([...own.filter(holderOf), `player/words/${language}.ts`], site);
  };
  const pages = Object.fromEntries(problemIds.map((id) => [id, { en: pageOf(id, "en"), ko: pageOf(id, "ko") }]));
  await addPreloads(site, { folder, ids: problemIds, pages });
  return {
    files: { folder, define, shared, screens, ids: problemIds },
    lessonScripts: [...new Set(importsOf(chunkOf(lesson).fileName))],
  };
}

function buildScript(input, name, format, define) {
  return bundle({
    define,
    build: {
      lib: { entry: source(input), name: "upsolve", formats: [format], fileName: () => name },
      rolldownOptions: { output: { minify: true } },
    },
  });
}

async function stylesOf(file) {
  const { output } = await bundle({ build: { write: false, rolldownOptions: { input: source(file) } } });
  return output.find(({ fileName }) => fileName.endsWith(".css")).source;
}

/** upsolve.html: the site with its scripts, styles, icon and wasm inside it. */
async function buildOneFile(lessons) {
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

/** The post's still pictures are drawn as any static site would draw them, by `upsolve/pictures`. */
async function buildStills(article) {
  const { picture } = await import(pathToFileURL(join(dist, "pictures.js")).href);
  mkdirSync(join(dist, "stills"));
  for (const [, id, attributes, file] of article.matchAll(/<upsolve-([\w-]+)([^>]*)><img src="(.*?)"/g)) {
    const { board, ...options } = Object.fromEntries(
      [...attributes.matchAll(/(\S+)="(.*?)"/g)].map((match) => match.slice(1)),
    );
    writeFileSync(join(dist, file), await picture(id, board, options));
  }
}

async function buildPost() {
  const article = new MarkdownIt({ html: true, typographer: true }).render(read(join(www, "post/post.md")));
  await buildStills(article);
  writeFileSync(
    join(dist, "post.html"),
    read(join(www, "post/post.html")).replace("<!-- post.md -->", () => article),
  );
}

/** Only the declarations that the package's entries lead to. */
function buildTypes() {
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

export async function buildDist() {
  const toolchain = await buildToolchain();
  const { files, lessonScripts } = await buildShared(toolchain);
  copyToolchain(toolchain, dist);
  await buildScript("loader.ts", "upsolve.js", "es", { FILES: JSON.stringify(files) });
  await buildScript("frame-helper.ts", "upsolve-frame.js", "iife");
  await buildOneFile(await buildLessons(lessonScripts, await stylesOf("site/lesson/page.css")));
  await buildPost();
  buildTypes();
  for (const file of ["LICENSE", "NOTICES.md"]) copyFileSync(join(root, file), join(dist, file));
}
