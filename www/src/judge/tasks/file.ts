// A tests file at an address, as a task.

import { checksumOf } from "../../app/hash.js";
import { loadJudge } from "../session.js";
import { readTests, TESTS_LIMITS, testsError } from "../tests-file.js";
import type { Task } from "./task.js";
import { textExaminer } from "./texts.js";

const LONGEST_KEY = 500;

/** It stops reading at the limit, since the file may have no end. */
async function bytesAt(url: URL): Promise<ArrayBuffer> {
  let size = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > TESTS_LIMITS.size) stream.error();
      else stream.enqueue(chunk);
    },
  });
  const failed = (): never => {
    throw testsError(size > TESTS_LIMITS.size ? "too-large" : "unreachable");
  };
  // A test that the author has mended must not wait in a cache.
  const { ok, status, body } = await fetch(url, { cache: "no-cache" }).catch(failed);
  if (!ok) throw testsError(status < 500 ? "missing" : "unreachable");
  return new Response(body?.pipeThrough(limited)).arrayBuffer().catch(failed);
}

async function textAt(url: URL | undefined): Promise<string> {
  if (!url) throw testsError("missing");
  const bytes = await bytesAt(url);
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw testsError("not-json");
  }
  // Many hosts answer for a missing file with a page.
  if (text.trimStart().startsWith("<")) throw testsError("missing");
  return text;
}

function urlOf(address: string): URL | undefined {
  try {
    return Object.assign(new URL(address, document.baseURI), { hash: "" });
  } catch {
    return undefined;
  }
}

/** A data: URL is as long as its file, so it is known by its hash. */
function shortened(address: string): string {
  return address.length <= LONGEST_KEY ? address : `${address.length}-${checksumOf(address)}`;
}

/** Drafts go by the file's whole address, or by `savedAs`, and never by what it holds, which the author may mend. */
export function fileTask(address: string, savedAs: string | null): Task {
  const url = urlOf(address);
  return {
    key: savedAs ? `named:${savedAs}` : `tests:${shortened(url?.href ?? address)}`,
    async load() {
      const [file] = await Promise.all([textAt(url).then(readTests), loadJudge()]);
      return textExaminer(file);
    },
  };
}
