// The problems, in the order that the site lists them. None imports another.
//
// A folder here that holds an index.ts is a problem, so there is no list to keep.

import type { Definition } from "../player/controller/controller.js";

const found = import.meta.glob<Definition>("./*/index.ts", { import: "default", eager: true });

export const DEFINITIONS: readonly Definition[] = Object.values(found).sort((a, b) => a.order - b.order);
