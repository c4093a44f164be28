// What ApproximateDivision's pictures say is checked against exact arithmetic, over many inputs.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { init, trace } from "../../dist/index.js";
import { picture } from "../../dist/pictures.js";
import { close, contentOf, source } from "../support/controller.js";
import { sampled } from "../support/data.js";
import { relationsIn } from "../support/formula.js";

const ID = "approximate-division";
const DENOMINATORS = [1, 2, 3, 5, 7, 8, 12, 17, 1023, 1025, 10000, 2 ** 20 + 1, 2 ** 49 + 1, 1e15];
const INPUTS = DENOMINATORS.flatMap((b, index) => [
  ...[0, 1, 3, b].map((a, turn) => ({ a, b, terms: [1, 2, 4, 7][(index + turn) % 4] })),
  { a: 1e15 - 1, b, terms: 3 },
]).concat({ a: 2, b: 5, terms: 2 }, { a: 1, b: 10000, terms: 20 }, { a: 7, b: 8, terms: 5 }, { a: 3, b: 12, terms: 4 });
const NUMBER = "([\\d.]*\\d(?:×10[⁻⁰¹²³⁴-⁹]+)?)";

await init();
after(close);

/** The statement's sum of `terms` terms, as top/bottom. */
function exactly({ a, b }, terms) {
  let t = 1n;
  while (t < b) t *= 2n;
  const [c, bottom] = [t - BigInt(b), t ** BigInt(terms)];
  let top = 0n;
  for (let term = 0n; term < terms; term += 1n) top += BigInt(a) * c ** term * t ** (BigInt(terms) - 1n - term);
  const shortfall = BigInt(a) * bottom - BigInt(b) * top;
  const relative = Number((shortfall * 2n ** 900n) / (BigInt(a || 1) * bottom)) / 2 ** 900;
  return { top, bottom, isExact: shortfall === 0n, relative, gap: (relative * a) / b };
}

/** The digits from the first 1 that the sum shares with a sum that goes on far longer. */
function settled(input, terms) {
  const [now, later] = [terms, terms + 120].map((count) => exactly(input, count));
  const places = 1500n;
  const digits = ({ top, bottom }) => (top << places) / bottom;
  const differing = BigInt((digits(now) ^ digits(later)).toString(2).length);
  const shared = digits(now) >> differing;
  return shared === 0n ? 0 : shared.toString(2).length;
}

function numberIn(text) {
  const [mantissa, exponent = "⁰"] = text.split("×10");
  return Number(`${mantissa}e${[...exponent].map((mark) => "0123456789-"["⁰¹²³⁴⁵⁶⁷⁸⁹⁻".indexOf(mark)]).join("")}`);
}

function numbersAfter(words, text) {
  return [...text.matchAll(new RegExp(words + NUMBER, "g"))].map(([, number]) => numberIn(number));
}

