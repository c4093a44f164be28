// A program with one token changed, or one statement left out.

const TOKEN = /\/\/.*|"[^"]*"|\d+|[\w$]+|[=!]==?|<<|>>|&&|\|\||\+\+|--|=>|[-+*/<>^|&]=?|\S/g;
/** In JavaScript, C++ or Python, where only Python has no semicolon. */
const DECLARATION = /(?:const |let |int |double |for (?=\w+ in )|^ *(?=\w+ = .*[^;]$))(\w+)/gm;

/** Any operator may stand for another in its row. */
const OPERATORS = [
  ["+", "-", "*", "/", "%"],
  ["<", "<=", ">", ">=", "===", "!=="],
  ["==", "!=", "<", ">"],
  ["&", "|", "^", "<<", ">>"],
  ["=", "+=", "-=", "*=", "|=", "^="],
  ["&&", "||"],
  ["++", "--"],
  ["min", "max"],
  ['"first"', '"second"'],
  ['"."', '"#"'],
];

function variablesOf(source) {
  const declared = [...source.matchAll(DECLARATION)].map(([, name]) => name);
  const parameters = [...source.matchAll(/(?:function|def) \w+\((.*?)\)/g)].flatMap(([, list]) => list.split(", "));
  return [...new Set([...declared, ...parameters])];
}

function replacements(token, before, variables) {
  if (/^\d+$/.test(token)) return [Number(token) + 1, `(${token - 1})`, ...(token > 1 ? [0] : [])];
  if (/^"[A-G]#?"$/.test(token)) return [token.includes("#") ? token.replace("#", "b") : token.toLowerCase()];
  const isUse = variables.includes(token) && !/(const|let|int|double|(?:def|function) \w+\([^)]*|\.) *$/.test(before);
  const row = isUse ? variables : (OPERATORS.find((row) => row.includes(token)) ?? []);
  return row.filter((other) => other !== token);
}

/** Some do not compile. */
export function mutantsOf(source) {
  const variables = variablesOf(source);
  const mutants = [];
  const add = (start, found, put) => {
    const [before, after] = [source.slice(0, start), source.slice(start + found.length)];
    const lines = before.split("\n");
    const name = `${lines.length}:${lines.at(-1).length + 1} ${found} → ${put === "" ? "nothing" : put}`;
    mutants.push({ name, source: before + put + after });
  };
  for (const { 0: token, index } of source.matchAll(TOKEN)) {
    for (const put of replacements(token, source.slice(0, index), variables)) add(index, token, put);
  }
  for (const { 0: statement, index } of source.matchAll(/(?<=^ +)(?! |const |let ).*;$/gm)) add(index, statement, "");
  return mutants;
}
