import type { Cells } from "../../../core/generated/all.js";
import { counted } from "../../../language/numbers.js";
import type { StateWords } from "../../../player/exercise.js";

const VALUE = "Its value is its Grundy value: the smallest of 0, 1, 2, … that no move leads to, called the mex.";
const MARKS = { filled: "1 for a filled cell", empty: "1 for an empty cell", text: "# for a filled cell" };
const ROOMS = {
  board: "as wide as the board",
  ten: "padded to 10 columns with filled cells",
  "ten-bits": "10 bits for each row",
};

function layout(
  { order, mark, room, isMirrored, isFlipped }: Cells,
  [one, other]: readonly string[],
): [string, string][] {
  const [first, start] = [isFlipped ? "bottom" : "top", mark === "text" ? "first character" : "lowest bit"];
  const holds = {
    rows: `two rows, the ${first} one first`,
    columns: `two rows by columns, the ${first} cell first`,
    "each-row": `the top row, and ${other} the bottom row`,
  }[order];
  return [
    [`\`${one}\` holds`, holds],
    ["Cells", MARKS[mark]],
    ["Direction", `the ${start} on the ${isMirrored ? "right" : "left"}`],
    ["Width", ROOMS[room]],
  ];
}

const words: StateWords<"little-squares"> = {
  explain: ({ strip: [top, bottom] }, { kind }) =>
    kind === "run"
      ? `It stands for ${counted(top.length, "empty column")} side by side, two rows high, which we call G(${top.length}). ${VALUE}`
      : `It stands for the two rows \`${top}\` over \`${bottom}\`, where # is filled. ${VALUE}`,
  meaning: (indexing, names) =>
    indexing.kind === "run"
      ? [[`\`${names[0]}\` holds`, "a count of empty columns side by side"]]
      : layout(indexing, names),
  advice: "Check how you gather the values one move away, and how you find the smallest that is missing.",
};

export default words;
