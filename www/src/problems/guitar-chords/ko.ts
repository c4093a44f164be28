// The problem's Korean.

import { ko } from "../../language/korean.js";
import { mark } from "../../language/marks.js";
import { whole } from "../../language/numbers.js";
import type { ExerciseWords } from "../../player/exercise.js";
import type { Article, ErrorWords } from "../../player/problem.js";
import type { Words } from "./en.js";

const stretch = (value: number): string => mark("stretch", value);

const steps: Words["steps"] = {
  labels: { strings: "줄", chord: "기타 코드" },
  answerLabel: "최소 폭 (대회 규칙)",
  chapters: {
    idea: "아이디어",
    choices: "선택지",
    search: "완전 탐색",
    refinement: "탐색 줄이기",
    windows: "구간 옮기기",
    matching: "이분 매칭",
    answer: "답",
  },
  understood: (strings, notes) => `줄 ${strings}, 구성음 ${notes}`,
  evidence: (frets) => (frets === 0 ? "모두 개방현" : "프렛"),

  string: (number, note) => `${number}번 ${note} 줄`,
  stretch: "폭",
  width: "폭",
  mustSound: "내야 하는 음",
  bestPlays: "가장 좋은 운지가 내는 음",
  best: "현재 최솟값",
  tried: (count, total) => `${whole(total)}가지 중 ${whole(count)}가지 확인`,
  triedSoFar: "확인한 조합",
  sounding: "울리는 음",
  usable: "구성음을 낼 수 있는 줄",
  spare: "남은 줄",
  perString: "줄별 선택지",
  everyOctave: "원래 조합 수",
  refined: "줄인 조합 수",
  notes: "음",
  playedBy: "낼 수 있는",
  strings: "줄",

  idea: "구성음은 표시된 프렛에서만 납니다. 손가락 하나나 손 전체를 12프렛 내려도 음은 같으므로, 0~23프렛만 보아도 최적의 운지를 찾을 수 있습니다.",
  choices: {
    first: (string, choices) =>
      `${string}의 0~23프렛에는 구성음이 두 번씩 나오므로 ${mark("frets", `선택지가 ${choices}개`)}입니다.`,
    second: (string, choices) =>
      `앞 줄에서 무엇을 고르든 ${string}에도 ${mark("frets", `선택지가 ${choices}개`)} 있으므로 두 수를 곱합니다.`,
    next: (string, before, now) =>
      `${mark("frets", string)}까지 고르면 조합이 ${whole(before)}가지에서 ${whole(now)}가지로 늘어납니다.`,
    last: (strings, choices, total) =>
      `줄 ${strings}개에 ${mark("frets", `선택지가 ${choices}개`)}씩 있으므로, 확인할 조합은 모두 ${whole(total)}가지입니다.`,
  },
  incomplete: (frets, notes) =>
    ko`프렛을 ${frets}로 고르면 ${mark("missing", notes)}를 내는 줄이 없으므로 이 조합은 버립니다.`,
  firstFound: (value) =>
    ko`구성음이 모두 나는 첫 조합입니다. 누른 프렛만으로 잰 폭 ${stretch(value)}을 ${mark("best", "현재 최솟값")}으로 기록합니다.`,
  better: (value, best) =>
    ko`구성음이 모두 나고 폭 ${stretch(value)}이 ${mark("best", best)}보다 작으므로 최솟값을 갱신합니다.`,
  noBetter: (frets, value, best) =>
    ko`프렛을 ${frets}로 고르면 구성음은 모두 나지만, 폭 ${stretch(value)}이 ${mark("best", best)}보다 작지 않습니다.`,
  skipped: (incomplete, noBetter) =>
    noBetter === 0
      ? `${mark("missing", "빠진 음이 있는")} 조합 ${whole(incomplete)}가지를 지나갑니다.`
      : incomplete === 0
        ? `폭이 줄지 않는 조합 ${whole(noBetter)}가지를 지나갑니다.`
        : `${mark("missing", `빠진 음이 있는 조합 ${whole(incomplete)}가지`)}와 폭이 줄지 않는 조합 ${whole(noBetter)}가지를 지나갑니다.`,
  stillBest: `그림은 ${mark("best", "지금까지 가장 좋은 운지")}입니다.`,
  refinement:
    "탐색을 줄일 수 있습니다. 줄마다 음을 고르고, 가장 낮은 프렛을 누를 줄을 정합니다. 나머지 줄은 개방현으로 되면 그대로 두고, 아니면 그 프렛 이상에서 가장 가까운 자리를 누릅니다.",
  lowest: (string, fret, moved, value) =>
    `${string}의 ${fret}프렛을 가장 낮은 프렛으로 정하면, 프렛 번호가 더 작은 ${
      moved === 0 ? "손가락이 없어 아무것도 옮기지 않고" : `손가락 ${moved}개를 12프렛 올려야 하고`
    } 폭은 ${stretch(value)}입니다.`,

  windowIdea: `폭이 w인 운지에서 누르는 자리는 모두 연속한 프렛 w개, 곧 한 ${mark("window", "구간")} 안에 있습니다. 그러니 좁은 구간부터 차례로, 그 안에서 잡을 수 있는지 확인합니다.`,
  openOnly: "개방현만",
  frets: (from, to) => (from === to ? `${from}프렛` : `${from}~${to}프렛`),
  silent: (strings) =>
    `모든 줄을 쳐야 하는데 ${mark("missing", strings.length > 2 ? `줄 ${strings.length}개` : strings.join("과 "))}로는 구성음을 낼 수 없으므로 불가능합니다.`,
  unreachable: (note) => ko`${mark("missing", note)}를 낼 수 있는 줄이 없으므로 불가능합니다.`,
  crowded: (notes, strings) =>
    ko`${mark("missing", notes)}를 내려면 줄이 ${strings + 1}개 필요한데, 이 음들을 낼 수 있는 줄은 ${strings}개뿐입니다.`,
  shortage: (notes, strings) => `${mark("missing", `음 ${notes}개`)} > ${mark("missing", `줄 ${strings}개`)}`,
  fits: "잡을 수 있습니다. 모든 줄이 구성음을 낼 수 있고, 음마다 서로 다른 줄을 배정할 수 있습니다.",
  narrowest: `더 좁은 ${mark("window", "구간")}으로는 안 됩니다.`,
  seat: (note, string) => ko`${mark("frets", note)}를 아직 비어 있는 ${string}에 배정합니다.`,
  reseat: (note, string, moved) =>
    ko`${mark("frets", note)}를 낼 수 있는 줄이 모두 찼습니다. ${moved}를 다른 줄로 옮기면 ${string}에 ${note}를 배정할 수 있는데, 이렇게 자리를 만드는 길을 ${mark("path", "증가 경로")}라고 합니다.`,
  fill: "이제 모든 구성음에 줄이 배정되었습니다. 남은 줄은 낼 수 있는 구성음 중 아무것이나 내면 됩니다.",
  answer: (value) =>
    value === 0
      ? `개방현만 쳐도 구성음이 모두 납니다. 누르는 곳이 없으니 폭은 ${stretch(0)}입니다.`
      : `이 운지는 ${mark("stretch", `프렛 ${value}칸`)} 안에서 모든 구성음을 냅니다. 더 좁게 잡는 방법은 없습니다.`,

  describeNeck: (notes) => ko`줄마다 ${notes}를 표시한 지판.`,
  describeFingering: (frets, notes) => ko`${frets}프렛을 눌러 ${notes}를 내는 지판.`,
  describeWindow: (reach) => `지판 위의 구간. 줄마다 낼 수 있는 음: ${reach}.`,
};

