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
  combined: "Your code read the right states and their values were right, so the slip is in how it combines them.",
  baseCase: "It needs no other state, so check your base case.",
  missing: "Your code worked it out without the states marked +, which it needs.",
  extra: "It also read the states marked −, which are not needed. That does no harm if they count for nothing.",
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
  doubt: "We cannot tell for sure what your states stand for, so we blame none of them.",
  pick: "If one of these holds the answer for each state, pick its meaning.",
  noStates:
    "We found no table or function with one value for each state. Your method may simply differ from ours, so step through the replay instead.",
  meanings: "What your indices stand for",
  correct: "Not what your indices mean?",
  picked: "This goes by the meaning that you picked.",
};

export type BlameWords = typeof words;
export default words;
