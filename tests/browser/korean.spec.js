import { expect, test } from "@playwright/test";
import { ko } from "../../www/src/language/korean.ts";
import { mark } from "../../www/src/language/marks.ts";

test("a particle fits the number or the note before it", () => {
  const subjects =
    "0은 1은 2는 3은 4는 5는 6은 7은 8은 9는 10은 20은 16,384는 10,000은 2.5는 1,000,000,000,000는 3/4은 2/3는 10⁻⁵은 C는 F는 F♯는 B♭은 Eb은 별은 하트는";
  for (const expected of subjects.split(" ")) expect(ko`${expected.slice(0, -1)}은`).toBe(expected);
  expect(ko`${1}로 ${3}로 ${2}으로 ${7}으로 ${10}로.`).toBe("1로 3으로 2로 7로 10으로.");
  expect(ko`${2}이 ${3}가 ${4}을 ${6}를 ${5}과 ${8}와`).toBe("2가 3이 4를 6을 5와 8과");
  expect(ko`${mark("t", 4)}은 ${"“3”"}는`).toBe("⟦t|4⟧는 “3”은");
  expect(ko`${3}로는 ${2}으로도 ${1}와는`).toBe("3으로는 2로도 1과는");
  expect(ko`${2}이므로 ${3}가지`).toBe("2이므로 3가지");
});
