// From a type's debugging information to its shape. A type that cannot be shown has none.

import type { Metadata } from "./metadata.js";
import type { Field, Leaf, Shape } from "./plan.js";

const POINTER = 4;
/** What libc++ keeps before the key, in a node of a tree and of a hash table. */
const LINKS = { tree: 13, hashed: 8 };

const roundUp = (size: number, alignment: number): number => Math.ceil(size / alignment) * alignment;

interface Member {
  name: string;
  offset: number;
  /** Empty for a bit-field. */
  type: string;
}

export class Shapes {
  readonly #known = new Map<string, Shape | undefined>();

  /** `objects` are the types that have methods. */
  constructor(
    private readonly info: Metadata,
    private readonly objects: ReadonlySet<string>,
  ) {}

  of(given: string): Shape | undefined {
    const type = this.info.plain(given);
    if (!this.#known.has(type)) {
      // A type that holds itself ends there.
      this.#known.set(type, undefined);
      this.#known.set(type, this.#shape(type));
    }
    return this.#known.get(type);
  }

  /** The variables that hold an array's lengths, for those that are not constant. */
  lengthsOf(given: string): string[] {
    const { info } = this;
    const type = info.plain(given);
    if (info.tag(type) !== "array_type") return [];
    const counts = info.list(type, "elements").map((range) => info.field(range, "count"));
    return [...counts.filter((count) => count.startsWith("!")), ...this.lengthsOf(info.field(type, "baseType"))];
  }

  #sizeOf(type: string): number {
    return Number(this.info.field(type, "size")) / 8;
  }

  #shape(type: string): Shape | undefined {
    const { info } = this;
    const [tag, size] = [info.tag(type), this.#sizeOf(type)];
    if (info.field(type, "encoding")) return this.#number(type);
    if (tag === "enumeration_type") return this.of(info.field(type, "baseType"));
    if (tag === "array_type") return this.#array(type);
    if (!/^(class|structure)_type$/.test(tag)) return undefined;
    if (!info.isSolutions(type)) return this.#library(type);
    return this.isClosure(type) ? undefined : this.#struct(size, this.#members(type), this.objects.has(type));
  }

  isClosure(type: string): boolean {
    return this.info.tag(type) === "class_type" && this.info.name(type) === "";
  }

  #number(type: string): Leaf | undefined {
    const [encoding, size] = [this.info.field(type, "encoding"), this.#sizeOf(type)];
    if (this.info.name(type) === "char") return { kind: "char", size };
    if (encoding === "DW_ATE_boolean") return { kind: "bool", size };
    if (encoding === "DW_ATE_float") return size >= 4 ? { kind: "float", size } : undefined;
    if (!/signed|UTF/.test(encoding)) return undefined;
    return { kind: encoding.startsWith("DW_ATE_signed") ? "int" : "unsigned", size };
  }

  #array(type: string): Shape | undefined {
    return this.info.list(type, "elements").reduceRight(
      (item: Shape | undefined, range): Shape | undefined => {
        const count = this.info.field(range, "count");
        const length = count.startsWith("!") ? -1 : Number(count);
        const isSized = count.startsWith("!") || length > 0;
        return item && isSized ? { kind: "array", size: item.size * length, length, item } : undefined;
      },
      this.of(this.info.field(type, "baseType")),
    );
  }

  #library(type: string): Shape | undefined {
    const { info } = this;
    const [name, size] = [info.name(type), this.#sizeOf(type)];
    const [first = "", second = ""] = info.templateTypes(type);
    if (/^basic_string(<char,|$)/.test(info.field(type, "name")) && !/wchar|char\d/.test(info.name(first)))
      return { kind: "string", size: 3 * POINTER };
    if (name === "function") return { kind: "function", size: size || POINTER };
    if (name === "pair") return this.#struct(size, this.#members(type), false);
    if (name === "array") return this.of(this.#members(type)[0]?.type ?? "");
    if (name === "tuple") {
      const leaves = this.#members(info.plain(this.#members(type)[0]?.type ?? ""));
      const numbered = leaves.map((leaf, place) => ({ ...leaf, name: String(place) }));
      return this.#struct(size, numbered, false);
    }
    if (name === "vector") {
      const item = this.of(first);
      return item && (item.kind === "bool" ? { kind: "bits", size } : { kind: "vector", size, item });
    }
    if (!/^(unordered_)?(map|set)$/.test(name)) return undefined;
    const [isHashed, isSet] = [name.startsWith("unordered"), name.endsWith("set")];
    const [key, item] = [this.of(first), isSet ? undefined : this.of(second)];
    if (!key || !isKey(key) || !(isSet || item)) return undefined;
    const alignment = isSet ? 1 : this.#alignment(second);
    const keyAt = roundUp(isHashed ? LINKS.hashed : LINKS.tree, Math.max(this.#alignment(first), alignment));
    return { kind: "map", size, isHashed, key, keyAt, item, itemAt: keyAt + roundUp(key.size, alignment) };
  }

  #struct(size: number, members: Member[], isObject: boolean): Shape | undefined {
    const fields = members.flatMap(({ name, offset, type }): Field[] => {
      const shape = this.of(type);
      return shape ? [{ name, offset, shape }] : [];
    });
    const isWhole = fields.length === members.length;
    return fields.length > 0 ? { kind: "struct", size, fields, isObject, isWhole } : undefined;
  }

  /** With those that it inherits. */
  #members(type: string, start = 0): Member[] {
    const { info } = this;
    return info.list(type, "elements").flatMap((node): Member[] => {
      const [tag, base] = [info.tag(node), info.field(node, "baseType")];
      const offset = start + Number(info.field(node, "offset")) / 8;
      if (tag === "inheritance" && !info.has(node, "Virtual")) return this.#members(info.plain(base), offset);
      if (tag !== "member" || info.has(node, "StaticMember")) return [];
      return [{ name: info.name(node), offset, type: info.has(node, "BitField") ? "" : base }];
    });
  }

  #alignment(given: string): number {
    const { info } = this;
    const type = info.plain(given);
    const tag = info.tag(type);
    if (info.field(type, "align")) return Number(info.field(type, "align")) / 8;
    if (info.field(type, "encoding")) return this.#sizeOf(type);
    if (/^(array|enumeration)_type$/.test(tag)) return this.#alignment(info.field(type, "baseType"));
    if (!/^(class|structure|union)_type$/.test(tag) || info.has(type, "FwdDecl")) return POINTER;
    return Math.max(1, ...this.#members(type).map((member) => this.#alignment(member.type)));
  }
}

/** Whether two keys that differ are sure to look different. */
function isKey(shape: Shape): boolean {
  if (shape.kind === "struct") return shape.isWhole && shape.fields.every((field) => isKey(field.shape));
  if (shape.kind === "array" || shape.kind === "vector") return isKey(shape.item);
  return shape.kind !== "map" && shape.kind !== "function";
}
