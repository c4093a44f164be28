import { attempt, fail, find, run, runPackage } from "./lib/run.js";
import { installLinter, installPackages, installRust, TARGET } from "./lib/setup.js";
import { buildWasm } from "./lib/wasm.js";

installPackages();
installRust();
if (!attempt("cargo", ["clippy", "--version"]) && find("rustup"))
  run("rustup", ["component", "add", "clippy", "rustfmt"]);
// The TypeScript is checked against the types that this generates.
await buildWasm({ quick: process.argv.includes("--quick") });

const strict = ["--quiet", "--locked", "--", "--deny", "warnings"];
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--workspace", "--all-targets", ...strict]);
run("cargo", ["clippy", "--target", TARGET, "--all-features", ...strict]);
// The fuzzer is a workspace of its own, with no lock file.
const fuzz = ["--manifest-path", "fuzz/Cargo.toml"];
const target = ["--target-dir", process.env.CARGO_TARGET_DIR ?? "target"];
run("cargo", ["fmt", ...fuzz, "--check"]);
run("cargo", ["clippy", ...fuzz, ...target, "--no-default-features", "--quiet", "--", "--deny", "warnings"]);
runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings", "--reporter=default"]);
for (const project of [".", "www/offline"]) runPackage("typescript/bin/tsc", ["--project", project]);

const LINTERS = { actionlint: [], ruff: ["check", "--no-cache", "--line-length=120", "www/src/judge"] };
for (const [name, args] of Object.entries(LINTERS)) {
  const linter = installLinter(name);
  if (linter) run(linter, args);
  else if (process.env.CI) fail(`Install ${name}, or micromamba to fetch it.`);
  else console.log(`Skipped ${name}, which is not installed.`);
}
