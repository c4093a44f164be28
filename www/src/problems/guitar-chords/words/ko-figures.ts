import { ko as fitted } from "../../../language/korean.js";
import { mark } from "../../../language/marks.js";
import type { OwnWords } from "./figures.js";

const ko: OwnWords = {
  bestFingering: (stretch) =>
    stretch === 0
      ? `동그라미는 구성음이 나는 자리입니다. ${mark("frets", "개방현")}만 쳐도 이 기타 코드가 됩니다. 프렛을 눌러 다른 운지도 만들어 보세요.`
      : `동그라미는 구성음이 나는 자리입니다. ${mark("frets", "색칠된 자리")}로 잡으면 ${mark("stretch", `폭이 ${stretch}`)}이고, 더 좁게는 잡을 수 없습니다. 프렛을 눌러 다른 운지도 만들어 보세요.`,
  easyShape: `동그라미는 구성음이 나는 자리이고, ${mark("frets", "색칠된 자리")}는 손으로 잡을 수 있는 폼입니다. 프렛을 눌러 바꿔 보세요. 개방현을 누르면 뮤트됩니다.`,
  showShape: "쉬운 폼 보기",

  fret: "프렛",
  hearNote: "소리 듣기",
  unpressed: (note, pitch) =>
    fitted`누르지 않은 줄은 원래 음인 ${pitch}번 ${mark("frets", note)}를 냅니다. 프렛을 눌러 시계를 돌아 보세요.`,
  pressed: (fret, open, note) =>
    `${fret}프렛을 누르면 ${open}에서 시계 방향으로 ${mark("walk", `${fret}칸`)} 간 ${mark("frets", note)} 음이 납니다.`,
  lap: "12칸을 가면 한 바퀴를 돌아 제자리입니다.",
  describeClock: (open, fret, note) => `열두 음을 시계처럼 놓은 그림. ${open} 줄의 ${fret}프렛은 ${note} 음입니다.`,

  octaves: `점선 동그라미는 ${mark("frets", "색칠된 자리")}에서 12프렛 떨어져 같은 음이 나는 자리입니다. 눌러서 옮겨 보고 ${mark("stretch", "폭")}이 어떻게 바뀌는지 보세요.`,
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
  shortage: (notes, strings) => `${mark("missing", `음 ${notes}개`)} > ${mark("missing", `줄 ${strings}개`)}`,
  silence: (string) => `${mark("missing", `${string}번 줄`)}이 낼 수 있는 구성음 = 0`,
  describeMatching: (window, pairs) => `음과 그 음을 낼 수 있는 줄을 이은 그림. ${window}. 매칭: ${pairs || "없음"}.`,

  diagram: `세로선이 줄입니다. ${mark("frets", "점")}에 적힌 번호의 손가락(1은 검지)으로 누르세요. ○는 개방현으로 치고, ×는 치지 않습니다.`,
  hear: (chord) => `${chord} 소리 듣기`,
  nextShape: "다른 폼",
  describeDiagram: (chord, frets, notes) =>
    `${chord} 기타 코드 다이어그램. 프렛: ${frets}. 울리는 음: ${notes || "없음"}.`,
};

export default ko;
