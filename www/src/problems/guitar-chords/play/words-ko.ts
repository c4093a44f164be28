import { ko as fitted } from "../../../language/korean.js";
import type { PlayWords } from "./words-en.js";

const ko: PlayWords = {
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
  string: (number, note) => `${number}번 ${note} 줄`,
  fret: (fret, note) => (fret === 0 ? "개방현" : `${fret}프렛`) + (note ? `, ${note}` : ""),
  sounding: "울리는 음",
  stretch: "지금 폭",
  least: "최소 폭",
  strays: (notes) => fitted`${notes}는 구성음이 아닙니다.`,
  missing: (notes) => fitted`${notes}를 내는 줄이 아직 없습니다.`,
  judgedBy: "규칙",
  rules: { contest: "대회 규칙", guitar: "실제 기타" },
  about: {
    contest:
      "모든 줄을 쳐야 합니다. 폭이 가장 좁은 운지를 찾아보세요. 줄을 뮤트(소리 막기)하면 ‘실제 기타’로 바뀝니다.",
    guitar:
      "줄을 뮤트하거나 카포(한 프렛을 통째로 누르는 집게)를 끼울 수 있고, 네 손가락으로 잡을 수 있어야 합니다. 대회 문제의 최소 폭과는 상관없습니다.",
  },
  noContest: "구성음이 줄보다 많아서 대회 규칙으로는 답이 없습니다. 실제 연주에서는 몇몇 음을 빼고 잡습니다.",
  mute: (string) => `뮤트: ${string}`,
  muteColumn: "뮤트",
  onFret: (fret) => `${fret}프렛`,
  goals: {
    contest: "모든 줄이 구성음을 내고 빠진 음이 없도록 프렛을 누르세요.",
    guitar: "프렛을 누르거나 줄을 뮤트해서 기타 코드를 만들어 보세요. 아래에서 폼을 골라도 됩니다.",
  },
  wrongBass: (note) => `구성음은 맞지만, 가장 낮은 음이 ${note} 음이어야 합니다.`,
  unplayable: "구성음은 맞지만, 네 손가락으로 네 프렛 안에서 잡을 수는 없습니다.",
  playable: "✓ 구성음이 맞고, 손으로 잡을 수 있는 폼입니다.",
  omitted: (notes) => fitted`${notes}는 실제 연주에서 흔히 빼는 음입니다.`,
  capoPastLast: (capo, last) =>
    `카포는 ${capo}프렛에 있는데 폼은 ${last}프렛까지만 찾고 있습니다. ‘${last}프렛까지’를 늘리거나 카포를 내리세요.`,
  wider: (least) => fitted`구성음이 맞습니다. 폭 ${least}로도 잡을 수 있을까요?`,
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

export default ko;
