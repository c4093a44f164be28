// Constants that the build fills in.

/** Whether this is upsolve.html, the playground in one file. */
declare const ONE_FILE: boolean;
/** The problems that have a lesson in www/lessons/. */
declare const LESSON_IDS: string[];
/** The service worker's file, in the site's folder. */
declare const SERVICE_WORKER: string;
/** In the offline file: each lesson, and each page that one links to, by name and language. */
declare const LESSONS: Record<string, Record<string, { title: string; html: string }>>;
/** For the scripts that run before the player is here: the folder of the build's files, and the problems. */
declare const ASSETS: string;
declare const PROBLEM_IDS: string[];

interface Window {
  /** What site/ahead.ts has asked for. */
  upsolveEarly?: import("./app/prefetch.js").EarlyModule | undefined;
}

/** A program's lines, coloured by tools/lib/listings.js. */
declare module "*?listing" {
  const lines: import("./player/problem.js").Listing;
  export default lines;
}

/** Each language's files in dist/, from tools/lib/toolchain.js. */
declare const TOOLCHAIN: Record<"cpp" | "python", import("./judge/run/download.js").ToolchainFile[]>;

/** A worker with all its imports as one text, bundled by tools/lib/workers.js. */
declare module "*?script" {
  const script: string;
  export default script;
}

/** The programs beside an input, as tools/lib/examples.js has recorded them. */
declare module "*?recordings" {
  const recordings: Record<import("./judge/program.js").CodeLanguage, import("./replay/recording.js").Recording>;
  export default recordings;
}

/** One step of that run, as SVG. */
declare module "*?still" {
  const svg: string;
  export default svg;
}
