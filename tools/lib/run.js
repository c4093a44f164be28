// Running other programs from the project's root.

import { spawn as spawnAsync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { constants, setPriority } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const windows = process.platform === "win32";

/** Ends the script with one line that says what to do. */
export function fail(remedy) {
  console.error(remedy);
  process.exit(1);
}

/** The full path of a program in one of the folders of `path`. */
export function findIn(path, program) {
  const name = windows ? `${program}.exe` : program;
  return path
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

export const find = (program) => findIn(process.env.PATH ?? "", program);

/** The program and arguments that start npm. On Windows `npm` is a batch file, so Node is given npm's own script. */
export function npm(...args) {
  const scripts = [process.env.npm_execpath, join(dirname(process.execPath), "node_modules/npm/bin/npm-cli.js")];
  const script = scripts.find((file) => file?.endsWith("npm-cli.js") && existsSync(file));
  return script ? [process.execPath, [script, ...args]] : ["npm", args];
}

function spawn(program, args, options) {
  return spawnSync(program, args, { cwd: root, ...options });
}

/** Whether the program succeeded. Its output goes to stderr, so that `npm pack --json` stays clean. */
export function attempt(program, args, options = {}) {
  return spawn(program, args, { stdio: ["ignore", 2, 2], ...options }).status === 0;
}

export function run(program, args, options = {}) {
  if (!attempt(program, args, options)) fail(`Failed: ${[program, ...args].join(" ")}`);
}

/** Starts a program that is ended if this script ends first. */
function launch(program, args, stdio, priority) {
  const child = spawnAsync(program, args, { cwd: root, stdio });
  if (priority && child.pid) setPriority(child.pid, priority);
  process.once("exit", () => child.kill());
  const succeeded = new Promise((resolve) => {
    child.once("error", () => resolve(false)).once("close", (status) => resolve(status === 0));
  });
  return { child, succeeded };
}

/** As `run`, but beside whatever comes next. `whenIdle` lets all else go before it. */
export async function start(program, args, { whenIdle = false } = {}) {
  const { succeeded } = launch(program, args, ["ignore", 2, 2], whenIdle && constants.priority.PRIORITY_LOW);
  if (!(await succeeded)) fail(`Failed: ${[program, ...args].join(" ")}`);
}

/** As `attempt`, but beside whatever comes next. `inBackground` yields to all else, and prints only once it has ended. */
export async function attemptBeside(program, args, { inBackground = false } = {}) {
  if (!inBackground) return launch(program, args, ["ignore", 1, 2]).succeeded;
  const { child, succeeded } = launch(
    program,
    args,
    ["ignore", "pipe", "pipe"],
    constants.priority.PRIORITY_BELOW_NORMAL,
  );
  const chunks = [];
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => chunks.push(chunk));
  await succeeded;
  await new Promise((resolve) => process.stdout.write(Buffer.concat(chunks), resolve));
  return succeeded;
}

/** What the program printed, or nothing if it failed. */
export function output(program, args) {
  const { status, stdout } = spawn(program, args, { encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/** Runs a script from an installed package. */
export function runPackage(script, args, options = {}) {
  run(process.execPath, [join(root, "node_modules", script), ...args], options);
}
