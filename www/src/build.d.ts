// Constants that the build fills in.

/** Whether this is upsolve.html, the playground in one file. */
declare const ONE_FILE: boolean;
/** The problems that have a lesson in www/lessons/. */
declare const LESSON_IDS: string[];
/** In the offline file: each lesson, and each page that one links to, by name and language. */
declare const LESSONS: Record<string, Record<string, { title: string; html: string }>>;
/** For the loader: the folder of the build's files, and the scripts in it without their extension. */
declare const FILES: {
  folder: string;
  define: string;
  shared: string[];
  screens: Record<"playground" | "alone", string[]>;
  ids: string[];
};

/** For the site's first script: the same folder, and the scripts that each problem's page adds in each language. */
declare const AHEAD: { folder: string; ids: string[]; pages: Record<string, Record<"en" | "ko", string[]>> };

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
