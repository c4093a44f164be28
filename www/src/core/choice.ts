// Which wasm module to fetch. tools/lib/modules.js says what each has.

/** What a widget starts with. Either is less than its problem's whole module. */
export type Use = "steps" | "figures";
export type Need = readonly [id: string, use: Use | undefined];

/** The smallest one module that meets all of `needs`. */
export function moduleFor(needs: readonly Need[]): string {
  const [id = "all", use] = needs[0] ?? [];
  if (needs.some(([other]) => other !== id)) return "all";
  return use && needs.every(([, other]) => other === use) ? `${id}-${use}` : id;
}
