// How each language writes a problem's method, and so what the editor starts with.

import type { CodeLanguage, Signature, ValueType } from "./program.js";

/** The editor's tabs. The last is for a program that runs elsewhere, and holds its output. */
export type Tab = CodeLanguage | "other";

/** An author's starting code. */
export type Starters = Partial<Record<CodeLanguage, string>>;

interface Dialect {
  name: string;
  /** On its tab, where the version matters. */
  label?: string;
  extension: string;
  types: Record<ValueType, string>;
  /** The method's first line. */
  declare(signature: Signature): string;
  starter(signature: Signature): string;
  /** The starter where there is no method to write. */
  program: string;
}

/** What a starter returns, so that it compiles and runs as it is. */
const BLANKS: Record<ValueType, string> = { int: "0", double: "0.0", string: '""', "string[]": "{}" };

const cpp: Dialect = {
  name: "C++",
  label: "C++20",
  extension: "cpp",
  types: { int: "int", double: "double", string: "string", "string[]": "vector<string>" },
  declare: ({ method, parameters, returns }) =>
    `${cpp.types[returns]} ${method}(${parameters.map(({ name, type }) => `${cpp.types[type]} ${name}`).join(", ")})`,
  starter: (signature) =>
    [
      "#include <bits/stdc++.h>",
      "using namespace std;",
      "",
      `class ${signature.className} {`,
      "public:",
      `    ${cpp.declare(signature)} {`,
      `        return ${BLANKS[signature.returns]};`,
      "    }",
      "};\n",
    ].join("\n"),
  program: "#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {\n    \n}\n",
};

const blankOf = ({ returns }: Signature): string => BLANKS[returns].replace("{}", "[]");

const python: Dialect = {
  name: "Python",
  extension: "py",
  types: { int: "int", double: "float", string: "str", "string[]": "list[str]" },
  declare({ method, parameters, returns }) {
    const typed = parameters.map(({ name, type }) => `${name}: ${python.types[type]}`);
    return `def ${method}(${["self", ...typed].join(", ")}) -> ${python.types[returns]}`;
  },
  starter: (signature) =>
    `class ${signature.className}:\n    ${python.declare(signature)}:\n        return ${blankOf(signature)}\n`,
  program: "import sys\n\ntokens = sys.stdin.read().split()\n",
};

const javascript: Dialect = {
  name: "JavaScript",
  extension: "js",
  types: { int: "number", double: "number", string: "string", "string[]": "string[]" },
  declare: ({ method, parameters }) => `function ${method}(${parameters.map(({ name }) => name).join(", ")})`,
  starter: (signature) =>
    [
      "/**",
      ...signature.parameters.map(({ name, type }) => ` * @param {${javascript.types[type]}} ${name}`),
      ` * @returns {${javascript.types[signature.returns]}}`,
      " */",
      `${javascript.declare(signature)} {`,
      `    return ${blankOf(signature)};`,
      "}\n",
    ].join("\n"),
  program: 'const input = require("fs").readFileSync(0, "utf8");\nconst tokens = input.trim().split(/\\s+/);\n',
};

export const DIALECTS: Record<CodeLanguage, Dialect> = { cpp, python, javascript };
export const CODE_LANGUAGES = Object.keys(DIALECTS) as CodeLanguage[];

export function isCodeLanguage(name: unknown): name is CodeLanguage {
  return CODE_LANGUAGES.some((language) => language === name);
}

export function isTab(name: unknown): name is Tab {
  return name === "other" || isCodeLanguage(name);
}
