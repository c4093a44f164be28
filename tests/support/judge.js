// Submitting code through <upsolve-judge>, for the tests and the benchmark.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { FORMS, listingText } from "../../tools/lib/listings.js";
import { root } from "../../tools/lib/run.js";
import { IDS, METHODS } from "./data.js";

/** Runs in the page. Gives the report, or the code of the error. */
export function submitIn({ problem, language, code }) {
  const judge = document.querySelector("upsolve-judge");
  judge.setAttribute("problem", problem);
  Object.assign(judge, { language, code });
  return judge.submit().catch((error) => ({ error: error.code ?? String(error) }));
}

/** Runs in the page. Records the editor's code, and gives how the run ended and whether it has any work in it. */
export async function recordIn() {
  const { ending, steps } = (await document.querySelector("upsolve-judge").record()).recording;
  return [ending.kind, steps.some(({ kind }) => kind === "assign")];
}

/** Every listing in `language`, in each form, as a reader would copy it. */
export function listingsIn(language) {
  return IDS.flatMap((problem) =>
    METHODS.flatMap((method) => {
      const file = `${method}.${language === "cpp" ? "cpp" : "py"}`;
      const source = readFileSync(join(root, "www/src/problems", problem, "listings", file), "utf8");
      return FORMS.map((form) => ({ problem, method, form, language, code: listingText(source, form) }));
    }),
  );
}