const figures: Words["figures"] = {
  bestFingering: (stretch) =>
    stretch === 0
      ? `동그라미는 구성음이 나는 자리입니다. ${mark("frets", "개방현")}만 쳐도 이 기타 코드가 됩니다.`
      : `동그라미는 구성음이 나는 자리입니다. ${mark("frets", "색칠된 자리")}로 잡으면 ${mark("stretch", `폭이 ${stretch}`)}이고, 더 좁게는 잡을 수 없습니다.`,
  easyShape: `동그라미는 구성음이 나는 자리이고, ${mark("frets", "색칠된 자리")}는 손으로 잡을 수 있는 폼입니다.`,
  pressFrets: {
    contest: "프렛을 눌러 다른 운지도 만들어 보세요.",
    guitar: "프렛을 눌러 바꿔 보세요. 개방현을 누르면 뮤트됩니다.",
  },
  showShape: "쉬운 폼 보기",

  fret: "프렛",
  hearNote: "소리 듣기",
  unpressed: (note, pitch) => ko`누르지 않은 줄은 원래 음인 ${pitch}번 ${mark("frets", note)}를 냅니다.`,
  pressFret: "프렛을 눌러 시계를 돌아 보세요.",
  pressed: (fret, open, note) =>
    `${fret}프렛을 누르면 ${open}에서 시계 방향으로 ${mark("walk", `${fret}칸`)} 간 ${mark("frets", note)} 음이 납니다.`,
  lap: "12칸을 가면 한 바퀴를 돌아 제자리입니다.",
  describeClock: (open, fret, note) => `열두 음을 시계처럼 놓은 그림. ${open} 줄의 ${fret}프렛은 ${note} 음입니다.`,

  octaves: `점선 동그라미는 ${mark("frets", "색칠된 자리")}에서 12프렛 떨어져 같은 음이 나는 자리입니다.`,
  pressOctave: `눌러서 옮겨 보고 ${mark("stretch", "폭")}이 어떻게 바뀌는지 보세요.`,
  handDown: "모두 12 내리기",
  handUp: "모두 12 올리기",

  firstFret: "시작 프렛",
  width: "폭",
  narrower: "더 좁은 구간으로도 됩니다. 찾아보세요.",
  badWindow: "구간은 5-7처럼 1~23프렛 사이에서 폭 12 이하로 쓰세요. 개방현만 쓰려면 0을 쓰세요.",
  tooManyStrings: (most) => `이 그림은 줄이 ${most}개 이하일 때 그릴 수 있습니다.`,

  orOpen: (frets) => `${frets} 또는 개방현`,
  graph: `개방현이나 ${mark("window", "구간")} 안에서 그 음을 낼 수 있는 줄을 선으로 이었습니다. 한 줄은 한 음만 내므로 음마다 서로 다른 줄이 필요합니다.`,
  matched: (hasSpare) =>
    `모든 음이 서로 다른 줄과 ${mark("frets", "매칭")}되었으므로 이 ${mark("window", "구간")}에서 잡을 수 있습니다.${hasSpare ? " 남은 줄은 낼 수 있는 구성음을 아무것이나 냅니다." : ""}`,
  paired: "매칭된 음",
  describeMatching: (window, pairs) => `음과 그 음을 낼 수 있는 줄을 이은 그림. ${window}. 매칭: ${pairs || "없음"}.`,

  diagram: `세로선이 줄입니다. ${mark("frets", "점")}에 적힌 번호의 손가락(1은 검지)으로 짚습니다. ○는 개방현으로 치고, ×는 치지 않습니다.`,
  hear: (chord) => `${chord} 소리 듣기`,
  nextShape: "다른 폼",
  describeDiagram: (chord, frets, notes) =>
    `${chord} 기타 코드 다이어그램. 프렛: ${frets}. 울리는 음: ${notes || "없음"}.`,
};

