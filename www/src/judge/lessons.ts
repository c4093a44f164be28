// Which problems have a lesson. The files in www/lessons/ say so, and there is no list to keep.

import type { ProblemId } from "../core/types.js";

// The bundler keeps only the names, as long as the call is written inside `Object.keys`.
const FOUND = Object.keys(import.meta.glob("../../lessons/*.en.md"));

export function hasLesson(id: ProblemId): boolean {
  return FOUND.includes(`../../lessons/${id}.en.md`);
}
