// Korean particles change with the last sound of the word before them.

import { unmarked } from "./marks.js";

/** Each particle after a consonant, and after a vowel. */
const PARTICLES = [
  ["은", "는"],
  ["이", "가"],
  ["을", "를"],
  ["과", "와"],
  ["으로", "로"],
] as const;
const PARTICLE = /(?<=^”?)(은|는|이|가|을|를|과|와|으로|로)(?=[\s,.]|$|(?<=[과와로])[는도])/;
const RIEUL = 8;

/** The last syllable of `word` as it is read aloud. */
function lastSyllable(word: string): string {
  // 3/8 is read "8분의 3", and closing marks are silent.
  const read = unmarked(word)
    .replace(/[)}”’]+$/, "")
    .replace(/(\d)\/[\d,]+$/, "$1");
  const number = /[\d,.]*\d$/.exec(read)?.[0];
  if (number) {
    const zeros = number.includes(".") ? 0 : (/[1-9](0*)$/.exec(number.replaceAll(",", ""))?.[1]?.length ?? 0);
    // 십, 백, 천, 만 and 억 all close on a consonant; 조 does not.
    if (zeros > 0) return zeros >= 12 && zeros < 16 ? "조" : "십";
    return "영일이삼사오육칠팔구"[Number(number.at(-1))] ?? "";
  }
  const last = read.at(-1) ?? "";
  if (/[⁰¹²³⁴-⁹]/.test(last)) return "곱";
  if (last === "♭" || /[A-G]b+$/.test(read)) return "랫";
  if (/[lr]/i.test(last)) return "엘";
  return /[mn]/i.test(last) ? "엠" : last;
}

/** A template in which a particle right after a value takes the form that the value needs. */
export function ko(texts: TemplateStringsArray, ...values: (string | number)[]): string {
  return texts.reduce((sentence, text, index) => {
    const before = sentence + values[index - 1];
    const syllable = lastSyllable(before).charCodeAt(0) - 0xac00;
    const final = syllable >= 0 && syllable < 11_172 ? syllable % 28 : 0;
    const fitted = text.replace(PARTICLE, (written) => {
      const [closed, open] = PARTICLES.find((forms) => forms.some((form) => form === written)) ?? [written, written];
      return final === 0 || (final === RIEUL && open === "로") ? open : closed;
    });
    return before + fitted;
  });
}
