import type { Cells } from "../../../core/generated/all.js";
import { ko } from "../../../language/korean.js";
import type { StateWords } from "../../../player/exercise.js";

const VALUE = "값은 그런디 수, 즉 다음 상태의 값에 없는 가장 작은 수(mex)입니다.";
const MARKS = { filled: "채워진 칸이 1", empty: "빈칸이 1", text: "채워진 칸이 #" };
const ROOMS = { board: "보드의 너비와 같음", ten: "10열까지 남는 칸은 채운 것으로 봄", "ten-bits": "한 행에 10비트" };

function layout(
  { order, mark, room, isMirrored, isFlipped }: Cells,
  [one = "", other = ""]: readonly string[],
): [string, string][] {
  const [first, start] = [isFlipped ? "아래" : "위", mark === "text" ? "첫 글자" : "가장 낮은 비트"];
  const holds = {
    rows: `두 행을 ${first}쪽 행부터 담은 것`,
    columns: `두 행을 열마다 ${first}쪽 칸부터 담은 것`,
    "each-row": ko`위쪽 행, ${other}은 아래쪽 행`,
  }[order];
  return [
    [`\`${one}\`의 뜻`, holds],
    ["칸", MARKS[mark]],
    ["방향", `${start}가 맨 ${isMirrored ? "오른쪽" : "왼쪽"} 열`],
    ["너비", ROOMS[room]],
  ];
}

const words: StateWords<"little-squares"> = {
  explain: ({ strip: [top, bottom] }, { kind }) =>
    kind === "run"
      ? ko`두 행이 모두 빈 열이 ${top.length}개 이어진 상태이고, 해설에서는 ${`G(${top.length})`}으로 씁니다. ${VALUE}`
      : `위쪽 행이 \`${top}\`, 아래쪽 행이 \`${bottom}\`인 상태입니다(#은 채워진 칸). ${VALUE}`,
  meaning: (indexing, names) =>
    indexing.kind === "run" ? [[`\`${names[0]}\`의 뜻`, "이어진 빈 열의 개수"]] : layout(indexing, names),
  advice: "다음 상태의 값을 모으는 부분과, 빠진 가장 작은 수를 찾는 부분을 확인하세요.",
};

export default words;
