import { ko } from "../../language/korean.js";
import { whole } from "../../language/numbers.js";
import type { ReplayWords } from "./en.js";

const from = (reads: string): string => (reads ? ko`${reads}을 읽고, ` : "");

const words: ReplayWords = {
  replay: "프로그램의 실행 기록",
  picture: "그림",
  overview: "한눈에",
  calls: "호출",
  variables: "변수",
  output: "출력",
  nothingYet: "아직 없음",
  repeated: "반복된 호출",
  missing: "빠진 상태",
  extra: "필요 없는 상태",
  copy: "번째",
  list: (parts, more) => parts.join(", ") + (more > 0 ? ` 외 ${whole(more)}개` : ""),
  former: (cell) => `이전 값 ${cell}`,
  call: (call, isRepeated) => ko`${call}을 ${isRepeated ? "전과 같은 인자로 다시 " : ""}호출합니다.`,
  return: (call, value, reads) =>
    value ? ko`${call}이 ${from(reads)}${value}을 반환합니다.` : ko`${call}이 끝납니다.`,
  set: (line, what, reads) => ko`${line}번 줄에서 ${from(reads)}${what}을 저장합니다.`,
  swap: (line, one, other) => `${line}번 줄에서 ${one}, ${other}의 값을 맞바꿉니다.`,
  read: (line, reads) => ko`${line}번 줄에서 ${reads}을 읽습니다.`,
  run: (line) => `${line}번 줄을 실행합니다.`,
  fill: (line, table, count, value) => ko`${line}번 줄에서 ${table}의 ${whole(count)}칸을 ${value}으로 채웁니다.`,
  firstValues: (line, table) => `${line}번 줄에서 ${table}에 초깃값을 넣습니다.`,
  print: (line, text) => (text ? ko`${line}번 줄에서 “${text}”을 출력합니다.` : `${line}번 줄에서 공백을 출력합니다.`),
  skip: "답에 영향을 주지 않는 계산은 여기서 건너뜁니다.",
  cut: "실행이 너무 길어 여기까지만 기록했습니다.",
  answered: (answer) => ko`프로그램이 ${answer}을 반환하고 끝납니다.`,
  ending: (kind, line) => {
    const at = line > 0 ? `${line}번 줄에서 ` : "";
    return {
      finished: "프로그램이 끝납니다.",
      time: `기록할 시간이 다 되어 ${at}실행을 멈췄습니다. 반복문이 끝나지 않거나, 기록하기에는 입력이 큰 것일 수 있습니다.`,
      memory: `${at}메모리가 부족해 멈췄습니다.`,
      output: `출력이 너무 많아 ${at}실행을 멈췄습니다.`,
      recursion: `${at}호출이 너무 깊어졌습니다. 재귀가 기저 사례에 도달하는지 확인하세요.`,
      "bad-index": `${at}범위를 벗어난 인덱스를 사용했습니다.`,
      crash: `${at}런타임 에러가 났습니다.`,
      unrecordable: "이 프로그램은 기록할 수 없습니다.",
    }[kind];
  },
  description: (names) => `${names} 그림입니다.`,
};

export default words;
