// One runner for each language. Each is downloaded when it is first asked for.

import type { CodeLanguage, Runner } from "../program.js";
import { runnerError } from "./faults.js";

const ABSENT: Runner = {
  downloadSize: () => Promise.resolve(undefined),
  prepare: () => Promise.reject(runnerError("not-hosted")),
};

const runners = new Map<string, Runner>();

function importRunner(language: CodeLanguage): Promise<{ createRunner(base: string): Runner }> {
  if (language === "javascript") return import("./javascript/runner.js");
  if (ONE_FILE) return Promise.resolve({ createRunner: () => ABSENT });
  return language === "cpp" ? import("./cpp/runner.js") : import("./python/runner.js");
}

/** `base` is the URL of dist/. Without it, only JavaScript runs. All judges on a page share a language's runner. */
export async function runnerFor(language: CodeLanguage, base: string | undefined): Promise<Runner> {
  if (!base && language !== "javascript") return ABSENT;
  const { createRunner } = await importRunner(language).catch((cause) => {
    throw runnerError("download-failed", cause);
  });
  const key = `${language} ${base}`;
  const runner = runners.get(key) ?? createRunner(base ?? "");
  runners.set(key, runner);
  return runner;
}
