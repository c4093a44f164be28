// Why a recording cannot be shown.

import type { Language } from "../../language/language.js";
import { whole } from "../../language/numbers.js";

const UNITS = {
  bytes: ["bytes", "파일 크기(바이트)"],
  nesting: ["levels of nesting", "중첩 깊이"],
  steps: ["steps", "단계 수"],
  cells: ["cells", "칸 수"],
  dimensions: ["indices for one cell", "한 칸의 인덱스 수"],
  names: ["names", "이름의 수"],
  variables: ["values of variables", "변숫값의 수"],
  code: ["characters of code", "소스 코드의 글자 수"],
  word: ["characters in one name, value or sentence", "이름, 값, 문장 하나의 글자 수"],
  searches: ["pairs of a cell and a block in one table", "한 테이블의 칸과 블록의 쌍"],
} as const;

export type Refusal =
  | { code: "recording-missing" }
  | { code: "recording-damaged"; place: string }
  | { code: "recording-version"; version: number }
  | { code: "recording-too-large"; limit: keyof typeof UNITS; most: number };

export function describeRefusal(refusal: Refusal, language: Language): string {
  const isKorean = language === "ko";
  switch (refusal.code) {
    case "recording-missing":
      return isKorean
        ? "실행 기록을 불러오지 못했습니다. 파일 주소와 연결을 확인하세요."
        : "The recording could not be loaded. Check its address and the connection.";
    case "recording-damaged":
      return isKorean
        ? `실행 기록이 손상되었습니다(${refusal.place}). 다시 기록하세요.`
        : `The recording is damaged (${refusal.place}). Record the run again.`;
    case "recording-version":
      return isKorean
        ? `이 실행 기록은 더 새로운 형식(버전 ${refusal.version})입니다. Upsolve를 업데이트하세요.`
        : `The recording is of a later version (${refusal.version}). Update Upsolve to show it.`;
    case "recording-too-large": {
      const [[english, korean], most] = [UNITS[refusal.limit], whole(refusal.most)];
      return isKorean
        ? `실행 기록이 너무 큽니다. ${korean}의 한도는 ${most}입니다. 더 작은 입력으로 기록하세요.`
        : `The recording is too large: it has more than ${most} ${english}. Record a smaller run.`;
    }
  }
}
