import type { UpsolveError } from "../../core/types.js";
import { counted, whole } from "../../language/numbers.js";
import type { ErrorWords } from "../../player/problem.js";
import player from "../../player/words/en.js";
import type { FaultKind, Signature } from "../program.js";
import type { JudgeError, Verdict } from "../report.js";
import { TESTS_FLAWS } from "../tests-file.js";

const verdicts: Record<Verdict, string> = {
  accepted: "Accepted",
  "wrong-answer": "Wrong answer",
  "runtime-error": "Runtime error",
  "time-limit": "Time limit exceeded",
  "memory-limit": "Memory limit exceeded",
  "output-limit": "Output limit exceeded",
  "compile-error": "Compile error",
  "not-judged": "Not judged",
};

const faults: Record<FaultKind, (signature: Pick<Signature, "className" | "method">) => string> = {
  empty: () => "The editor is empty. Write a solution, or press Reset to get the starting code back.",
  "too-long": () => "The code is over 1 MB, which is more than the judge takes.",
  syntax: () => "The code could not be compiled. Start with the first error, since it often causes the others.",
  "python-2": () =>
    "This looks like Python 2, and the judge runs Python 3. Write print(x) for print x, range for xrange, and // to divide whole numbers.",
  "no-class": ({ className, method }) =>
    `The judge found nothing to call. It looks for the method ${method} in a class named ${className}. Check the spelling and the capitals.`,
  "no-function": ({ method }) =>
    `The judge found nothing to call. It looks for a function named ${method}. Check the spelling and the capitals.`,
  "no-method": ({ className, method }) =>
    `The class ${className} has no method ${method} that the judge can call. Compare its name and parameters with those in the problem.`,
  exception: () => "Your program stopped with an error before it gave an answer.",
  crash: () =>
    "Your program crashed. Usual causes are an index outside an array, a division by zero and a failed assert.",
  exit: () => "Your program ended itself before it gave an answer. Return the answer instead of calling exit.",
  "stack-overflow": () =>
    "Calls went too deep. Check that the recursion always reaches a base case. If it does, use a loop, or in Python raise the limit of 1,000 calls with sys.setrecursionlimit.",
  "integer-overflow": () => "A result was too large for its integer type, so its value became wrong.",
  "bad-index": () => "An array was used at an index outside it.",
  "no-return": () =>
    "A function can reach its closing brace without a return. With g++, a program that does so may crash. Return a value, or make the function void.",
  time: () =>
    "Your program was still running when its time ran out. Look for a loop that never ends, or for work done many times over.",
  slow: () =>
    "Your program slows down as the input grows, until its time runs out. It may well be right, but this language needs a faster method.",
  memory: () => "Your program needed more than 256 MB. Look for a very large array, or one that keeps growing.",
  output: () => "Your program printed far too much. Look for a print inside a loop.",
  library: () =>
    "Your code uses a library or a part of the system that is not here. The message names it. Write that part with the language’s usual containers and functions.",
  "gcc-only": () =>
    "Your code seems to use something that only g++ has, and the compiler here is Clang. Write what the message names in standard C++.",
  "constexpr-math": () =>
    "The compiler here cannot work out a maths function while it compiles. Write const for constexpr.",
  "const-operator": () =>
    "The library here needs a comparison to be const. Write the word before its parameter and after it, as in bool operator<(const T& other) const.",
  "cpp-exceptions": () => "Your program threw an exception, and C++ here cannot catch one. Return a value instead.",
  "size-width": () =>
    "A size has 32 bits here and 64 on Linux, and your code may depend on that. In C++, put (int) before size() and find(), and write unsigned long long for size_t. In Python, write 10**9 for sys.maxsize.",
  "long-width": () =>
    "A test failed, but long had only 32 bits, because your code needs it to differ from long long. Write long long everywhere, and remove any overload for long.",
  "deep-recursion": () =>
    "The recursion went deeper than a browser allows, which is a few thousand calls. It ended on the smallest tests. Fill a table with loops instead, or call it on small values first.",
  "many-arrays": () =>
    "Your program made over 4 GB of arrays, and a browser cannot tell how many are still in use. Make one array, and use it again.",
  "long-output": () =>
    "The answer to this test is long, and the judge takes only 8 MB or 200,000 lines. Lay it out as the sample does, and print nothing else.",
  compiler: () => "The compiler here ran out of time or room. Remove the templates and constants that you do not use.",
};

