// Where the lines of recorded code are, after the reader has edited it.

/** Past this many pairs of changed lines, the code counts as rewritten. */
const MOST_PAIRS = 1_000_000;

type Pair = [before: number, after: number];

const linesOf = (code: string): string[] => code.split(/\r\n?|\n/).map((line) => line.trim());

/** A longest common subsequence. */
function sharedLines(before: string[], after: string[]): Pair[] {
  const width = after.length + 1;
  const lengths = new Uint16Array((before.length + 1) * width);
  const from = (i: number, j: number): number => lengths[i * width + j] ?? 0;
  for (let i = before.length - 1; i >= 0; i -= 1)
    for (let j = after.length - 1; j >= 0; j -= 1)
      lengths[i * width + j] =
        before[i] === after[j] ? 1 + from(i + 1, j + 1) : Math.max(from(i + 1, j), from(i, j + 1));
  const pairs: Pair[] = [];
  for (let [i, j] = [0, 0]; i < before.length && j < after.length; ) {
    if (before[i] === after[j]) pairs.push([i++, j++]);
    else if (from(i + 1, j) >= from(i, j + 1)) i += 1;
    else j += 1;
  }
  return pairs;
}

/** How many characters two lists or texts share at their start, and then at their end. */
function sharedEnds(one: ArrayLike<string>, other: ArrayLike<string>): [start: number, end: number] {
  const most = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < most && one[start] === other[start]) start += 1;
  while (start + end < most && one[one.length - 1 - end] === other[other.length - 1 - end]) end += 1;
  return [start, end];
}

/** Which of `lines` is `line` with an edit: the one that is most like it, if that keeps half of it. */
function likest(line: string, lines: string[]): number | undefined {
  const scores = lines.map((other) => sharedEnds(line, other).reduce((start, end) => start + end));
  const best = scores.reduce((most, score) => Math.max(most, score), 0);
  return best > 0 && 2 * best >= line.length ? scores.indexOf(best) : undefined;
}

/** Gives a line's number in `edited`, or nothing if it is gone. Lines count from 1. */
export function followLines(recorded: string, edited: string): (line: number) => number | undefined {
  if (recorded === edited) return (line) => line;
  const [before, after] = [linesOf(recorded), linesOf(edited)];
  const [start, end] = sharedEnds(before, after);
  const [old, fresh] = [before.slice(start, before.length - end), after.slice(start, after.length - end)];
  const pairs = old.length * fresh.length > MOST_PAIRS ? [] : sharedLines(old, fresh);
  return (line) => {
    const at = line - 1 - start;
    if (at < 0) return line;
    if (at >= old.length) return line + after.length - before.length;
    const next = pairs.findIndex(([i]) => i >= at);
    const [endOld, endFresh] = pairs[next] ?? [old.length, fresh.length];
    if (endOld === at) return start + endFresh + 1;
    const [lastOld, lastFresh] = (next < 0 ? pairs.at(-1) : pairs[next - 1]) ?? [-1, -1];
    const gap = fresh.slice(lastFresh + 1, endFresh);
    const isInPlace = endOld - lastOld === 2 && gap.length === 1;
    const place = isInPlace ? 0 : likest(old[at] ?? "", gap);
    return place === undefined ? undefined : start + lastFresh + place + 2;
  };
}
