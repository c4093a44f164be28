// The package's main entry. It works in Node and in browsers, and touches no page.

export type { Options, PlayOptions } from "./core/api.js";
export { details, pitfalls, play, solve, trace } from "./core/api.js";
export type { Method, Move, Preset, Shape } from "./core/generated/all.js";
export type { Trace } from "./core/trace.js";
export type * from "./core/types.js";
export { init, judge, type SolutionFunction } from "./judge/api.js";
export type { Failure, JudgeError, Progress, Report, Test, TextFailure, TextReport, Verdict } from "./judge/report.js";
export { type JudgeOptions, tests } from "./judge/session.js";
export { readTests, type TestsError, type TestsFile } from "./judge/tests-file.js";
export { guitarShapes, type ShapeOptions, tunings } from "./problems/guitar-chords/api.js";
export type { RecordingError } from "./replay/check.js";
export type { Recording } from "./replay/recording.js";
export { replay, type Snapshot } from "./replay/replay.js";