/** Why code cannot run here, when the code is not to blame. */
const obstacles = {
  "download-failed": (name: string): string =>
    `The files that run ${name} could not be downloaded. Your code is safe. Check the connection and try again.`,
  "not-hosted": (name: string): string => `This copy of Upsolve does not include the files that run ${name}.`,
  "worker-refused": (name: string): string =>
    `${name} runs in a web worker, apart from the page, and this page does not allow one.`,
};

const words = {
  loading: "Loading…",
  unknownProblem: (name: string, names: string): string =>
    `There is no problem “${name}” to solve here. The problems are: ${names}.`,

  testsFlaws: TESTS_FLAWS,

  problem: "Problem",
  skip: "Go to the editor",
  source: (round: string): string => `The original statement, from TopCoder ${round}`,
  toWrite: "What to write",
  inClass: (name: string): string => `A class named ${name}, with this method:`,
  asFunction: "This function:",
  tolerance: "An answer passes if its absolute or relative error is at most 10⁻⁹.",
  toleranceOf: (error: string): string => `A real number passes if its absolute or relative error is at most ${error}.`,
  readAndPrint: "Write a program that reads standard input, and prints the answer.",
  sampleInput: "Sample input",
  sampleOutput: "Sample output",
  preferStdin: "Prefer standard input?",
  stdin: "A whole program works too. It reads one test, and prints the answer.",
  constraints: "Constraints",
  textRefused: player.textRefused,
  tooLongToShow: player.tooLongToShow,
  limits: "Each test has 10 seconds (30 in Python) and 256 MB.",
  samples: "Samples",
  sample: (number: number): string => `Sample ${number}`,
  returns: "Returns",

  solution: "Your solution",
  solved: "Solved",
  language: "Programming language",
  other: "Other",
  editor: (name: string): string => `Your ${name} code`,
  keys: "Ctrl+Enter runs. Esc, then Tab, leaves the editor.",
  download: "Download",
  reset: "Reset",
  replaced: "Your code was replaced.",
  restore: "Bring my code back",
  otherDraft: (count: number): string =>
    count === 1 ? "Switch to my other draft" : `Switch to my next draft (${count} kept)`,
  notSaved: "This browser is not keeping your draft, so leaving this page may lose it. Download it to keep it.",
  willDownload: (name: string, megabytes: string): string =>
    `The first run downloads ${name} (${megabytes} MB), and your browser keeps it.`,
  cannotRun: (name: string): string => `${name} cannot run on this page.`,
  leftOut: "The offline file leaves out the large files that run it. The Upsolve site has them.",
  useJavaScript: "Use JavaScript",
  useOther: "Run it on your computer",
  obstacles,

  run: "Run",
  submit: "Submit",
  cancel: "Cancel",
  ownInput: "My own input",
  idle: "Run tries the samples. Submit tries every test, and looks for the smallest input that fails.",
  idleOwn: "Run tries your input. Submit tries every test, and looks for the smallest input that fails.",
  starting: "Starting…",
  downloading: (name: string, loaded: string, total: string): string => `Downloading ${name}: ${loaded} of ${total} MB`,
  compiling: "Getting your code ready…",
  testing: (done: number, total: number): string => `Testing: ${whole(done)} of ${whole(total)}`,
  judging: "Testing…",
  shrinking: "A test failed. Looking for a smaller input that fails…",
  cancelled: "Cancelled.",
  broke: (message: string): string => `The judge failed, which is our fault. Try again. (${message})`,
  stale: "This result is for the code as it was before your last change.",

  verdicts,
  faults,
  ourLimit: "This is a limit of our judge, and your code may be right.",
  noneRun: "No test was run.",
  stoppedOn: "The input that could not be judged",
  judgedAs: {
    method: "Judged as a method: the judge called it, and checked what it returned.",
    program: "Judged as a program: the judge gave it each test on standard input, and checked what it printed.",
  },
  mayBeEndless:
    "The recursion went deeper than a browser allows, which is a few thousand calls. Check that it always reaches a base case. If it does, use a loop instead.",
  miscounted: { "too-few-answers": "Too few answers", "too-many-answers": "Too many answers" },
  badStatus: "Your program ended with a status other than 0, which a judge takes for an error.",
  printedNothing:
    "Your program printed nothing. Print the answer to standard output, and check that the code which prints it is called.",
  printedMore: "Print the answer and nothing else: no prompt and no label. Debugging output can go to standard error.",
  fasterMethod: "Read about the faster method",
  failingNumber: (number: number): string => `Test ${number} is the first that fails`,
  javaStarter: "Download a Java starter",
  passedAll: (total: number): string => `All ${whole(total)} tests passed.`,
  passedSome: (passed: number, total: number): string => `${whole(passed)} of ${whole(total)} tests passed.`,
  skipped: (count: number): string => `${whole(count)} more ${count === 1 ? "was" : "were"} not run.`,
  samplesPassed: "Samples passed",
  ownPassed: "Right on your input",
  finished: "Finished",
  notCompared: "This input is not one of the tests, so check the output yourself.",
  nowSubmit: "That does not prove it right. Submit to try every test.",
  passedSamples: (passed: number, total: number): string => `${passed} of ${counted(total, "sample")} passed.`,
  milliseconds: (ms: number): string => (ms < 1 ? "under 1 ms" : `${whole(ms)} ms`),
  slowest: (time: string): string => `The slowest took ${time}.`,
  overContestLimit:
    "The contest allowed 2 seconds a test. A browser is slower than its judge, but this may be too slow there.",
  passed: "Passed",
  notRun: "Not run",
  smallest: "The smallest failing input found",
  shortest: (number: number): string => `Test ${number} is the shortest that fails`,
  cutShort: "start only",
  differs: (token: number, line: number): string =>
    `Value ${whole(token)} of your output, on line ${whole(line)}, is the first that differs.`,
  endsEarly: (token: number): string => `Your output ends too soon: value ${whole(token)} is missing.`,
  goesOn: (token: number, line: number): string =>
    `Your output should end before value ${whole(token)}, on line ${whole(line)}.`,
  failing: "A failing input",
  expected: "Expected",
  got: "Your output",
  nothing: "nothing",
  printed: "What your program printed",
  message: "The error message",
  nan: "NaN means “not a number”. It comes from 0/0, from infinity minus infinity, or from a value that was never set.",
  wrongType: (type: string): string => `The answer must be of type ${type}. Check that every path ends in a return.`,
  fewDigits: "This is the right answer, but rounded too much.",
  printDigits: "Print more digits than the usual six: 12 after the point are enough.",
  notAnAnswer: "This does not have the form of an answer. Print the answers and nothing else.",
  goToLine: (line: number): string => `Go to line ${line}`,
  pitfall: "This looks like a known mistake",
  tryInput: "Use as my input",
  walkThrough: "See it solved (spoiler)",
  compare: "Compare with the lesson",
  nextProblem: (title: string): string => `Next problem: ${title}`,
  easierProblem: (title: string): string => `An easier problem: ${title}`,

  watch: "Watch it run",
  replay: "Replay",
  closeReplay: "Close the replay",
  recording: "Recording the run…",
  comparing: "Checking your values…",
  earlierCode: "This replay is of your earlier code.",
  failingInput: "Failing input",
  thisInput: "This input",
  backToReplay: "Back to the replay",
  watchAgain: "Watch again",

  hints: "Stuck?",
  hint: (number: number): string => `Hint ${number}`,
  showHint: (number: number, count: number): string => `Show hint ${number} of ${count}`,
  hideHints: "Hide the hints",
  readLesson: "Read the lesson",

  otherLead: "For Java, C#, Rust or any other language, run the tests on your own computer.",
  otherRead: "Make your program read the number of tests and then each test, and print one answer a line.",
  endsEmpty: "An empty line ends each test.",
  input: "Input",
  otherRun: "Run it on all the tests.",
  allTests: "All the tests",
  copyTests: "Copy the tests",
  copied: "Copied",
  selected: "Selected: copy it now",
  otherPaste: "Paste its output here, and submit.",

  /** The core speaks English. The field is named by its label instead. */
  error: ({ message, field }: (UpsolveError | JudgeError) & { field?: string }, _own: ErrorWords): string =>
    field && message.startsWith(field) ? message.slice(field.length + 2) : message,
};

export type JudgeWords = typeof words;
export default words;