async function look(input, options) {
  const svg = await picture(ID, input, options);
  const texts = [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map(([, text]) => text);
  return { said: /<title>([^<]*)/.exec(svg)[1], drawn: texts.join("|"), where: JSON.stringify([input, options]) };
}

/** Every step of both walk-throughs and every figure, with the number of terms that it shows, if any. */
async function* drawScenes(input, lang) {
  for (const method of ["editorial", "fast"]) {
    const steps = trace(ID, input, { method });
    for (let step = 0; step < steps.length; step += 1) {
      const { kind, enough, accuracy } = steps.step(step);
      if (kind !== "power" || enough) yield { ...(await look(input, { method, step, lang })), terms: accuracy?.terms };
    }
  }
  for (const figure of ["powers", "pieces", "bits", "error", "doubling"])
    yield { ...(await look(input, { figure, lang })), terms: input.terms };
}

const drawnScenes = new Map();

/** Two tests read the same scenes, which are slow to draw. */
async function scenes(input, lang) {
  const key = JSON.stringify([input, lang]);
  if (!drawnScenes.has(key)) {
    const all = [];
    for await (const scene of drawScenes(input, lang)) all.push(scene);
    drawnScenes.set(key, all);
  }
  return drawnScenes.get(key);
}

function assertNear(value, truth, where) {
  assert.ok(Math.abs(value - truth) <= 6e-4 * truth, `${value} is not ${truth}: ${where}`);
}

test("only a sum that has a gap is said to fall short, and only one that has none to be exact", async () => {
  const claims = {
    en: { gap: /falls short|leaves|gap is [\dar≈]|squares|magnifi|falling/i, none: /exact|no gap|no error/i },
    ko: { gap: /모자라|줄어|남습니다|제곱이 됩니다|확대|내려가는/, none: /정확|오차 없음|오차가 없/ },
  };
  for (const [turn, input] of INPUTS.entries()) {
    for (const [lang, { gap, none }] of sampled(Object.entries(claims), 2, turn)) {
      for (const { said, drawn, where } of await scenes(input, lang)) {
        assert.doesNotMatch(said + drawn, exactly(input, 1).isExact ? gap : none, where);
        assert.doesNotMatch(said, /correct digits|맞는 자릿수|%/, where);
      }
    }
  }
});

test("each gap, ratio, relative error and count of digits is the true one", async () => {
  const seen = { gap: 0, ratio: 0, relative: 0, squared: 0, settled: 0 };
  for (const input of INPUTS.filter((input) => !exactly(input, 1).isExact)) {
    for (const { said, drawn, terms = 1, where } of await scenes(input, "en")) {
      const [all, truth] = [`${said}|${drawn}`, exactly(input, terms)];
      const check = (kind, values, assertion) => {
        seen[kind] += values.length;
        for (const value of values) assertion(value);
      };
      check("gap", numbersAfter("(?:gap|gap is|absolute error, is) (?:[=≈] )?", all), (gap) =>
        assertNear(gap, truth.gap, where),
      );
      check("ratio", numbersAfter("\\br\\s[=≈]\\s(?:c/t [=≈] )?", all), (ratio) => {
        assertNear(ratio, exactly(input, 1).relative, where);
        assert.ok(ratio < 0.5, where);
      });
      check("relative", numbersAfter("(?:line, at|relative error [^|]* →) (?:≈ )?", all), (error) =>
        assertNear(error, truth.relative, where),
      );
      check("squared", said.includes("squares") ? numbersAfter("relative error (?:≈ )?", drawn) : [], (before) =>
        assertNear(before, Math.sqrt(truth.relative), where),
      );
      check("settled", [...all.matchAll(/(\d+) digits? (?:settled|with)/g)], ([, count]) => {
        assert.equal(Number(count), settled(input, terms), where);
        assert.ok(count <= 1 - Math.log2(truth.relative), where);
      });
    }
  }
  for (const [kind, count] of Object.entries(seen)) assert.ok(count > 40, `${kind} was seen ${count} times`);
});

test("a step never repeats a sentence of the one before, and is short enough for a phone", async () => {
  const { Sketch } = await source("draw/sketch.ts");
  const { unmarked } = await source("language/marks.ts");
  for (const lang of ["en", "ko"]) {
    const { scene } = (await contentOf(ID, lang)).explainer;
    for (const input of ["2 5 9", "7 8 8", "0 3 4", "1 10000 20"]) {
      for (const steps of ["editorial", "fast"].map((method) => trace(ID, input, { method }))) {
        let before = [];
        for (let step = 0; step < steps.length; step += 1) {
          const said = unmarked(scene(steps.step(step), new Sketch(360, 360), { trace: steps }).why);
          const sentences = said.split(/(?<=\.) /);
          assert.ok(said.length <= 175, said);
          assert.ok(!sentences.some((sentence) => before.includes(sentence)), said);
          before = sentences;
        }
      }
    }
  }
});

test("a formula has an equals sign only where a calculator would agree", async () => {
  const { Sketch } = await source("draw/sketch.ts");
  const { unmarked } = await source("language/marks.ts");
  const { convergenceOf, sumFormula } = await source(`problems/${ID}/figures/sums.ts`);
  const { scene } = (await contentOf(ID)).explainer;
  const formulas = [];
  for (const input of INPUTS) {
    for (const steps of ["editorial", "fast"].map((method) => trace(ID, input, { method }))) {
      for (let step = 0; step < steps.length; step += 1) {
        formulas.push(unmarked(scene(steps.step(step), new Sketch(360, 360), { trace: steps }).formula));
      }
    }
    formulas.push(unmarked(sumFormula({ convergence: convergenceOf(input), terms: input.terms })));
  }
  assert.deepEqual(
    formulas.filter((formula) => relationsIn(formula, { isStrict: true }).includes(false)),
    [],
  );
  assert.ok(formulas.includes("0.25 + 0.09375 = 0.34375") && formulas.some((formula) => formula.includes("≈")));
});

test("a number in a sentence or a label is exact, unless it follows ≈", async () => {
  let seen = 0;
  for (const input of INPUTS.filter((input) => !exactly(input, 1).isExact)) {
    for (const { said, drawn, terms = 1, where } of await scenes(input, "en")) {
      const { gap, top, bottom } = exactly(input, terms);
      for (const [words, truth] of [
        ["(?:gap =|gap is|absolute error, is) ", gap],
        ["(?:r\\s=\\s|c/t = )", exactly(input, 1).relative],
        ["a/b = ", input.a / input.b],
        ["The sum of \\d+ terms? is ", Number(top) / Number(bottom)],
      ]) {
        for (const value of numbersAfter(words, `${said}|${drawn}`)) {
          assert.ok(Math.abs(value - truth) <= 1e-14 * truth, `${value} is not ${truth}: ${where}`);
          seen += 1;
        }
      }
    }
  }
  assert.ok(seen > 40);
});

test("a shift, a share and an overflow are written as they are", async () => {
  for (const [a, b] of [
    [1, 32],
    [2, 5],
    [13, 4],
    [63, 1],
    [44, 17],
  ]) {
    const { bottom: t, top } = exactly({ a, b }, 2);
    const [slices, slice] = [Math.sqrt(Number(t)), a / Math.sqrt(Number(t))];
    assert.ok((await look({ a, b, terms: 2 }, { figure: "shift" })).drawn.includes(`${a} ÷ ${slices} = ${slice}`));
    const { drawn, where } = await look({ a, b, terms: 2 }, { figure: "shares" });
    const amounts = (word) =>
      [...drawn.matchAll(new RegExp(`${NUMBER} ${word}`, "g"))].map(([, text]) => numberIn(text));
    const share = amounts("each").reduce((sum, amount) => sum + amount);
    assertNear(share, Number(top) / Number(t), where);
    assertNear(b * share + amounts("left").at(-1), a, where);
  }
  for (const b of [2, 5, 200, 10000, 65536]) {
    const { drawn, where } = await look({ a: 1, b, terms: 40 }, { figure: "overflow" });
    const t = Number(exactly({ a: 1, b }, 1).bottom);
    const stored = [t];
    while (stored.at(-1) > 0) stored.push(Math.imul(stored.at(-1), t));
    const written = [...drawn.matchAll(/stored as ([−\d,]+)/g)].map(([, text]) =>
      Number(text.replace("−", "-").replaceAll(",", "")),
    );
    assert.deepEqual(written, stored.slice(-3), where);
  }
});

test("a/b is written as it is, and with endless ones only beside that and the reason", async () => {
  for (let a = 1; a <= 12; a += 1) {
    for (let b = 1; b <= 24; b += 1) {
      const input = { a, b, terms: 2 };
      const hasEndlessForm = Number.isInteger((a * 32) / b) && !exactly(input, 1).isExact;
      for (const options of [{ figure: "bits" }, { step: "last" }]) {
        const { drawn, where } = await look(input, options);
        const rows = [...drawn.matchAll(/\|a\/b\|…((?:\|[01](?=\|))+)/g)].map(([, row]) => row.replaceAll("|", ""));
        const digits = (a / b).toString(2).replace(".", "");
        assert.equal(rows[0], digits.padEnd(64, "0").slice(0, rows[0].length), where);
        assert.equal(rows.length, hasEndlessForm ? 2 : 1, where);
        assert.equal(drawn.includes("the same number"), hasEndlessForm, where);
      }
    }
  }
});