const play: Words["play"] = {
  tuning: "튜닝",
  otherTuning: "다른 튜닝",
  tunings: {
    standard: "기타 표준 튜닝",
    "drop D": "드롭 D",
    DADGAD: "DADGAD",
    "open G": "오픈 G",
    "open D": "오픈 D",
    "half-step down": "반음 내림",
    "seven-string": "7현 기타",
    bass: "베이스",
    ukulele: "우쿨렐레",
    "baritone ukulele": "바리톤 우쿨렐레",
    mandolin: "만돌린",
    banjo: "밴조",
  },
  leftHanded: "왼손잡이",
  hints: "구성음 표시",
  strum: "소리 듣기",
  clear: "손 떼기",
  reveal: "최적의 운지 보기",
  revealBriefly: "정답",
  string: (number, note) => `${number}번 ${note} 줄`,
  fret: (fret, note) => (fret === 0 ? "개방현" : `${fret}프렛`) + (note ? `, ${note}` : ""),
  strays: (notes) => ko`${notes}는 구성음이 아닙니다.`,
  missing: (notes) => ko`${notes}를 내는 줄이 아직 없습니다.`,
  judgedBy: "규칙",
  rules: { contest: "대회 규칙", guitar: "실제 기타" },
  about: {
    contest:
      "모든 줄을 쳐야 합니다. 폭이 가장 좁은 운지를 찾아보세요. 줄 이름을 누르면 그 줄이 뮤트(소리 막기)되고 ‘실제 기타’로 바뀝니다.",
    guitar:
      "줄 이름을 눌러 뮤트하거나 카포(한 프렛을 통째로 누르는 집게)를 끼울 수 있고, 네 손가락으로 잡을 수 있어야 합니다. 대회 문제의 최소 폭과는 상관없습니다.",
  },
  noContest: "구성음이 줄보다 많아서 대회 규칙으로는 답이 없습니다. 실제 연주에서는 몇몇 음을 빼고 잡습니다.",
  mute: (string) => `뮤트: ${string}`,
  muteColumn: "뮤트",
  goals: {
    contest: "구성음만 빠짐없이 나도록 줄마다 프렛을 골라야 합니다.",
    guitar: "프렛을 고르거나 줄을 뮤트해서 기타 코드를 만들면 됩니다.",
  },
  wrongBass: (note) => `구성음은 맞지만, 가장 낮은 음이 ${note} 음이어야 합니다.`,
  unplayable: "구성음은 맞지만, 네 손가락으로 네 프렛 안에서 잡을 수는 없습니다.",
  playable: "✓ 구성음이 맞고, 손으로 잡을 수 있는 폼입니다.",
  omitted: (notes) => ko`${notes}는 실제 연주에서 흔히 빼는 음입니다.`,
  capoPastLast: (capo, last) =>
    `카포는 ${capo}프렛에 있는데 폼은 ${last}프렛까지만 찾고 있습니다. ‘${last}프렛까지’를 늘리거나 카포를 내리세요.`,
  wider: (least) => ko`구성음이 맞습니다. 폭 ${least}로도 잡을 수 있을까요?`,
  notLeast: "구성음이 맞습니다. 더 좁게 잡을 수도 있을까요?",
  best: "✓ 구성음이 맞고, 이보다 좁게 잡을 수는 없습니다.",
  shapes: "실제 기타로 잡는 폼",
  shapesNote: "편한 폼부터 나옵니다. 누르면 지판에 표시되고 소리가 납니다.",
  capo: "카포",
  noCapo: "카포 없음",
  capoAt: (fret) => `카포 ${fret}`,
  fromCapo: "프렛은 카포에서부터 셉니다.",
  lastFret: "마지막 프렛",
  upTo: (fret) => `${fret}프렛까지`,
  shape: (frets, fingers) => `프렛 ${frets}, 손가락 ${fingers}`,
};

