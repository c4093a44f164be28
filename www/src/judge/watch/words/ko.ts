import type { BlameWords } from "./en.js";

const whileOn = (reader: string): string => reader && `${reader}의 값을 구하면서 `;

const words: BlameWords = {
  show: "틀린 곳 보기",
  differs: (state, got, expected) => `${state}의 값은 ${got}인데, 올바른 값은 ${expected}입니다.`,
  empty: "빈 값",
  readEarly: (line, reader) =>
    `${line}번 줄에서 ${whileOn(reader)}아직 계산하지 않은 이 값을 읽었습니다. 테이블을 채우는 순서를 확인하세요.`,
  neverWritten: (line, reader) =>
    `${line}번 줄에서 ${whileOn(reader)}이 값을 읽었지만, 코드는 이 값을 끝까지 계산하지 않습니다. 반복문의 범위와 기저 사례를 확인하세요.`,
  combined: "필요한 상태는 모두 읽었고 그 값도 맞습니다.",
  baseCase: "기저 사례를 확인하세요. 다른 상태가 필요 없는 상태입니다.",
  missing: (states) => `필요한 상태 ${states}(+)의 값을 읽지 않았습니다.`,
  extra: (lines, states) =>
    `${lines.length > 0 ? `${lines.join(", ")}번 줄에서 ` : ""}필요 없는 상태 ${states}(−)의 값을 읽었습니다.`,
  harmless: "결과에 반영되지 않는다면 읽어도 괜찮습니다.",
  before: "고치기 전:",
  madeOn: "값을 만든 줄",
  readOn: "값을 읽은 줄",
  line: (line) => `${line}번 줄`,
  compare: "비교하기",
  ours: "올바른 계산",
  theirs: "내 코드가 읽은 상태",
  kinds: { read: "읽음", missing: "읽지 않음", extra: "필요 없음" },
  onLine: (line) => `${line}번 줄`,
  impossible: "있을 수 없는 상태",

  right: "답에 필요한 상태의 값은 모두 맞습니다.",
  elsewhere: "그러니 입력을 읽는 부분이나, 그 값들로 답을 만드는 부분이 틀렸습니다.",
  passes: "이 입력에서는 답도 맞습니다. 제출하면 반례를 찾아 줍니다.",
  incomplete: "틀린 상태를 찾지 못했지만, 모든 상태를 확인하지는 못했습니다.",
  tooLong: "실행이 너무 길어 일부만 기록했습니다. 입력을 줄여 보세요.",
  unchecked: "기록에서 빠졌거나 수가 아닌 값이 있습니다.",
  unfinished: "실행이 끝나지 않아 값을 확인할 수 없습니다.",
  checkLoop:
    "끝나지 않는 반복문이 있다면 여기일 가능성이 큽니다. 한 단계씩 되돌리며 조건이 거짓이 될 수 있는지 보세요.",
  lastOn: "마지막으로 기록된 줄",
  ourLimit: "이 입력에서 코드는 끝납니다. 기록하며 실행하면 더 느려서 시간이 모자랐을 뿐, 코드 탓이 아닙니다.",
  retry: "다시 기록하기",
  wrongAnswer: (expected) => (expected ? `틀렸습니다. 정답: ${expected}` : "출력이 정답과 다릅니다."),
  holder: "값을 담는 곳",
  use: "이 뜻으로 확인",
  doubt: "코드의 상태가 무엇을 뜻하는지 확실하지 않아, 틀린 곳을 짚지 않습니다.",
  pick: "상태마다 답을 담는 테이블이나 함수가 있으면, 그 뜻을 고르세요.",
  noStates:
    "상태마다 값을 하나씩 담는 테이블이나 함수를 찾지 못했습니다. 해설과 다른 풀이일 수 있으니 실행 과정을 한 단계씩 살펴보세요.",
  meanings: "인덱스의 뜻",
  correct: "인덱스의 뜻이 다른가요?",
  picked: "직접 고른 뜻을 기준으로 한 결과입니다.",
};

export default words;
