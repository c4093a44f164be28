// A long list of rows leaves the core as one text, since a string for each would take seconds.

interface Joined {
  joined: string;
  width: number;
}

const sizes = new WeakMap<object, [height: number, width: number]>();

/** Gives `result`'s input its lists of rows, each of which is made when it is first read. */
export function withRows<T>(result: T): T {
  const input = (result as { input?: Record<string, Joined> } | undefined)?.input;
  for (const name in input) {
    const { joined, width } = input[name] as Joined;
    if (!joined) continue;
    const length = joined.length / width;
    let rows: string[] | undefined;
    sizes.set(input, [length, width]);
    Object.defineProperty(input, name, {
      get: () => (rows ??= Array.from({ length }, (_, row) => joined.slice(row * width, (row + 1) * width))),
      set: (given) => (rows = given),
    });
  }
  return result;
}

/** The size of the list of rows called `name`, without making it. */
export function sizeOf<Name extends string>(
  input: Record<Name, string[]>,
  name: Name,
): [height: number, width: number] {
  return sizes.get(input) ?? [input[name].length, input[name][0]?.length ?? 0];
}
