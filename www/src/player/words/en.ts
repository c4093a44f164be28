import type { UpsolveError } from "../../core/types.js";
import { whole } from "../../language/numbers.js";
import type { ErrorWords } from "../problem.js";

const words = {
  examples: "Examples",
  random: "A random input",
  input: "Input",
  editInput: "Edit the input",
  asText: "Edit as text",
  answerHeld: "shown at the last step",
  listingLanguage: "Programming language",
  listingForm: "Form of the program",
  listingStdin: "stdin",
  claimedPitfall: (title: string): string => `That is the answer of a known wrong solution: ${title}.`,
  chaptersAre: (names: string): string => `The chapters here are: ${names}.`,
  unknownFigure: (name: string, names: string): string =>
    `There is no figure “${name}”. The figures of this problem are: ${names}.`,
  unknownQuestion: (name: string, names: string): string =>
    `There is no question “${name}”. The questions of this problem are: ${names}.`,
  understood: "Read as",
  claim: (text: string, agrees: boolean): string =>
    agrees ? `✓ Matches the sample’s answer, ${text}.` : `✗ Does not match the sample’s answer, ${text}.`,
  undoInput: "Undo the last change to the input",
  redoInput: "Redo the change to the input",
  undo: "Undo",
  redo: "Redo",
  reset: "Reset the picture",
  resetQuestion: "Reset to the first question",
  textRefused: "That text is over 100,000 characters, which is more than a field takes. The input is as it was.",
  tooLongToShow: "Too long to show here",
  gameSetAside: "Your game was set aside.",
  restoreGame: "Bring it back",
  invalidSettings: (attributes: string): string => `These settings are not valid, so they were ignored: ${attributes}`,
  view: "View",
  explain: "Explain",
  play: "Play",
  draw: "Draw",
  method: "Method",
  editorial: "Editorial",
  fast: "Fast",
  share: "Share",
  code: "Code",
  details: "More about this answer",
  stage: "Walk-through. The arrow keys step, and Space plays.",
  first: "First step",
  previous: "Previous step",
  start: "Play the steps",
  pause: "Pause",
  next: "Next step",
  highlight: "Next key step",
  last: "Last step",
  step: "Step",
  stepOf: (step: number, count: number): string => `Step ${whole(step)} of ${whole(count)}`,
  chapter: "Chapter",
  speed: "Speed",
  loading: "Loading…",
  working: "Working…",
  mendInput: "Fix the input to see the picture again.",
  tooLarge: "The answer is computed, but this input is too large to show step by step.",
  useFast: "Switch to Fast",
  retry: "Try again",
  restart: "Start again",
  copy: "Copy",
  copied: "Copied",
  selected: "Selected, ready to copy",
  /** The core speaks English. The field is named by its label instead. */
  error: ({ message, field }: UpsolveError, _own: ErrorWords): string =>
    field ? message.slice(field.length + 2) : message,
};

export type Words = typeof words;
export default words;
