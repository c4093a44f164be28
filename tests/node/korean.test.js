import assert from "node:assert/strict";
import { after, test } from "node:test";
import { close, ko, mark } from "../support/figures.js";

after(close);

test("a particle fits the number or the note before it", () => {
  const subjects =
    "0은 1은 2는 3은 4는 5는 6은 7은 8은 9는 10은 20은 16,384는 10,000은 2.5는 1,000,000,000,000는 3/4은 2/3는 10⁻⁵은 C는 F는 F♯는 B♭은 Eb은 별은 하트는";
  for (const expected of subjects.split(" ")) assert.equal(ko`${expected.slice(0, -1)}은`, expected);
  assert.equal(ko`${1}로 ${3}로 ${2}으로 ${7}으로 ${10}로.`, "1로 3으로 2로 7로 10으로.");
  assert.equal(ko`${2}이 ${3}가 ${4}을 ${6}를 ${5}과 ${8}와`, "2가 3이 4를 6을 5와 8과");
  assert.equal(ko`${mark("t", 4)}은 ${"“3”"}는`, "⟦t|4⟧는 “3”은");
  assert.equal(ko`“${1.5}”은 “${1.3}”는`, "“1.5”는 “1.3”은");
  assert.equal(ko`${3}로는 ${2}으로도 ${1}와는`, "3으로는 2로도 1과는");
  assert.equal(ko`${2}이므로 ${3}가지`, "2이므로 3가지");
});
