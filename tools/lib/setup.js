// Everything that a fresh clone needs. Each step does nothing when its work is already done.

import { existsSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { attempt, fail, find, findIn, npm, output, root, run } from "./run.js";

export const TARGET = "wasm32-unknown-unknown";
const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "upsolve");
const SHELL = "chromium-headless-shell";
const OLDEST_CHROMIUM = 137;
const OLDEST_RUST_MINOR = 88;
const CONDA_RUST = "1.96.0";
const CONDA_BIN = process.platform === "win32" ? "Library/bin" : "bin";

/**
 * Whether node_modules must be installed afresh. npm chooses native packages by the Node that it runs in, and silently
 * leaves out any that do not suit it. `installedBy` is the Node of the last installation, where that is known.
 */
export function needsInstall({ node, installedBy, isBehindLock, isPreparing }) {
  // While npm prepares the package it has installed everything, but not yet said so.
  if (isPreparing) return installedBy !== undefined && installedBy !== node;
  return isBehindLock || installedBy !== node;
}

export function installPackages() {
  const changed = (file) => statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const stamp = join(root, "node_modules/.installed-by");
  const state = {
    node: `${process.version} ${process.platform} ${process.arch}`,
    installedBy: existsSync(stamp) ? readFileSync(stamp, "utf8") : undefined,
    isBehindLock: changed("node_modules/.package-lock.json") < changed("package-lock.json"),
    isPreparing: process.env.npm_lifecycle_event === "prepare" && changed("node_modules/vite") > 0,
  };
  if (needsInstall(state)) {
    run(...npm("ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--no-dry-run"));
  }
  if (!existsSync(stamp)) writeFileSync(stamp, state.node);
}

function installConda(prefix, packages) {
  const conda = ["micromamba", "mamba", "conda"].find(find);
  return (
    conda &&
    attempt(conda, ["create", "-q", "-y", "-p", prefix, "--override-channels", "-c", "conda-forge", ...packages])
  );
}

function canBuildWasm(rustc) {
  const minor = Number(output(rustc, ["--version"])?.match(/ 1\.(\d+)/)?.[1]);
  const library = output(rustc, ["--print", "target-libdir", "--target", TARGET]);
  return minor >= OLDEST_RUST_MINOR && library !== undefined && existsSync(library);
}

/** Puts a Rust toolchain with the wasm target first on PATH, installing one if it must. */
export function installRust() {
  const prefix = join(cache, "rust");
  const useCached = () => {
    if (!canBuildWasm(join(prefix, CONDA_BIN, "rustc"))) return false;
    process.env.PATH = join(prefix, CONDA_BIN) + delimiter + process.env.PATH;
    return true;
  };
  const fromRustup = () =>
    find("rustup") && attempt("rustup", ["target", "add", TARGET], { timeout: 300_000 }) && canBuildWasm("rustc");
  const fromConda = () =>
    installConda(prefix, [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`]) && useCached();
  if (!(canBuildWasm("rustc") || useCached() || fromRustup() || fromConda())) {
    fail(`Install Rust 1.${OLDEST_RUST_MINOR} or later from https://rustup.rs, then run: rustup target add ${TARGET}`);
  }
}

/** Whether Debian's packages could be installed. That is tried as root, or in CI through sudo, so it never prompts. */
function installDebian(packages) {
  const isRoot = process.getuid?.() === 0;
  if (!find("apt-get") || !(isRoot || (process.env.CI && find("sudo")))) return false;
  const [program, ...command] = [...(isRoot ? [] : ["sudo", "-n"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"];
  attempt(program, [...command, "update", "-qq"]);
  return attempt(program, [...command, "install", "-qqy", "--no-install-recommends", ...packages]);
}

/** Whether a Chromium is recent, and no snap, which could read neither the tests' fonts nor their temporary files. */
function suitsTests(path) {
  const version = output(path, ["--version"]) ?? "";
  return (
    Number(/(\d+)\.\d+\.\d+/.exec(version)?.[1]) >= OLDEST_CHROMIUM &&
    !/\bsnap\b/.test(`${version} ${realpathSync(path)}`)
  );
}

/** A browser for the tests, if there is one. The headless shell opens no window for each test, which saves minutes. */
async function findChromium() {
  if (process.env.UPSOLVE_CHROMIUM) return process.env.UPSOLVE_CHROMIUM;
  const { chromium } = await import("@playwright/test");
  const onPath = [SHELL, "chromium", "chromium-browser", "google-chrome"].map(find);
  return onPath.find((path) => path && suitsTests(path)) ?? [chromium.executablePath()].find(existsSync);
}

/** Sets UPSOLVE_CHROMIUM to a browser for the tests, installing one if it must. */
export async function installChromium() {
  const wantsShell = process.env.CI && !process.env.UPSOLVE_CHROMIUM && !find(SHELL);
  if (wantsShell || !(await findChromium())) installDebian([SHELL]);
  if (!(await findChromium())) {
    attempt(process.execPath, [join(root, "node_modules/playwright/cli.js"), "install", "chromium"]);
  }
  process.env.UPSOLVE_CHROMIUM =
    (await findChromium()) ??
    fail(`Install Chromium or Chrome ${OLDEST_CHROMIUM} or later, or set UPSOLVE_CHROMIUM to its path.`);
}

/** Programs without which some tests are skipped. In CI they must all be there. */
export function installOptional() {
  const needs = {
    "g++": ["g++"],
    hugo: ["hugo"],
    mkdocs: ["mkdocs"],
    python3: ["python3"],
    "firefox-esr": ["firefox-esr", "firefox"],
    "webkit2gtk-driver": ["WebKitWebDriver"],
    xvfb: ["Xvfb"],
  };
  const missing = Object.keys(needs).filter((name) => !needs[name].some(find));
  if (missing.length > 0) installDebian(missing);
}

/** The path of a linter, from PATH or conda-forge, if it can be had. */
export function installLinter(name) {
  const prefix = join(cache, name);
  const installed = () => find(name) ?? findIn(join(prefix, CONDA_BIN), name);
  if (!installed()) installConda(prefix, [name]);
  return installed();
}
