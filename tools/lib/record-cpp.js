// Compiles and records C++ in Node, with the two workers' own code and no browser.

import { readFileSync } from "node:fs";
import { buildToolchain, cachedArchive } from "./toolchain.js";

/** Loads a worker's module as if it were in a worker, and gives the means to ask it something. */
async function serviceIn(source, file, replies) {
  const port = { postMessage: (message) => /reply|error/.test(message.type) && replies.shift()(message) };
  globalThis.addEventListener = (type, listener) => type === "message" && listener({ ports: [port] });
  await source(`judge/run/cpp/${file}.ts`);
  delete globalThis.addEventListener;
  return async (name, request) => {
    const { reply, message } = await new Promise((resolve) => {
      replies.push(resolve);
      port.onmessage({ data: { name, request } });
    });
    if (message) throw new Error(message);
    return reply;
  };
}

/** `source` is that of `openSource`. With no `signature`, the code is a program. */
export async function cppRecorderIn(source) {
  const replies = [];
  const compiler = await serviceIn(source, "compiler", replies);
  const worker = await serviceIn(source, "worker", replies);
  const { cpp } = await buildToolchain();
  await compiler(
    "load",
    cpp.map(({ path }) => readFileSync(cachedArchive(path))),
  );
  return async (code, signature) => {
    const form = signature ? "method" : "program";
    const built = await compiler("build", { source: code, signature, form, isChecked: false, isRecorded: true });
    if (built.kind === "failed") throw new Error(built.fault.message);
    return async (stdin = "", args = []) => {
      await worker("load", { wasm: built.wasm, catches: false, plan: built.plan });
      return worker("record", { code, call: { args, stdin } });
    };
  };
}
