// As much of Node as a contest solution uses. What is left out says so, in words that known-limits.ts knows.

import { Buffer } from "buffer/index.js";
import EventEmitter from "events";
import { format, inspect } from "node-inspect-extracted";
import type { Output, Stream } from "../inside/output.js";
import type { Loop } from "./loop.js";
import { type Encoding, Lines, Stdin } from "./stdin.js";

export class Exit extends Error {
  constructor(readonly status: unknown) {
    super(`process.exit(${inspect(status)})`);
  }
}

/** Node's other modules. A name that is not here is a slip, or a package, which no judge has. */
const OTHER_MODULES = new Set(
  `async_hooks child_process cluster console crypto dgram dns http https module net path querystring stream
  string_decoder timers tty url v8 vm worker_threads zlib`.split(/\s+/),
);
const STDIN_PATHS: unknown[] = [0, "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"];

/** `module`, where a function of Node's that is not in it fails as our limit and not as the reader's slip. */
function partial<Module extends object>(name: string, module: Module, others: RegExp): Module {
  return new Proxy(module, {
    get(target, key) {
      if (key in target || typeof key !== "string" || !others.test(key)) return Reflect.get(target, key);
      return () => {
        throw new Error(`The judge has no ${name}.${key}`);
      };
    },
  });
}

function assertModule(): object {
  const shown = (value: unknown): string =>
    inspect(value, { depth: null, sorted: true, maxArrayLength: null, maxStringLength: null });
  const ok = (holds: unknown, message: unknown = "The expression evaluated to a falsy value"): void => {
    if (!holds) throw Object.assign(new Error(String(message)), { name: "AssertionError" });
  };
  const comparing =
    (holds: (one: unknown, other: unknown) => boolean) => (one: unknown, other: unknown, text?: string) =>
      holds(one, other) || ok(false, text ?? `The values were ${shown(one)} and ${shown(other)}`);
  // biome-ignore lint/suspicious/noDoubleEquals: that is what assert.equal does.
  const isLoosely = (one: unknown, other: unknown): boolean => one == other;
  const isDeeply = (one: unknown, other: unknown): boolean => shown(one) === shown(other);
  const assert = Object.assign(ok, {
    ok,
    strict: ok,
    fail: (message = "Failed") => ok(false, message),
    equal: comparing(isLoosely),
    notEqual: comparing((one, other) => !isLoosely(one, other)),
    strictEqual: comparing(Object.is),
    notStrictEqual: comparing((one, other) => !Object.is(one, other)),
    deepEqual: comparing(isDeeply),
    deepStrictEqual: comparing(isDeeply),
  });
  return partial("assert", assert, /^(not|doesNot|throws|rejects|match|ifError)/);
}

function fsModule(stdin: Stdin, write: (stream: Stream, data: unknown) => void, loop: Loop): object {
  const open = (path: unknown): number => {
    if (STDIN_PATHS.includes(path)) return 0;
    throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: "ENOENT" });
  };
  const readFileSync = (path: unknown, encoding?: Encoding): unknown => open(path) || stdin.take(Infinity, encoding);
  const writeSync = (file: unknown, data: string | Uint8Array): number => {
    if (file === 1 || file === "/dev/stdout") write("stdout", data);
    else if (file === 2 || file === "/dev/stderr") write("stderr", data);
    return Buffer.byteLength(data as string);
  };
  const fs = {
    readFileSync,
    writeSync,
    writeFileSync: writeSync,
    appendFileSync: writeSync,
    openSync: open,
    closeSync() {},
    existsSync: (path: unknown) => STDIN_PATHS.includes(path),
    createReadStream: (path: unknown) => open(path) || stdin,
    readSync(file: unknown, into: Uint8Array, offset = 0, length = into.length - offset): number {
      const bytes = stdin.take(open(file) + length) as Buffer;
      into.set(bytes, offset);
      return bytes.length;
    },
    readFile(path: unknown, ...rest: unknown[]): void {
      const done = rest.pop() as (error: null, data: unknown) => void;
      loop.timers.setImmediate(() => done(null, readFileSync(path, rest[0] as Encoding)));
    },
    promises: { readFile: async (path: unknown, encoding?: Encoding) => readFileSync(path, encoding) },
  };
  return partial("fs", fs, /Sync$|Stream$|^(read|write|open|stat|writeFile)$/);
}