const position: Words["position"] = {
  yours: "내 운지",
  best: "최소 폭 운지",
  notTheChord: (least) => `내 운지는 아직 이 기타 코드가 아닙니다. 이 기타 코드를 잡는 최소 폭은 ${least}입니다.`,
  wider: (stretch, least) => `내 운지의 폭은 ${stretch}, 최소 폭은 ${least}입니다.`,
  equal: (least) => `내 운지의 폭이 곧 최소 폭인 ${least}입니다.`,
  guitar:
    "실제 기타의 규칙으로 잡은 운지입니다. 이 풀이는 대회 문제의 답을 구하므로, 모든 줄이 울리고 카포는 없습니다. 두 그림 모두 지판 맨 앞에서부터 프렛을 셉니다.",
};

const details: Words["details"] = {
  title: (count, stretch) => `폭이 ${stretch}인 운지는 ${count}가지`,
  first: (shown) => `그중 앞의 ${shown}가지입니다. `,
  note: "12프렛 위에서 되풀이되는 운지는 따로 세지 않습니다. 문제는 손으로 잡을 수 있는지를 따지지 않습니다. 실제로 잡을 수 있는 폼은 ‘해 보기’에 있습니다.",
  frets: (frets) => `프렛 ${frets}`,
};

const questions: Words["questions"] = {
  note: {
    prompt: (open, pitch, fret) => `원래 음이 ${pitch}번 ${open}인 줄에서 ${fret}프렛을 누르면 어떤 음이 날까요?`,
    description: "0번 C부터 11번 B까지 열두 음을 시계처럼 놓은 그림.",
    why: (open, from, fret, note, to) => ({
      right: `(${from} + ${fret}) mod 12 = ${to}이므로 ${mark("frets", note)}입니다.`,
      "counted-open": `${fret - 1}칸만 갔습니다. 원래 음은 0프렛이므로 ${open}의 다음 음부터 세어야 합니다.`,
      backwards: `반대 방향으로 ${fret}칸 갔습니다. 프렛이 올라가면 음의 번호가 커지므로 시계 방향으로 가야 합니다.`,
      "from-c": `C에서부터 ${fret}칸 갔습니다. 이 줄의 원래 음인 ${open}에서 출발해야 합니다.`,
    }),
  },
  stretch: {
    prompt: (frets) => `운지 ${frets}의 폭은 얼마일까요?`,
    why: (low, high, value) => ({
      right: `손가락이 ${low}프렛부터 ${high}프렛까지 걸쳐 있으므로 폭은 ${high} − ${low} + 1 = ${stretch(value)}입니다.`,
      "one-end": `${high} − ${low}만 계산하면 한쪽 끝이 빠집니다. ${low}프렛과 ${high}프렛을 둘 다 세어야 합니다.`,
      "open-as-zero": `0프렛부터 센 값입니다. 개방현은 손가락을 쓰지 않으므로 ${low}프렛부터 세어야 합니다.`,
      fingers: `그것은 손가락의 개수입니다. 누르지 않은 칸까지 포함해 ${low}프렛부터 ${high}프렛까지 세어 보세요.`,
    }),
  },
  octave: {
    prompt: "손가락 하나를 12프렛 올릴 수 있습니다. 음은 그대로입니다. 어느 손가락을 올리면 폭이 줄어들까요?",
    none: "없음",
    why: (fret, before, after) => ({
      right: ko`${fret}프렛의 손가락을 ${fret + 12}프렛으로 옮기면 다른 손가락과 가까워져, 폭이 ${before}에서 ${stretch(after)}로 줄어듭니다.`,
      "right-to-stay": ko`가장 낮은 손가락을 올려도 다른 손가락을 너무 멀리 지나칩니다. 지금의 폭 ${stretch(after)}이 가장 좁습니다.`,
      overshoots: ko`${fret + 12}프렛은 다른 손가락에서 오히려 더 멉니다. 폭이 ${before}에서 ${stretch(after)}로 늘어납니다.`,
      "not-lowest": ko`가장 낮은 손가락이 그대로 남아 있어서 폭이 ${before}에서 ${stretch(after)}로 늘어납니다.`,
      "can-shrink": `폭을 ${stretch(after)}보다 줄일 수 있습니다. 가장 낮은 손가락을 다른 손가락들 너머로 보내면 어떨까요?`,
    }),
  },
  count: {
    prompt: (strings, notes) =>
      `줄이 ${strings}개, 구성음이 ${notes}개일 때의 0~23프렛입니다. 줄마다 동그라미를 하나씩 고르는 방법은 몇 가지일까요?`,
    why: (strings, notes, sum) => ({
      right: `줄 ${strings}개에 동그라미가 ${2 * notes}개씩 있으므로, 모두 곱하면 ${sum}가지입니다.`,
      "one-octave": `줄마다 음만 고른 경우의 수입니다. 표시된 줄을 보면 구성음 ${notes}개가 두 번씩 나옵니다.`,
      "every-fret":
        "줄마다 프렛 24개를 다 해 본 경우의 수입니다. 구성음은 동그라미에서만 나니, 표시된 줄의 동그라미를 세어 보세요.",
      added: `그것은 동그라미의 개수입니다. 한 줄의 선택지 ${2 * notes}개마다 다음 줄의 선택지가 ${2 * notes}개씩 있으므로 곱해야 합니다.`,
    }),
  },
  fits: {
    prompt: (notes, from, to) =>
      ko`${from}~${to}프렛과 개방현만으로 ${notes}를 잡을 수 있을까요? 음 이름이 적힌 동그라미가 쓸 수 있는 자리입니다.`,
    labels: {
      yes: "가능",
      "silent-string": "불가능: 동그라미 없는 줄",
      "missing-note": "불가능: 동그라미 없는 음",
      crowded: "불가능: 그 밖의 이유",
    },
    why: {
      "does-not-fit": "어떻게 골라도 두 조건을 함께 만족할 수 없습니다.",
      "no-silent-string": "개방현까지 보면 모든 줄에 동그라미가 있습니다.",
      "no-missing-note": "개방현까지 보면 모든 구성음에 동그라미가 있습니다.",
      "no-other-fault": "그보다 간단합니다.",
    },
  },
  reseat: {
    prompt: (stuck, free) =>
      ko`굵은 선은 이미 지은 짝입니다. ${stuck}를 낼 수 있는 줄이 모두 찼습니다. 어느 음을 비어 있는 ${free}번 줄로 옮기면 ${stuck}의 자리가 생길까요?`,
    move: (note) => `${note} 옮기기`,
    pairs: (pairs) => `매칭: ${pairs}.`,
    why: (note, stuck, held, free) => ({
      right: ko`${note}를 ${free}번 줄로 옮기고 ${stuck}에 ${held}번 줄을 배정하면 모든 음에 줄이 생깁니다.`,
      "no-help": ko`${note}를 옮길 수는 있지만, 그렇게 비운 ${held}번 줄로는 ${stuck}를 낼 수 없습니다.`,
      "cannot-move": ko`${held}번 줄이 비면 좋겠지만, ${free}번 줄로는 ${note}를 낼 수 없어서 옮기지 못합니다.`,
    }),
  },
};

