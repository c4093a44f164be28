// Colours code by its words alone, so that no parser is shipped.

import type { Recording } from "../recording.js";

export type Token = readonly [kind: "keyword" | "literal" | "comment" | "", text: string];

const SHARED = "break class continue else for if return try while";
const BRACED = `${SHARED} case catch const default do false new static switch this throw true`;
const KEYWORDS = {
  cpp: `${BRACED} auto bool char constexpr double float inline int long namespace private public short signed sizeof struct template typedef typename unsigned using void`,
  python: `${SHARED} and as def del elif except False from global import in is lambda None nonlocal not or pass raise True with yield`,
  javascript: `${BRACED} async await export function import in let null of typeof undefined var yield`,
};

// Whatever is left open ends with its line or with the code, so nothing is searched twice.
const REST = String.raw`"(?:[^"\\\n]|\\.){0,999}"?|'(?:[^'\\\n]|\\.){0,999}'?|\d[\w.']*)|(#?[A-Za-z_$][\w$]*)|[^]`;
const BRACED_TOKEN = new RegExp(String.raw`(\/\/.*|\/\*[^]*?(?:\*\/|$))|(\x60[^\x60]*\x60?|${REST}`, "g");
const PYTHON_TOKEN = new RegExp(`(#.*)|("""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|${REST}`, "g");

/** The tokens of each line. */
export function tokensOf({ code, language }: Pick<Recording, "code" | "language">): Token[][] {
  const keywords = new Set(KEYWORDS[language].split(" "));
  let line: [Token[0], string][] = [];
  const lines = [line];
  const pattern = language === "python" ? PYTHON_TOKEN : BRACED_TOKEN;
  for (const [text, comment, literal, word] of code.replaceAll("\r", "").trimEnd().matchAll(pattern)) {
    const isKeyword = word && (keywords.has(word) || (language === "cpp" && word.startsWith("#")));
    const kind = comment ? "comment" : literal ? "literal" : isKeyword ? "keyword" : "";
    for (const [at, part] of text.split("\n").entries()) {
      if (at > 0) {
        line = [];
        lines.push(line);
      }
      const last = line.at(-1);
      if (last?.[0] === kind) last[1] += part;
      else line.push([kind, part]);
    }
  }
  return lines;
}
