// What each function of the library does to the solution's variables, going by its name.

import type { Call, Operand } from "./ir.js";
import type { Role } from "./plan.js";

/** A `look` is a read of `a`, and `open` gives out the items of the container `a`. */
export type Use = [role: Role | "look" | "open", a: Operand | undefined, b?: Operand | undefined];

export interface Callee {
  /** The library's class that it belongs to, or else empty. */
  owner: string;
  name: string;
  symbol: string;
}

const OWNERS =
  /^(vector|array|pair|tuple|function|ranges|(unordered_)?(map|set)|basic_(string|[io]stream)|__bit_reference)$/;
const OPENS = /^(operator\[\]|at|c?r?(begin|end)|front|back|data|c_str|(lower|upper)_bound|equal_range)$/;
const IDLE = /^(s?size|length|empty|capacity|get|tie|forward(_as_tuple)?|c?ref|addressof|\w+_inserter|inserter)$/;
const ARRANGES =
  /^((stable_)?(sort|partition)|reverse|iota|(next|prev)_permutation|unique|(random_)?shuffle|(remove|replace)(_if)?|generate|\w+_heap)$/;
const ARRANGES_THREE = /^(rotate|nth_element|partial_sort|inplace_merge)$/;
const PRODUCES =
  /^(transform|partial_sum|adjacent_difference|(in|ex)clusive_scan|merge|set_\w+|generate_n|\w+_copy(_if)?)$/;
const COPIES = /^(fill_n|copy(_n|_if|_backward)?|move(_backward)?)$/;
const PRINTS = /^(v?f?printf|f?put(s|c|char)?(_unlocked)?|f?write(_unlocked)?|print(ln)?|operator<<)$/;

/** `name` is from the debugging information, which a function that is compiled elsewhere does not have. */
export function calleeOf(quoted: string, name: string): Callee {
  const symbol = quoted.replace(/^@"?|"$/g, "");
  const [, length = "0", rest = ""] = /^_ZNK?St3__2(\d+)(.*)/.exec(symbol) ?? [];
  const first = rest.slice(0, Number(length));
  const owner = OWNERS.test(first) ? first : "";
  return { owner, name: name || (owner ? "" : first || symbol.replace(/^llvm\.(\w+).*/, "$1")), symbol };
}

export const prints = ({ owner, name }: Callee): boolean => owner === "basic_ostream" || PRINTS.test(name);

/** Whether it gives back a reference to one of its arguments, all of which it has read. */
export const picks = ({ owner, name }: Callee): boolean => !owner && /^(min|max|clamp)$/.test(name);

const each = (role: Use[0], operands: Operand[]): Use[] => operands.map((operand) => [role, operand]);
const references = (args: Operand[]): Operand[] => args.filter(({ size }) => size > 0);

function ofMap({ name }: Callee, { args, into }: Call): Use[] | undefined {
  const [map, key] = args;
  if (/^(operator\[\]|at)$/.test(name)) return [["item", map]];
  if (name === "find") return [["find", map, key]];
  if (/^(count|contains)$/.test(name)) return [["count", map, key]];
  if (/^(insert|emplace|try_emplace)$/.test(name) && into) return [["insert", map, into]];
  if (name === "insert_or_assign" && into) return [["put", map, into]];
  if (name === "erase" && args.length === 2) return [[key?.size ? "erase" : "unlink", map, key]];
  return /^(reserve|rehash|max_load_factor)$/.test(name) ? [] : undefined;
}

function ofVector({ name, symbol }: Callee, { args: [vector, index], result }: Call): Use[] | undefined {
  if (/^(operator\[\]|at)$/.test(name) && result?.type === "i1") return [["bitAt", vector, index]];
  if (/^(push|emplace|pop)_back$/.test(name)) return [["push", vector]];
  if (/^(resize|reserve|shrink_to_fit)$/.test(name)) return [["resize", vector]];
  return symbol.startsWith("_ZNK") && !OPENS.test(name) ? [] : undefined;
}

