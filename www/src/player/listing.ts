export interface Line {
  text: string;
  tags: string[];
}

/** A listing's lines, each without the `@tag` comment that says when it is lit. */
export function parseListing(source: string): Line[] {
  return source
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => {
      const [text = "", tags = ""] = line.split(/ +(?:#|\/\/) @/);
      return { text, tags: tags ? tags.split(" ") : [] };
    });
}