const article: Article<"guitar-chords"> = {
  topic: "완전 탐색, 이분 매칭",
  titles: {
    figures: {
      fretboard: "지판",
      window: "프렛 구간",
      matching: "음과 줄의 매칭",
      diagram: "운지표",
      clock: "열두 음 시계",
      octaves: "옥타브 옮기기",
      search: "완전 탐색",
    },
    questions: {
      note: "음 맞히기",
      stretch: "폭 구하기",
      octave: "옮길 손가락 고르기",
      count: "경우의 수 세기",
      fits: "구간 안에서 잡기",
      reseat: "음의 자리 만들기",
    },
  },
  tagline: "손을 가장 적게 벌려 기타 코드를 잡는 방법은?",
  statement: [
    "음은 C, C♯, D, D♯, E, F, F♯, G, G♯, A, A♯, B의 열두 가지이고, B 다음은 다시 C입니다. 누르지 않은 기타 줄(개방현)은 그 줄의 원래 음을 냅니다. 줄의 k번째 칸(k프렛)을 누르면 그보다 k개 뒤의 음이 납니다. k는 1 이상이면 얼마든지 커도 됩니다.",
    "기타 코드는 음의 집합이고, 여기에 속한 음을 구성음이라고 합니다. 줄마다 누를 프렛이나 개방현을 정한 것을 운지라고 합니다. 기타 코드를 잡으려면 모든 줄이 구성음을 내야 하고, 빠진 구성음이 없어야 합니다.",
    "운지의 폭은 (누른 프렛의 최댓값) − (누른 프렛의 최솟값) + 1입니다. 개방현은 세지 않으며, 모두 개방현이면 폭은 0입니다. 각 줄의 원래 음과 기타 코드가 주어질 때, 폭의 최솟값을 구하세요.",
  ],
  methods: {
    editorial: {
      how: "0~23프렛에서 구성음이 나는 자리의 조합을 모두 확인합니다.",
      work: (count) => `조합 ${whole(count)}가지`,
    },
    fast: {
      how: "기타 코드를 잡을 수 있는 가장 좁은 프렛 구간을 찾습니다.",
      work: (count) => `구간 ${whole(count)}개`,
    },
  },
  pitfall: (kind) =>
    ({
      "one-octave": {
        title: "0~11프렛만 확인하기",
        why: "최적의 운지가 12프렛 양쪽에 걸칠 수 있습니다. 1프렛과 13프렛은 음이 같지만, 11프렛과 가까운 것은 13프렛입니다.",
      },
      "open-as-zero": {
        title: "개방현을 0프렛으로 세기",
        why: "개방현은 손가락으로 누르지 않으므로, 손이 어디에 있든 폭에 들어가지 않습니다.",
      },
      "no-coverage": {
        title: "빠진 구성음을 확인하지 않기",
        why: "모든 줄이 구성음을 내더라도, 같은 음이 겹치면 빠지는 구성음이 생길 수 있습니다.",
      },
    })[kind],
};