/** What a method does to its object, and to what it is given. */
function ofMethod(callee: Callee, call: Call): Use[] {
  const { owner, name, symbol } = callee;
  const [object, ...args] = call.args;
  const given = [...each("look", references(args)), ...each("touch", references(args))];
  if (owner === "basic_istream") return each("scan", args.slice(0, 1));
  if (owner === "__bit_reference") {
    const source = each("readBit", references(args));
    return symbol.startsWith("_ZNK") && name !== "operator="
      ? [["readBit", object]]
      : [...source, ["writeBit", object]];
  }
  if (name.startsWith("~") || /D[12]Ev$/.test(symbol)) return [["destroy", object]];
  if (name === owner || /EEC[12]E/.test(name ? "" : symbol)) return [...given, ["make", object]];
  if (name === "swap") return [["swap", object, args[0]]];
  if (/^_ZNSt3__25tupleIJR/.test(symbol)) return name === "operator=" ? [...given, ["tie", object]] : [];
  const isMap = /map|set/.test(owner);
  const own = isMap ? ofMap(callee, call) : owner === "vector" ? ofVector(callee, call) : undefined;
  if (own) return [...given, ...own];
  if (OPENS.test(name)) return owner === "array" ? [] : [...given, ["open", object]];
  if (symbol.startsWith("_ZNK")) return owner === "basic_string" ? [["look", object], ...given] : given;
  return [...each("look", object && name === "operator+=" ? [object] : []), ...given, ["set", object]];
}

function ofAlgorithm({ name, symbol }: Callee, args: Operand[]): Use[] | undefined {
  const [first, second, third] = args;
  const isWriter = name === "fill" || ARRANGES.test(name) || ARRANGES_THREE.test(name);
  const isOutput = (PRODUCES.test(name) || COPIES.test(name)) && args.length > 1;
  const iterators = args.filter(({ type, size }) => type === "ptr" && size === 0);
  if (symbol.includes("__bit_iterator"))
    return isWriter || isOutput
      ? each("bits", iterators.slice(isOutput && name !== "fill_n" ? -1 : 0).slice(0, 1))
      : [];
  if (name === "fill") return [...each("look", references(args)), ["fill", first, second]];
  if (isWriter) return [["arrange", first, ARRANGES.test(name) ? second : third]];
  // Which iterator is the output shows in the result, which is in the same array.
  return isOutput ? each(COPIES.test(name) ? "copy" : "produce", outputsOf(name, iterators)) : undefined;
}

function outputsOf(name: string, iterators: Operand[]): Operand[] {
  if (/^(fill|generate)_n$/.test(name)) return iterators.slice(0, 1);
  if (name === "copy_n") return iterators.slice(1, 2);
  if (/^(merge|set_)/.test(name)) return iterators.slice(4, 5);
  return iterators.slice(2, name === "transform" || name === "rotate_copy" ? 4 : 3);
}

export function usesOf(callee: Callee, call: Call): Use[] {
  const { owner, name, symbol } = callee;
  const { args } = call;
  const [first, second, third] = args;
  if (IDLE.test(name) && owner !== "basic_istream") return [];
  if (owner === "ranges") {
    const [, algorithm = ""] = /^_ZNKSt3__26ranges\d+__([a-z_]+)cl/.exec(symbol) ?? [];
    const isWriter = algorithm === "fill" || ARRANGES.test(algorithm) || ARRANGES_THREE.test(algorithm);
    if (!isWriter) return each("open", references(args.slice(1)));
    return second?.size ? [["set", second]] : [["arrange", second, third]];
  }
  if (owner && !/^(function|basic_ostream)$/.test(owner)) return ofMethod(callee, call);
  if (/^mem(set|cpy|move)$/.test(name)) {
    const source = second?.type === "ptr" ? [{ ...second, size: Number(third?.value) || 0 }] : [];
    return [...each("look", references(source)), ["bytes", first, third]];
  }
  if (/^[fs]?scanf$/.test(name)) return each("scan", args.slice(name === "scanf" ? 1 : 2));
  if (/^(f?gets|strn?(cpy|cat)|sn?printf)$/.test(name)) return [["scan", first]];
  if (name === "getline" || (name === "operator>>" && symbol.includes("basic_istream"))) return [["scan", second]];
  if (name === "swap" && symbol.includes("__bit_reference")) return each("writeBit", args);
  if (/^(iter_)?swap$/.test(name)) return [...each("look", args), ["swap", first, second]];
  if (OPENS.test(name) && args.length === 1) return [["open", first]];
  const looks = each("look", references(args));
  if (picks(callee) || prints(callee)) return looks;
  if (/^erase(_if)?$/.test(name) && first?.size) return [["set", first]];
  return (owner ? undefined : ofAlgorithm(callee, args)) ?? [...looks, ...each("touch", references(args))];
}
