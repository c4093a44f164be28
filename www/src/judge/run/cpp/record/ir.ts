// Reads single instructions of LLVM's text, as Clang writes it before any optimization.

export interface Operand {
  type: string;
  /** Such as "%3", "@memo" or a constant expression. */
  value: string;
  /** For a reference, the size of what it refers to. Otherwise 0. */
  size: number;
}

export interface Call {
  /** A function's symbol, or a register. */
  callee: string;
  /** Where a result that is a struct is built. */
  into: Operand | undefined;
  args: Operand[];
  result: Operand | undefined;
}

export const NAME = String.raw`[%@](?:"[^"]*"|[-\w.$]+)`;
const CALL = new RegExp(`^ +(?:(${NAME}) = )?(?:(?:tail )?call|invoke) (.*?)(${NAME})\\(`);
const VALUE = new RegExp(`(${NAME}|(?:getelementptr|inttoptr) .*|\\S+)$`);
const CLOSING = ")]}>";

/** The parts between the commas that are in no brackets, up to a bracket that closes the list. */
export function partsOf(text: string): string[] {
  const parts = [];
  let [start, depth, at] = [0, 0, 0];
  for (; at < text.length; at += 1) {
    const letter = text.charAt(at);
    if (letter === '"') at = Math.max(text.indexOf('"', at + 1), at);
    else if ("([{<".includes(letter)) depth += 1;
    else if (CLOSING.includes(letter) && --depth < 0) break;
    else if (letter === "," && depth === 0) {
      parts.push(text.slice(start, at).trim());
      start = at + 1;
    }
  }
  return [...parts, text.slice(start, at).trim()].filter(Boolean);
}

export function operandOf(text = ""): Operand {
  const size = Number(/dereferenceable(?:_or_null)?\((\d+)\)/.exec(text)?.[1] ?? 0);
  return { type: text.slice(0, text.indexOf(" ")), value: VALUE.exec(text)?.[0] ?? "", size };
}

export function callOf(instruction: string): Call | undefined {
  const [head, name, returned = "", callee] = CALL.exec(instruction) ?? [];
  if (!head || !callee || /\basm\b/.test(returned)) return undefined;
  const parts = partsOf(instruction.slice(head.length));
  const into = parts[0]?.includes(" sret(") ? operandOf(parts.shift()) : undefined;
  const type = /(\S+) (?:\(.*\) )?$/.exec(returned)?.[1] ?? "";
  return { callee, into, args: parts.map(operandOf), result: name ? { type, value: name, size: 0 } : undefined };
}

/** The node that an instruction or a definition has as its debugging information. */
export function debugOf(text: string): string {
  return /!dbg (!\d+)/.exec(text)?.[1] ?? "";
}

/** With no metadata, which would take longer to compile than the code. */
export function bare(text: string): string {
  return text.replace(/^ +#dbg_.*\n/gm, "").replace(/,? ![\w.]+ !\d+(?=,| !| \{$|$)/gm, "");
}
