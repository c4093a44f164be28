// The .in, .out and .ans files that an author drops or chooses.

import { cleanText, TESTS_LIMITS } from "../../tests-file.js";
import { type Half, type Notice, refusalOf } from "./entries.js";

const NAME = /^(.+)\.(in|out|ans)$/is;

export function isTestFile({ name }: File): boolean {
  return NAME.test(name);
}

/** Unlike `file.text()`, it follows a byte-order mark, and PowerShell's `>` writes UTF-16. */
function textOf(file: File): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(typeof reader.result === "string" ? reader.result : undefined);
    reader.readAsText(file);
  });
}

async function halfOf(file: File, room: number): Promise<Half | Notice["kind"]> {
  const [, name, ending] = NAME.exec(file.name) ?? [];
  if (!name || !ending) return "other-kind";
  if (file.size > TESTS_LIMITS.size) return "too-large";
  if (file.size > room) return "no-room";
  const read = await textOf(file);
  if (read === undefined) return "unreadable";
  // The second stands for bytes that are not UTF-8.
  if (/[\0\ufffd]/.test(read)) return "not-text";
  const [side, text] = [ending.toLowerCase() === "in" ? "input" : "output", cleanText(read)] as const;
  if (side === "output" && refusalOf([{ name, output: text }])) return "long-output";
  return { file: file.name, name, side, text };
}

/** It reads no more than one tests file can hold. A file that is refused stops no other. */
export async function readFiles(files: readonly File[]): Promise<{ halves: Half[]; notices: Notice[] }> {
  const [halves, notices]: [Half[], Notice[]] = [[], []];
  let room = TESTS_LIMITS.size;
  for (const file of files) {
    const half = await halfOf(file, room);
    if (typeof half === "string") notices.push({ kind: half, file: file.name });
    else {
      halves.push(half);
      // A test may rightly have no input or no output.
      if (!/\S/.test(half.text)) notices.push({ kind: "empty", file: file.name });
      room -= half.text.length;
    }
  }
  return { halves, notices };
}