export interface Imitation {
  /** How syntax.ts has a module import. */
  importer: unknown;
  /** Ends the process, by throwing an `Exit`. */
  finish(): never;
}

/** Sets the globals for one call. A method's code is not the main module, so that its own tests stay out of the way. */
export function imitateNode(output: Output, input: string, loop: Loop, isMain: boolean): Imitation {
  let exit: Exit | undefined;
  const write = (stream: Stream, data: unknown): void => {
    // The program may have caught its own exit.
    if (!exit) output.write(stream, data instanceof Uint8Array ? data : String(data));
  };
  const writer = (stream: Stream, fd: number) =>
    Object.assign(new EventEmitter(), {
      fd,
      write(data: unknown, ...rest: unknown[]): boolean {
        write(stream, data);
        for (const done of rest) if (typeof done === "function") loop.timers.setImmediate(() => done());
        return true;
      },
      end: (data = "") => write(stream, data),
    });
  const logger =
    (stream: Stream) =>
    (...values: unknown[]) =>
      write(stream, `${format(...values)}\n`);
  const [log, error] = [logger("stdout"), logger("stderr")];
  const stdin = new Stdin(input, loop);
  const seconds = (): number => performance.now() / 1e3;
  const process = Object.assign(new EventEmitter(), {
    platform: "linux",
    argv: ["node", "solution.js"],
    execArgv: [],
    env: {},
    exitCode: 0 as unknown,
    stdin,
    openStdin: () => stdin,
    stdout: writer("stdout", 1),
    stderr: writer("stderr", 2),
    nextTick: (callback: (...args: unknown[]) => void, ...args: unknown[]) => queueMicrotask(() => callback(...args)),
    uptime: seconds,
    hrtime: Object.assign(() => [Math.floor(seconds()), Math.floor((seconds() % 1) * 1e9)], {
      bigint: () => BigInt(Math.floor(seconds() * 1e9)),
    }),
    exit(status?: unknown): never {
      const thrown = new Exit(status ?? process.exitCode);
      if (!exit) process.emit("exit", thrown.status);
      exit ??= thrown;
      loop.fail(exit);
      throw exit;
    },
  });
  const fs = fsModule(stdin, write, loop);
  const readline = {
    createInterface: (given: Stdin | ConstructorParameters<typeof Lines>[0]) =>
      new Lines(given instanceof Stdin ? { input: given } : given),
  };
  const modules: Record<string, unknown> = {
    assert: assertModule(),
    "assert/strict": assertModule(),
    buffer: { Buffer },
    events: EventEmitter,
    fs,
    "fs/promises": Reflect.get(fs, "promises"),
    os: partial("os", { EOL: "\n" }, /^(cpus|platform|\w+mem)$/),
    perf_hooks: { performance },
    process: partial("process", process, /^(\w+Usage|cwd|binding|abort|kill)$/),
    readline,
    "readline/promises": readline,
    util: partial("util", { format, inspect }, /^(promisify|inherits|is[A-Z]|Text)/),
  };
  const module = { exports: {} };
  const require = (path: string): unknown => {
    const name = path.replace(/^node:/, "");
    if (Object.hasOwn(modules, name)) return modules[name];
    const isNodes = name !== path || OTHER_MODULES.has(name.replace(/\/.*/, ""));
    throw new Error(isNodes ? `The judge has no module '${name}'` : `Cannot find module '${name}'`);
  };

  Object.assign(console, { log, info: log, debug: log, dir: log, table: log, warn: error, error });
  Object.assign(globalThis, loop.timers, {
    global: globalThis,
    Buffer,
    module,
    exports: module.exports,
    require: Object.assign(require, { main: isMain ? module : undefined }),
    process: modules.process,
    __filename: "/solution.js",
    __dirname: "/",
  });
  return {
    importer: Object.assign((path: string) => require(path), {
      later: async (path: string) => ({ ...Object(require(path)), default: require(path) }),
      meta: { main: isMain, url: "file:///solution.js" },
    }),
    finish: () => process.exit(),
  };
}
