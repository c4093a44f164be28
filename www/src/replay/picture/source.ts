// What the code's own text says about its tables. It is only searched, so a miss costs a label and no more.

/** `name[…][…]`, somewhere in the code. */
interface Use {
  line: number;
  subscripts: string[];
  isWrite: boolean;
}

/** The variable in a subscript, and what is added to it: `dp[i+1]` has "i" and 1. */
export interface IndexName {
  name: string;
  shift: number;
}

/** Enough for any contest program, and it keeps the search quick. */
const LONGEST_SEARCHED = 30_000;
const USE =
  /(?<![\w$])([A-Za-z_$][\w$]{0,40})(?=((?:\[(?:[^[\]]|\[[^[\]]{0,30}\]){1,60}\]){1,6})(\s?[-+*|^&]?=(?!=))?)/g;
const LOOK_UP = /\.(?:charAt|at|get)\(([\w +-]{1,20})\)/g;
/** Python's way to index a text with no brackets. */
const ENUMERATE = /for (\w{1,20}), ?\w{1,20} in enumerate\((\w{1,40})(?:, ?(?:start=)?(\d))?\)/g;
const SUBSCRIPT = /\[((?:[^[\]]|\[[^[\]]*\])+)\]/g;

/** "i-1" as the name and what is added to it. */
function shifted(expression: string): [name: string, by: number] | undefined {
  const [, name, by] = /^([A-Za-z_]\w*)([-+]\d)?$/.exec(expression) ?? [];
  return name ? [name, Number(by ?? 0)] : undefined;
}

function heaviest<T>(weights: Map<T, number>): T | undefined {
  return [...weights].sort(([, one], [, other]) => other - one)[0]?.[0];
}

export class Source {
  readonly #uses = new Map<string, Use[]>();
  readonly #masks = new Set<string>();

  constructor(code: string) {
    const text = code
      .slice(0, LONGEST_SEARCHED)
      .replace(LOOK_UP, "[$1]")
      .replace(ENUMERATE, (_, index, text, first = 0) => `${text}[${index}-${first}]`);
    for (const [at, line] of text.split("\n").entries()) {
      for (const [, name = "", brackets = "", assignment] of line.matchAll(USE)) {
        const subscripts = [...brackets.matchAll(SUBSCRIPT)].flatMap(([, inside = ""]) =>
          inside.replace(/\s|^[({[](?=.*,)|(?<=,.*)[)}\]]$/g, "").split(","),
        );
        const uses = this.#uses.get(name) ?? [];
        this.#uses.set(name, uses);
        uses.push({ line: at + 1, subscripts, isWrite: Boolean(assignment) });
      }
    }
    const bitTest = /\b(\w{1,40}) ?(?:[&|^] ?~?\(? ?1\w{0,3} ?<<|>> ?[a-z]\w{0,40}\)? ?& ?1)/gi;
    for (const [, name = ""] of text.matchAll(bitTest)) this.#masks.add(name);
  }

  /** What the code calls each index of `table`. `busy` says how often each line used the table. */
  indexNames(table: string, count: number, busy: ReadonlyMap<number, number>): IndexName[] {
    const uses = (this.#uses.get(table) ?? []).filter(({ subscripts }) => subscripts.length === count);
    const names: IndexName[] = [];
    for (let axis = 0; axis < count; axis += 1) {
      const weights = new Map<string, number>();
      for (const { line, subscripts, isWrite } of uses) {
        const text = subscripts[axis] ?? "";
        const [name, by] = shifted(text) ?? [];
        if (!name || names.some((taken) => taken.name === name)) continue;
        // A line that only takes a reference to a cell is never busy.
        const weight = (busy.get(line) ?? 0.1) * (isWrite ? 20 : 1) * (by ? 1 : 2);
        weights.set(text, (weights.get(text) ?? 0) + weight);
      }
      const [name = "", shift = 0] = shifted(heaviest(weights) ?? "") ?? [];
      names.push({ name, shift });
    }
    return names;
  }

  /** Whether the variable holds a set as its bits. */
  isMask(name: string): boolean {
    return /mask|subset/i.test(name) || this.#masks.has(name);
  }

  /** The text that the code indexes by the same variable, as in `a[i-1]`. Place x of the table goes with its letter x + `by`. */
  textAlong(
    { name: variable, shift }: IndexName,
    isText: (name: string) => boolean,
  ): { name: string; by: number } | undefined {
    for (const [name, uses] of variable ? this.#uses : []) {
      for (const { subscripts, isWrite } of isText(name) ? uses : []) {
        const [used, by = 0] = shifted(subscripts.join()) ?? [];
        if (used === variable && !isWrite) return { name, by: by - shift };
      }
    }
    return undefined;
  }
}
