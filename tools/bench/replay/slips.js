// Each solution's slips, in an order that is the same on every run.

import { createHash } from "node:crypto";
import { mutantsOf } from "../../mutation/mutants.js";

/** Its mutants, shuffled. Some do not compile, and some are right. */
export function slipsOf({ code, language }) {
  // To the mutator, Python's // would start a comment.
  const [hidden, shown] = language === "python" ? ["÷", "//"] : ["", ""];
  const rank = (name) => createHash("sha256").update(name).digest("hex");
  return mutantsOf(code.replaceAll(shown, hidden))
    .filter(({ source }) => language === "javascript" || !/===|!==/.test(source))
    .map(({ name, source }) => ({ name, code: source.replaceAll(hidden, shown), rank: rank(name) }))
    .sort((one, other) => one.rank.localeCompare(other.rank));
}
