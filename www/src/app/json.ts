/** Ask before parsing a stranger's file, which takes seconds and much memory on megabytes of brackets. */
export function isNestedPast(json: string, levels: number): boolean {
  let [depth, isInText] = [0, false];
  for (let at = 0; at < json.length && depth <= levels; at += 1) {
    const mark = json[at];
    if (mark === '"') isInText = !isInText;
    else if (isInText) at += mark === "\\" ? 1 : 0;
    else if (mark === "[" || mark === "{") depth += 1;
    else if (mark === "]" || mark === "}") depth -= 1;
  }
  return depth > levels;
}