const exercise: ExerciseWords = {
  task: "`strings`는 각 줄의 개방현 음, `chord`는 기타 코드의 구성음입니다. 최소 폭을 반환하세요. 아무 프렛도 누를 필요가 없다면 0입니다.",
  stdin: "테스트 케이스는 두 줄입니다. 첫 줄에 개방현의 음들이, 둘째 줄에 구성음들이 공백으로 구분되어 주어집니다.",
  constraints: [
    "기타 줄은 1개 이상 6개 이하입니다. 개방현 음이 같은 줄이 있을 수 있습니다.",
    "구성음은 1개 이상이고 줄의 수를 넘지 않으며, 모두 서로 다릅니다.",
    "각 음은 `C` `C#` `D` `D#` `E` `F` `F#` `G` `G#` `A` `A#` `B` 중 하나로 주어집니다.",
  ],
  notes: [
    "프렛을 0 2 2 1 0 0으로 잡으면 E B E G# B E가 울립니다. 누른 곳이 1프렛부터 2프렛까지이므로 폭은 2입니다.",
    "프렛을 0 3 2 0 1 0으로 잡으면 E C E G C E가 울리고, 폭은 3입니다.",
    "개방현만으로 구성음이 모두 울리므로 아무것도 누르지 않습니다.",
    "E 줄의 11프렛을 누르면 D#, F 줄의 13프렛을 누르면 F#이 납니다.",
  ],
  hints: [
    "음에 0부터 11까지 번호를 붙여 보세요. 어떤 줄의 k프렛에서는 몇 번 음이 날까요? 거꾸로, 원하는 음을 내려면 몇 프렛을 눌러야 할까요?",
    "같은 음은 12프렛마다 되풀이되므로, 높은 곳에서 잡은 운지는 12프렛 아래로 옮겨도 같은 음이 납니다. 그러면 몇 프렛까지 살펴봐야 할까요? 마지막 예제를 보면 12프렛까지로는 모자랍니다.",
    "0프렛부터 23프렛까지면 충분합니다. 그 안에는 줄마다 구성음 하나에 프렛이 두 개씩 있습니다. 가장 큰 입력에서 줄마다 하나씩 고르는 방법은 몇 가지일까요? 컴퓨터로 전부 해 볼 수 있을까요?",
    "많아야 12⁶가지, 약 300만 가지입니다. 재귀로 한 줄씩 프렛을 고르세요. 빠진 구성음이 있으면 버리고, 아니면 개방현을 뺀 가장 낮은 프렛부터 가장 높은 프렛까지의 폭을 잽니다. 고르는 도중에 폭이 이미 지금까지의 최솟값 이상이 되면 그만두어도 되고, 그러면 훨씬 빨라집니다.",
  ],
};

