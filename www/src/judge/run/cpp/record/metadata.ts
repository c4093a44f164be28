// The debugging information in LLVM's text. There is a great deal of it, so a node is only read when it is asked for.

const patterns = new Map<string, RegExp>();

/** A node is named by its reference, such as "!12". What is missing is the empty string. */
export class Metadata {
  readonly #nodes = new Map<string, string>();

  constructor(lines: readonly string[]) {
    for (const line of lines) this.#nodes.set(line.slice(0, line.indexOf(" ")), line);
  }

  field(node: string, name: string): string {
    const pattern = patterns.get(name) ?? new RegExp(`[( ]${name}: (?:"([^"]*)"|([^,)]*))`);
    patterns.set(name, pattern);
    const [, quoted, plain] = pattern.exec(this.#nodes.get(node) ?? "") ?? [];
    return quoted ?? plain ?? "";
  }

  /** The nodes in a field that is a list. */
  list(node: string, name: string): string[] {
    return /!\{(.+)\}/.exec(this.#nodes.get(this.field(node, name)) ?? "")?.[1]?.split(", ") ?? [];
  }

  /** Without its template's arguments. */
  name(node: string): string {
    return /^operator(<=>|<<?=?|[^<]*)|^[^<]*/.exec(this.field(node, "name"))?.[0] ?? "";
  }

  tag(node: string): string {
    return this.field(node, "tag").replace("DW_TAG_", "");
  }

  has(node: string, flag: string): boolean {
    return this.field(node, "flags").includes(`DIFlag${flag}`);
  }

  isSolutions(node: string): boolean {
    return this.field(this.field(node, "file"), "filename") === "solution.cpp";
  }

  /** The line of a location, or 0 if it is not in the solution. */
  lineOf(location: string): number {
    return this.isSolutions(this.field(location, "scope")) ? Number(this.field(location, "line")) : 0;
  }

  /** The type that is under any typedefs and qualifiers. */
  plain(type: string): string {
    const isAlias = /^(typedef|(const|volatile|restrict)_type)$/.test(this.tag(type));
    return isAlias ? this.plain(this.field(type, "baseType")) : type;
  }

  templateTypes(type: string): string[] {
    return this.list(type, "templateParams").map((parameter) => this.plain(this.field(parameter, "type")));
  }
}
