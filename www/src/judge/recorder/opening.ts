import type { Recording } from "../../replay/recording.js";

/** Where the example opens: most of its table is full, and the cell that is written has two arrows. */
export function openingStep({ steps }: Recording): number {
  const writes = steps.flatMap((step, at) => (step.kind === "write" && step.cells[0]?.indices.length === 2 ? at : []));
  return writes.at(-8) ?? 0;
}
