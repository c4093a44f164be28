import type { UpsolveError } from "../../core/types.js";
import { whole } from "../../language/numbers.js";
import player from "../../player/words/ko.js";
import { koreanError } from "../../player/words/ko-errors.js";
import type { JudgeWords } from "./en.js";

const words: JudgeWords = {
  loading: "불러오는 중…",
  unknownProblem: (name, names) => `“${name}”에 해당하는 문제가 없습니다. 풀 수 있는 문제: ${names}`,
  testsFlaws: {
    missing: () => "테스트 파일을 찾지 못했습니다. tests 속성의 주소를 확인하세요.",
    unreachable: () =>
      "테스트 파일을 내려받지 못했습니다. 연결을 확인하세요. 다른 사이트에 있는 파일은 그 사이트가 허용(CORS)해야 합니다.",
    "not-json": () => "테스트 파일이 손상되었습니다. UTF-8로 저장한 JSON이 아니거나 중간에 잘렸습니다.",
    "later-version": () => "더 새로운 버전의 테스트 파일입니다. Upsolve를 업데이트해야 읽을 수 있습니다.",
    "bad-version": () => "테스트 파일의 version은 1로 쓰거나 생략하세요.",
    "no-tests": () => "테스트 파일에 테스트 케이스가 없습니다. “tests” 목록이 있어야 합니다.",
    "bad-test": (test) => `테스트 파일의 ${test}번 테스트 케이스에 “input”과 “output”이 문자열로 있어야 합니다.`,
    "bad-tolerance": () => "테스트 파일의 허용 오차(tolerance)는 1e-6처럼 0 이상 1 이하의 수여야 합니다.",
    "too-large": () => "테스트 파일이 한도인 16MB를 넘습니다.",
    "too-deep": () => "테스트 파일의 중첩이 한도인 16단계를 넘습니다.",
    "too-many": () => "테스트 파일의 테스트 케이스가 한도인 1,000개를 넘습니다.",
    "long-output": (test) => `테스트 파일에서 ${test}번 테스트 케이스의 정답이 한도인 4MB 또는 200,000줄을 넘습니다.`,
  },

  problem: "문제",
  skip: "편집기로 가기",
  source: (round) => `TopCoder ${round} 원문 보기`,
  toWrite: "작성할 것",
  inClass: (name) => `${name} 클래스에 다음 메서드를 작성하세요.`,
  asFunction: "다음 함수를 작성하세요.",
  tolerance: "절대 오차나 상대 오차가 10⁻⁹ 이하이면 정답입니다.",
  toleranceOf: (error) => `실수형 값은 절대 오차나 상대 오차가 ${error} 이하이면 정답입니다.`,
  readAndPrint: "표준 입력을 읽고 답을 출력하는 프로그램을 작성하세요.",
  sampleInput: "예제 입력",
  sampleOutput: "예제 출력",
  preferStdin: "표준 입력으로 풀려면",
  stdin: "테스트 케이스 하나를 읽고 답을 출력하는 프로그램도 채점합니다.",
  constraints: "제한",
  textRefused: player.textRefused,
  tooLongToShow: player.tooLongToShow,
  limits: "테스트 케이스마다 시간 제한은 10초(Python은 30초), 메모리 제한은 256MB입니다.",
  samples: "예제",
  sample: (number) => `예제 ${number}`,
  returns: "정답",

  solution: "내 풀이",
  solved: "맞힌 문제",
  language: "프로그래밍 언어",
  other: "그 외",
  editor: (name) => `${name} 소스 코드`,
  keys: "Ctrl+Enter: 실행 · Esc 다음 Tab: 편집기에서 나가기",
  download: "내려받기",
  reset: "초기화",
  replaced: "작성하던 소스 코드가 바뀌었습니다.",
  restore: "내 소스 코드 되살리기",
  otherDraft: (count) => `보관한 소스 코드로 바꾸기${count === 1 ? "" : ` (${count}개)`}`,
  notSaved: "이 브라우저에 소스 코드를 저장하지 못했습니다. 페이지를 떠나면 사라질 수 있으니 내려받아 두세요.",
  willDownload: (name, megabytes) => `처음 실행할 때 ${name} 실행 도구(${megabytes}MB)를 내려받습니다.`,
  cannotRun: (name) => `이 페이지에서는 ${name} 소스 코드를 실행할 수 없습니다.`,
  leftOut: "실행 도구는 용량이 커서 오프라인 파일에 넣지 않았습니다. Upsolve 사이트에서는 실행할 수 있습니다.",
  useJavaScript: "JavaScript로 풀기",
  useOther: "내 컴퓨터에서 실행하기",
  obstacles: {
    "download-failed": (name) =>
      `${name} 실행 도구를 내려받지 못했습니다. 소스 코드는 그대로 있습니다. 연결을 확인하고 다시 시도하세요.`,
    "not-hosted": (name) => `이 Upsolve에는 ${name} 실행 도구가 들어 있지 않습니다.`,
    "worker-refused": (name) =>
      `${name} 소스 코드는 페이지와 분리된 워커에서 실행하는데, 이 페이지는 워커를 허용하지 않습니다.`,
  },

  run: "실행",
  submit: "제출",
  cancel: "취소",
  ownInput: "직접 입력",
  idle: "실행은 예제만 돌려 봅니다. 제출은 모든 테스트 케이스로 채점하고, 틀리면 가장 작은 반례를 찾습니다.",
  idleOwn:
    "실행은 직접 넣은 입력만 돌려 봅니다. 제출은 모든 테스트 케이스로 채점하고, 틀리면 가장 작은 반례를 찾습니다.",
  starting: "시작하는 중…",
  downloading: (name, loaded, total) => `${name} 실행 도구 내려받는 중: ${loaded} / ${total}MB`,
  compiling: "실행 준비 중…",
  testing: (done, total) => `채점 중: ${whole(done)} / ${whole(total)}`,
  judging: "채점 중…",
  shrinking: "틀린 테스트 케이스가 있습니다. 더 작은 반례를 찾는 중…",
  cancelled: "취소했습니다.",
  broke: (message) => `채점기에 오류가 났습니다. 다시 시도하세요. (${message})`,
  stale: "소스 코드를 고치기 전의 결과입니다.",

  verdicts: {
    accepted: "맞았습니다",
    "wrong-answer": "틀렸습니다",
    "runtime-error": "런타임 에러",
    "time-limit": "시간 초과",
    "memory-limit": "메모리 초과",
    "output-limit": "출력 초과",
    "compile-error": "컴파일 에러",
    "not-judged": "채점하지 못함",
  },
  faults: {
    empty: () => "편집기가 비어 있습니다. 풀이를 작성하거나, 초기화를 눌러 처음 소스 코드를 불러오세요.",
    "too-long": () => "소스 코드가 한도인 1MB를 넘습니다.",
    syntax: () => "소스 코드를 컴파일하지 못했습니다. 첫 에러 때문에 나머지가 생기는 일이 많으니 첫 에러부터 고치세요.",
    "python-2": () =>
      "Python 2 문법으로 보입니다. 채점기는 Python 3을 씁니다. print x는 print(x)로, xrange는 range로, 정수 나눗셈은 //로 바꾸세요.",
    "no-class": ({ className, method }) =>
      `호출할 대상을 찾지 못했습니다. 채점기는 ${className} 클래스의 ${method} 메서드를 찾습니다. 철자와 대소문자를 확인하세요.`,
    "no-function": ({ method }) =>
      `호출할 대상을 찾지 못했습니다. 채점기는 ${method} 함수를 찾습니다. 철자와 대소문자를 확인하세요.`,
    "no-method": ({ className, method }) =>
      `${className} 클래스에 호출할 수 있는 ${method} 메서드가 없습니다. 이름과 매개변수를 문제와 비교해 보세요.`,
    exception: () => "답을 내기 전에 에러가 나서 프로그램이 멈췄습니다.",
    crash: () =>
      "프로그램이 비정상 종료했습니다. 배열 범위를 벗어난 접근, 0으로 나누기, assert 실패가 흔한 원인입니다.",
    exit: () => "답을 내기 전에 프로그램이 스스로 종료했습니다. exit를 호출하지 말고 답을 반환하세요.",
    "stack-overflow": () =>
      "호출이 너무 깊어졌습니다. 재귀가 항상 기저 사례에 닿는지 확인하세요. 닿는다면 반복문으로 바꾸거나, Python에서는 sys.setrecursionlimit으로 기본 한도(1,000단계)를 늘리세요.",
    "integer-overflow": () => "계산 결과가 정수형의 범위를 넘어 오버플로우가 났습니다.",
    "bad-index": () => "배열의 범위를 벗어난 인덱스를 썼습니다.",
    "no-return": () =>
      "return 없이 닫는 중괄호에 닿을 수 있는 함수가 있습니다. g++에서는 그렇게 끝나면 비정상 종료할 수 있습니다. 값을 반환하거나 void 함수로 바꾸세요.",
    time: () =>
      "제한 시간 안에 끝나지 않았습니다. 끝나지 않는 반복문이나 같은 계산을 되풀이하는 곳이 있는지 살펴보세요.",
    slow: () =>
      "입력이 커질수록 느려져 제한 시간을 넘겼습니다. 답은 맞을 수 있지만, 이 언어로는 더 빠른 풀이가 필요합니다.",
    memory: () => "메모리를 256MB보다 많이 썼습니다. 아주 큰 배열이나 계속 커지는 배열이 있는지 살펴보세요.",
    output: () => "출력이 너무 많습니다. 반복문 안에서 출력하고 있는지 살펴보세요.",
    library: () =>
      "이 채점기에 없는 라이브러리나 시스템 기능을 썼습니다. 아래 메시지에 나온 부분을 언어의 기본 자료 구조와 함수로 바꾸세요.",
    "gcc-only": () =>
      "g++에만 있는 기능을 쓴 것 같습니다. 이 채점기의 컴파일러는 Clang입니다. 아래 메시지에 나온 부분을 표준 C++로 바꾸세요.",
    "constexpr-math": () => "이 컴파일러는 컴파일 중에 수학 함수를 계산하지 못합니다. constexpr 대신 const를 쓰세요.",
    "const-operator": () =>
      "이 채점기의 라이브러리에서는 비교 연산자가 const여야 합니다. bool operator<(const T& other) const처럼 매개변수 앞뒤에 const를 붙이세요.",
    "cpp-exceptions": () => "예외가 발생했는데, 이 채점기의 C++은 예외를 잡지 못합니다. 대신 값을 반환하세요.",
    "size-width": () =>
      "크기를 담는 자료형이 Linux에서는 64비트, 여기서는 32비트여서 결과가 다를 수 있습니다. C++에서는 size()와 find() 앞에 (int)를 붙이고, size_t 대신 unsigned long long을 쓰세요. Python에서는 sys.maxsize 대신 10**9를 쓰세요.",
    "long-width": () =>
      "통과하지 못한 테스트 케이스가 있지만, long과 long long을 구별하는 소스 코드여서 long을 32비트로 실행한 결과입니다. 모두 long long으로 바꾸고, long을 받는 오버로드는 지우세요.",
    "deep-recursion": () =>
      "재귀가 브라우저의 한도인 몇천 단계보다 깊어졌습니다. 가장 작은 테스트 케이스에서는 재귀가 끝났습니다. 반복문으로 테이블을 채우거나, 작은 값부터 차례로 호출하세요.",
    "many-arrays": () =>
      "배열을 모두 4GB 넘게 만들었는데, 브라우저에서는 그중 얼마를 아직 쓰는지 알 수 없습니다. 배열 하나를 만들어 다시 쓰세요.",
    "long-output": () =>
      "정답이 긴 테스트 케이스인데, 채점기는 출력을 8MB, 200,000줄까지만 받습니다. 예제와 같은 모양으로 답만 출력하세요.",
    compiler: () => "이 채점기의 컴파일러가 시간이나 공간의 한도를 넘었습니다. 쓰지 않는 템플릿과 상수를 지우세요.",
  },
  ourLimit: "채점기의 한계 때문이며, 풀이는 맞을 수도 있습니다.",
  noneRun: "테스트 케이스를 실행하지 못했습니다.",
  stoppedOn: "채점하지 못한 입력",
  judgedAs: {
    method: "메서드로 채점했습니다. 채점기가 호출해서 반환값을 확인했습니다.",
    program: "프로그램으로 채점했습니다. 표준 입력을 주고 출력을 확인했습니다.",
  },
  mayBeEndless:
    "재귀가 브라우저의 한도인 몇천 단계보다 깊어졌습니다. 재귀가 항상 기저 사례에 닿는지 확인하세요. 닿는다면 반복문으로 바꾸세요.",
  miscounted: { "too-few-answers": "답이 모자랍니다", "too-many-answers": "답이 너무 많습니다" },
  badStatus: "프로그램의 종료 코드가 0이 아닙니다. 채점기는 이를 에러로 봅니다.",
  printedNothing:
    "프로그램이 아무것도 출력하지 않았습니다. 답을 표준 출력으로 출력하고, 출력하는 함수를 실제로 호출하는지 확인하세요.",
  printedMore: "안내 문구 없이 답만 출력하세요. 디버깅용 내용은 표준 에러로 출력하면 됩니다.",
  fasterMethod: "빠른 풀이 읽기",
  failingNumber: (number) => `처음 틀린 곳: ${number}번 테스트 케이스`,
  javaStarter: "Java 시작 파일 내려받기",
  passedAll: (total) => `테스트 케이스 ${whole(total)}개를 모두 통과했습니다.`,
  passedSome: (passed, total) => `테스트 케이스 ${whole(total)}개 중 ${whole(passed)}개를 통과했습니다.`,
  skipped: (count) => `${whole(count)}개는 실행하지 않았습니다.`,
  samplesPassed: "예제 통과",
  ownPassed: "이 입력은 통과",
  finished: "실행 완료",
  notCompared: "테스트 케이스에 없는 입력이므로 출력이 맞는지는 직접 확인하세요.",
  nowSubmit: "아직 맞는 풀이라고 할 수는 없습니다. 제출해서 모든 테스트 케이스로 채점해 보세요.",
  passedSamples: (passed, total) => `예제 ${total}개 중 ${passed}개를 통과했습니다.`,
  milliseconds: (ms) => (ms < 1 ? "1ms 미만" : `${whole(ms)}ms`),
  slowest: (time) => `가장 오래 걸린 시간은 ${time}입니다.`,
  overContestLimit:
    "대회의 시간 제한은 2초였습니다. 브라우저가 대회 채점기보다 느리기는 하지만, 대회에서는 시간 초과일 수도 있습니다.",
  passed: "통과",
  notRun: "실행하지 않음",
  smallest: "찾아낸 가장 작은 반례",
  shortest: (number) => `가장 짧은 반례: ${number}번 테스트 케이스`,
  cutShort: "앞부분만",
  differs: (token, line) => `출력의 ${whole(token)}번째 값(${whole(line)}번째 줄)에서 처음으로 정답과 다릅니다.`,
  endsEarly: (token) => `출력이 너무 일찍 끝났습니다. ${whole(token)}번째 값부터 없습니다.`,
  goesOn: (token, line) => `출력이 정답보다 깁니다. ${whole(token)}번째 값(${whole(line)}번째 줄)부터는 없어야 합니다.`,
  failing: "반례",
  expected: "정답",
  got: "내 출력",
  nothing: "없음",
  printed: "프로그램이 출력한 내용",
  message: "에러 메시지",
  nan: "NaN은 숫자가 아니라는 뜻입니다. 0을 0으로 나누거나, 무한대끼리 빼거나, 값을 넣지 않은 변수로 계산하면 생깁니다.",
  wrongType: (type) => `답의 자료형은 ${type}입니다. 어느 경우에나 return으로 끝나는지도 확인하세요.`,
  fewDigits: "정답을 반올림한 값이지만 자릿수가 모자랍니다.",
  printDigits: "기본값인 여섯 자리보다 많이 출력하세요. 소수점 아래 12자리면 충분합니다.",
  notAnAnswer: "답의 형식이 아닙니다. 답만 출력하세요.",
  goToLine: (line) => `${line}번째 줄로 가기`,
  pitfall: "자주 하는 실수로 보입니다",
  tryInput: "직접 입력에 넣기",
  walkThrough: "단계별 풀이 보기 (스포일러)",
  compare: "해설과 비교하기",
  nextProblem: (title) => `다음 문제: ${title}`,
  easierProblem: (title) => `더 쉬운 문제: ${title}`,

  watch: "실행 과정 보기",
  replay: "실행 과정",
  closeReplay: "실행 과정 닫기",
  recording: "실행을 기록하는 중…",
  comparing: "값을 확인하는 중…",
  earlierCode: "고치기 전 코드의 실행 과정입니다.",
  failingInput: "반례",
  thisInput: "지금 입력",
  backToReplay: "보던 실행 과정으로 돌아가기",
  watchAgain: "다시 보기",

  hints: "막혔나요?",
  hint: (number) => `힌트 ${number}`,
  showHint: (number, count) => `힌트 보기 (${number}/${count})`,
  hideHints: "힌트 접기",
  readLesson: "해설 읽기",

  otherLead: "Java, C#, Rust 등 다른 언어는 내 컴퓨터에서 실행한 결과로 채점합니다.",
  otherRead: "테스트 케이스의 개수와 각 테스트 케이스를 차례로 읽고, 답을 한 줄에 하나씩 출력하도록 작성하세요.",
  endsEmpty: "각 테스트 케이스는 빈 줄로 끝납니다.",
  input: "입력",
  otherRun: "전체 테스트 케이스를 입력으로 주고 실행하세요.",
  allTests: "전체 테스트 케이스",
  copyTests: "입력 복사",
  copied: "복사됨",
  selected: "선택됨: 직접 복사하세요",
  otherPaste: "출력을 여기에 붙여 넣고 제출하세요.",

  error(error, own) {
    if (error.code === "outside-constraints") return "문제의 제한을 벗어납니다. 아래 제한에 맞게 고치세요.";
    if (error.code !== "too-few-answers" && error.code !== "too-many-answers")
      return koreanError(error as UpsolveError, own);
    const advice = error.code === "too-few-answers" ? "테스트 케이스마다 답을 하나씩 출력하세요." : "답만 출력하세요.";
    return `테스트 케이스는 ${whole(error.needed)}개인데 출력된 값은 ${whole(error.found)}개입니다. ${advice}`;
  },
};

export default words;
