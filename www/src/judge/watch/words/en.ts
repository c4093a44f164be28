// What is said of the first wrong state. Code goes between backticks.

const words = {
  show: "Show where it goes wrong",
  differs: (state: string, got: string, expected: string): string =>
    `${state} is ${got}, but it should be ${expected}.`,
  empty: "empty",
  readEarly: (line: number, reader: string): string =>
    `Line ${line} read it${reader && ` for ${reader}`} before your code had worked it out. Check the order in which you fill the table.`,
  neverWritten: (line: number, reader: string): string =>
    `Line ${line} read it${reader && ` for ${reader}`}, but your code never works it out. Check where your loops start and end, and the base cases.`,
  combined: "The states that your code needed were read, and were right.",
  baseCase: "Check your base case: this state needs no other.",
  missing: (states: string): string => `Your code needs ${states} (+) here, but did not read that.`,
  extra: (lines: number[], states: string): string =>
    `${lines.length > 1 ? `Lines ${lines.join(", ")} read` : lines.length > 0 ? `Line ${lines[0]} reads` : "Your code reads"} ${states} (−), which this state does not need.`,
  harmless: "That does no harm if it counts for nothing.",
  before: "Before your edit:",
  madeOn: "Made on lines",
  readOn: "Read on line",
  line: (line: number): string => `Line ${line}`,
  compare: "Compare",
  ours: "How it is worked out",
  theirs: "What your code read for it",
  kinds: { read: "read", missing: "not read", extra: "not needed" },
  onLine: (line: number): string => `line ${line}`,
  impossible: "no such state",

  right: "Every state that the answer needs is right.",
  elsewhere: "So the slip is in reading the input, or in turning those values into the answer.",
  passes: "So is the answer, on this input. Submit looks for one that fails.",
  incomplete: "No wrong state was found, but not all of them could be checked.",
  tooLong: "The run was too long to record in full. Try a smaller input.",
  unchecked: "Some values were left out of the recording, or are not numbers.",
  unfinished: "The run did not finish, so its values cannot be checked.",
  checkLoop: "If a loop never ends, it is likely here. Step back, and see whether its condition can ever become false.",
  lastOn: "Last recorded on lines",
  ourLimit: "Your code does end on this input. Recording is slower, and ran out of time. That is our limit.",
  retry: "Record again",
  wrongAnswer: (expected: string): string =>
    expected ? `Wrong: expected ${expected}.` : "That is not the expected output.",
  doubt: "We are not sure what your states stand for, so we blame none.",
  pick: "If a table or function holds the answer for each state, tell us what it means.",
  holder: "Values in",
  use: "Use this meaning",
  noStates:
    "We found no table or function with one value for each state. Your method may simply differ from ours, so step through the replay instead.",
  meanings: "What your indices stand for",
  correct: "Not what your indices mean?",
  picked: "This goes by the meaning that you picked.",
};

export type BlameWords = typeof words;
export default words;