const errors: ErrorWords = {
  causes: {
    "unknown-note": ({ position, found }) =>
      `${position}번째 “${found}”: 음이름이 아닙니다. A부터 G에 #이나 b를 붙여 쓰세요.`,
    "ambiguous-tuning": ({ found }) => `“${found}”의 b가 B 음인지 플랫인지 알 수 없습니다. 음 사이를 띄어 쓰세요.`,
    "ambiguous-b": () => "독일식 H와 함께 쓴 B는 B인지 B♭인지 알 수 없습니다. H는 B로, B♭은 Bb로 쓰세요.",
    "ambiguous-minor": ({ found, minor, major }) =>
      `“${found}”의 소문자는 마이너를 뜻할 수도 있습니다. 마이너는 ${minor}, 메이저는 ${major}처럼 쓰세요.`,
    "ambiguous-brackets": ({ found }) =>
      `“[${found}]”: 기타 코드 이름인지 구성음인지 알 수 없습니다. 이름은 ${found}, 구성음은 {${found}}처럼 쓰세요.`,
    "ambiguous-parts": () =>
      "어디까지가 줄이고 어디부터가 기타 코드인지 알 수 없습니다. 앞에 “strings:”와 “chord:”를 붙이세요.",
    "count-mismatch": ({ stated, found }) =>
      `음이 ${stated}개라고 적혀 있는데 실제로는 ${found}개입니다. 개수를 고치거나 지우세요.`,
    "unknown-chord": ({ found }) =>
      `“${found}”: 알 수 없는 기타 코드입니다. Am7 같은 이름이나 A C E 같은 구성음을 쓰세요.`,
    "too-few-strings": ({ notes, strings, root }) =>
      `서로 다른 음 ${notes}개를 내려면 줄도 ${notes}개가 필요한데 ${strings}개뿐입니다. 줄을 늘리거나 음을 빼세요.${
        notes === 3 ? ` 이름 하나만 쓰면 기타 코드로 읽습니다. 한 음은 {${root}}처럼 쓰세요.` : ""
      }`,
    "note-out-of-reach": ({ note }) =>
      ko`카포와 마지막 프렛 사이에서 ${note}를 낼 수 있는 줄이 없습니다. 프렛 범위를 넓히세요.`,
    "bass-out-of-reach": ({ note }) =>
      ko`${note}를 가장 낮은 음으로 하여 잡을 수 있는 폼이 없습니다. 슬래시를 빼 보세요.`,
    "no-shape": () => "네 손가락으로 네 프렛 안에서 이 음들을 잡을 수 없습니다. 음을 빼거나 튜닝을 바꾸세요.",
  },
  units: {
    combinations: (count) => `조합 ${count}가지`,
    notes: (count) => `음 ${count}개`,
    strings: (count) => `줄 ${count}개`,
  },
};

export default { steps, figures, play, position, details, questions, article, exercise, errors } satisfies Words;
