// C++ as tokens. A parser would not do, since solutions hide half of their syntax in macros.

const TOKEN = new RegExp(
  [
    /(?<gap>\s+|\\\n|\/\/(?:\\\n|.)*|\/\*[\s\S]*?(?:\*\/|$))/,
    /(?:u8|[uUL])?R"(?<mark>[^\s(]*)\([\s\S]*?\)\k<mark>"/,
    /"(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\.|[^'\\\n])+'/,
    /\.?\d(?:[eEpP][+-]|'?\w|\.)*/,
    /\w+|[\s\S]/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

export interface Token {
  text: string;
  at: number;
  /** Whether it is part of a line such as `#define`. */
  isDirective: boolean;
}

/** Without spaces and comments. */
export function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  let isDirective = false;
  for (const { 0: text, index: at, groups } of source.matchAll(TOKEN)) {
    if (!groups?.gap) {
      isDirective ||= text === "#";
      tokens.push({ text, at, isDirective });
    } else if (/^\s*\n/.test(text)) isDirective = false;
  }
  return tokens;
}

/** `source` with each token as `change` gives it. All between them stays. */
export function rewritten(source: string, change: (token: Token, index: number, tokens: Token[]) => string): string {
  let end = 0;
  const parts = tokensOf(source).map((token, index, tokens) => {
    const gap = source.slice(end, token.at);
    end = token.at + token.text.length;
    return gap + change(token, index, tokens);
  });
  return parts.join("") + source.slice(end);
}
