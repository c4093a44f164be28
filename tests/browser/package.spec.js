// The package and the crate, installed outside the checkout.

import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { homedir, tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { publint } from "publint";
import { build, createServer } from "vite";
import { findIn, npm, root } from "../../tools/lib/run.js";
import { fileIn, serve } from "../../tools/lib/serve.js";
import { button, dist, drawn, expect, part, test, widgetIn } from "./fixtures.js";

test.describe.configure({ timeout: 600_000 });

// What this checkout has just compiled from the same source is not compiled again.
const env = { ...process.env, CARGO_TARGET_DIR: process.env.CARGO_TARGET_DIR ?? join(root, "target") };
const run = (program, args, cwd, more) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe", env: { ...env, ...more } });

let scratch;
test.beforeEach(() => {
  // Vite serves nothing through a link, or by one of Windows' short names.
  scratch = realpathSync.native(mkdtempSync(join(tmpdir(), "upsolve-")));
});
test.afterEach(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

function write(files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, name)), { recursive: true });
    writeFileSync(join(scratch, name), text);
  }
}

/** The working tree as a repository of its own, with no build output. */
function repository() {
  const folder = join(scratch, "repository");
  const files = run("git", ["ls-files", "--cached", "--others", "--exclude-standard"], root).trim().split("\n");
  for (const file of files.filter((file) => existsSync(join(root, file)))) cpSync(join(root, file), join(folder, file));
  run("git", ["init", "--quiet"], folder);
  run("git", ["add", "."], folder);
  run(
    "git",
    [
      "-c",
      "commit.gpgsign=false",
      "-c",
      "user.name=test",
      "-c",
      "user.email=test@example.com",
      "commit",
      "--quiet",
      "-m",
      "Snapshot",
    ],
    folder,
  );
  return pathToFileURL(folder).href;
}

/** Installs the package in a new app, where it must solve in Node. */
function install(source, more) {
  const app = join(scratch, "app");
  write({ "app/package.json": '{ "type": "module" }' });
  run(...npm("install", "--no-audit", "--no-fund", "--prefer-offline", source), app, more);
  const solving =
    'import "upsolve/elements"; import { init, solve } from "upsolve"; await init(); console.log(String(solve("approximate-division", "2 5 2").answer))';
  expect(run(process.execPath, ["--input-type=module", "-e", solving], app, more).trim()).toBe("0.34375");
  return app;
}

async function checkInBrowser(page, app) {
  write({
    "app/index.html":
      '<upsolve-little-squares board="../.."></upsolve-little-squares><script type="module" src="./main.ts"></script>',
    "app/main.ts": `import "upsolve/elements";
      import { init, solve } from "upsolve";
      import { picture } from "upsolve/pictures";
      await init();
      const frets: number[] = solve("guitar-chords", "EADGBE; E").frets;
      const winner: "first" | "second" | undefined = document.querySelector("upsolve-little-squares")?.result?.answer;
      // @ts-expect-error: only GuitarChords has frets.
      solve("perfect-memory", "2x2").frets;
      const svg: string = await picture("little-squares", "../..", { figure: "xor" });
      document.title = frets.join("") + svg.slice(0, 4);`,
  });
  run(
    process.execPath,
    [
      join(root, "node_modules/typescript/bin/tsc"),
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
      "--target",
      "es2022",
      "main.ts",
    ],
    app,
  );

  const options = { root: app, configFile: false, logLevel: "error", server: { host: "127.0.0.1", port: 0 } };
  await build(options);
  const development = await (await createServer(options)).listen();
  const servers = await Promise.all(
    ["dist", "node_modules/upsolve/dist"].map((folder) => serve((path) => fileIn(join(app, folder), path))),
  );
  try {
    for (const address of [servers[0].address, development.resolvedUrls.local[0]]) {
      await page.goto(address);
      await expect(page).toHaveTitle("022100<svg");
      await expect(part(await drawn(widgetIn(page)), "answer")).toHaveText("first");
      // A bundled copy has no playground of its own to link to.
      await button(page, "Share").click();
      await expect(page.getByRole("dialog")).toContainText("Enter the address at which");
      await expect(page.locator("dialog textarea[readonly]")).toHaveCount(0);
      await page.getByRole("textbox", { name: /Public address/ }).fill("example.com/upsolve");
      await expect(page.locator("dialog textarea[readonly]")).toHaveValue(
        /^https:\/\/example.com\/upsolve\/index.html#/,
      );
    }
    await page.goto(`${servers[1].address}#/guitar-chords`);
    await drawn(widgetIn(page));
  } finally {
    await development.close();
    for (const server of servers) server.close();
  }
}

test("from a git URL", async ({ page }) => {
  await checkInBrowser(page, install(`git+${repository()}`));
});

test("from npm pack, without Rust", async ({ page }) => {
  // Packed from a copy, since packing here would build dist/ again under the other tests.
  const copy = join(scratch, "copy");
  for (const file of ["dist", "README.md", "LICENSE"]) cpSync(join(root, file), join(copy, file), { recursive: true });
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  write({ "copy/package.json": JSON.stringify(manifest) });
  const [{ filename, files }] = JSON.parse(run(...npm("pack", "--json", copy), scratch));
  expect(files.filter(({ path }) => path.includes("toolchain"))).toEqual([]);
  expect(readdirSync(join(dist, "toolchain")).filter((file) => file.endsWith(".bin"))).toHaveLength(3);
  const tarball = join(scratch, filename);
  const pack = { tarball: new Uint8Array(readFileSync(tarball)).buffer };
  expect((await publint({ pack, strict: true })).messages).toEqual([]);
  const PATH = process.env.PATH.split(delimiter).filter((folder) => !findIn(folder, "cargo") || findIn(folder, "node"));
  await checkInBrowser(page, install(tarball, { PATH: PATH.join(delimiter) }));
});

test("the crate, from a git URL", () => {
  write({
    "program/Cargo.toml": `[package]\nname = "program"\nedition = "2024"\n[profile.dev]\ndebug = false\n[dependencies]\nupsolve = { git = "${repository()}" }`,
    "program/src/main.rs": `use upsolve::{Method, Problem, problems::little_squares::LittleSquares};
      fn main() -> upsolve::Result<()> {
          Ok(println!("{}", LittleSquares::solve(&LittleSquares::parse("...#/..##")?, Method::Fast)?.xor))
      }`,
  });
  expect(
    run("cargo", ["run", "--quiet"], join(scratch, "program"), { CARGO_TARGET_DIR: join(scratch, "target") }).trim(),
  ).toBe("3");
});

test("dist/ says nothing of where it was built", () => {
  const files = readdirSync(dist, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const telling = files.filter((file) =>
    [root, `${homedir()}/.`].some((path) => readFileSync(join(file.parentPath, file.name)).includes(path)),
  );
  expect(telling.map(({ name }) => name)).toEqual([]);
});
