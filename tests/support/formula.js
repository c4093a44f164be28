// Checks a formula's arithmetic from its text alone, as a reader with a calculator would.

const plain = (digits) => [...digits].map((digit) => (digit === "⁻" ? "-" : "⁰¹²³⁴⁵⁶⁷⁸⁹".indexOf(digit))).join("");

/** The value of one side, unless it has names in it. */
function evaluate(side) {
  const arithmetic = side
    .replace(/(?<=\d),(?=\d{3})/g, "")
    .replace(/×10([⁻⁰¹²³⁴-⁹]+)/g, (_, exponent) => `e${plain(exponent)}`)
    .replace(/[⁰¹²³⁴-⁹]+/g, (exponent) => `**${plain(exponent)}`)
    .replace(/mex\{(.*)\}/, (_, seen) =>
      [...Array(99).keys()].find((value) => !seen.split(", ").includes(String(value))),
    )
    .replace(/⌈(\d+)\/(\d+)⌉/, (_, top, bottom) => Math.ceil(top / bottom))
    .replace(/[×−⊕]/g, (sign) => ({ "×": "*", "−": "-", "⊕": "^" })[sign]);
  return /^[\s\d.+\-*/^()e]*\d[\s)]*$/.test(arithmetic) ? new Function(`return ${arithmetic}`)() : undefined;
}

/** Whether each relation between two numbers holds, to the figures shown. With `isStrict`, "=" allows no rounding. */
export function relationsIn(formula, { isStrict = false } = {}) {
  const parts = formula.split(" → ")[0].split(/ ([=≈<>≥]) /);
  const results = [];
  for (let at = 1; at < parts.length; at += 2) {
    const [left, right] = [evaluate(parts[at - 1]), evaluate(parts[at + 1])];
    if (left === undefined || right === undefined) continue;
    const exact = Number.isInteger(left) && Number.isInteger(right);
    const within = (share) => Math.abs(left - right) <= share * Math.abs(right);
    const equal = exact ? left === right : within(isStrict ? 1e-14 : 2e-5);
    results.push(
      { "=": equal, "≈": within(2e-5), "<": left < right, "≥": left >= right, ">": left > right }[parts[at]],
    );
  }
  return results;
}
