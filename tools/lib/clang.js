// All that Clang needs in the browser besides itself: headers, libraries, a precompiled header, and its command lines.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

const MEGABYTE = 2 ** 20;
/** A local array may take the whole memory limit. The last megabyte is the guard that worker.ts watches. */
const STACK = 257 * MEGABYTE;

const LANGUAGE = [
  "-std=gnu++20",
  // `try` and `throw` compile. runtime.cpp has what a throw does.
  "-fcxx-exceptions",
  "-fexceptions",
  "-DONLINE_JUDGE",
  // Older solutions write `Class::method` inside the class, and use what C++17 and C++20 removed.
  "-fms-extensions",
  ...["AUTO_PTR", "BINDERS", "RANDOM_SHUFFLE", "UNARY_BINARY_FUNCTION"].map(
    (feature) => `-D_LIBCPP_ENABLE_CXX17_REMOVED_${feature}`,
  ),
  ...["BINDER_TYPEDEFS", "NEGATORS", "TYPE_TRAITS"].map((feature) => `-D_LIBCPP_ENABLE_CXX20_REMOVED_${feature}`),
  ...["c++11-narrowing", "register", "reserved-user-defined-literal"].map((error) => `-Wno-${error}`),
  "-w",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-D_WASI_EMULATED_SIGNAL",
  // An endless loop or recursion stays what it is, and so does a write through a null pointer.
  "-fno-finite-loops",
  "-fno-optimize-sibling-calls",
  "-fno-delete-null-pointer-checks",
];
const COMPILE = [
  ...LANGUAGE,
  ...["-include-pch", "prelude.pch", "-Xclang", "-fno-validate-pch", "-ferror-limit=8", "-c"],
  // With g++, a function that runs off its end crashes.
  ...["-Xclang", "-fsanitize=return"],
];
const CHECKS = ["sanitize", "sanitize-recover"].flatMap((flag) => [
  "-Xclang",
  `-f${flag}=signed-integer-overflow,unsigned-integer-overflow,array-bounds`,
]);
const LINK = [
  "main.o",
  "runtime.o",
  "-lc-printscan-long-double",
  "-lwasi-emulated-process-clocks",
  "-lwasi-emulated-signal",
  `-Wl,--stack-first,-z,stack-size=${STACK},--max-memory=${STACK + 256 * MEGABYTE}`,
  "-Wl,--export=__stack_pointer,--wrap=malloc,--wrap=calloc,--threads=1",
];

/** Of Clang's own headers, those that the C and C++ libraries include. The rest are for other processors. */
const NEEDED =
  /^include\/(c\+\+\/v1\/(?!__cxx03)|wasm32-wasip1\/|(__)?(std|float|limits|inttypes|iso646|tgmath)[^/]*$)|^lib\/.*\.[ao]$/;

export const SOURCES = ["prelude.h", "runtime.cpp"].map((name) => join(root, "www/src/judge/run/cpp", name));

function* filesInTar(tar) {
  for (let at = 0; tar[at]; ) {
    const field = (start, length) => tar.toString("latin1", at + start, at + start + length).replace(/\0.*/s, "");
    const size = Number.parseInt(field(124, 12), 8);
    if (field(156, 1) === "0") yield [field(0, 100), tar.subarray(at + 512, at + 512 + size)];
    at += 512 + 512 * Math.ceil(size / 512);
  }
}

/** What Clang wrote to `stream`. */
async function clang(args, files, stream = "stdout") {
  const { commands } = await import("@yowasp/clang");
  const chunks = { stdout: [], stderr: [] };
  const into = (list) => (bytes) => bytes && list.push(Buffer.from(bytes));
  const options = { stdout: into(chunks.stdout), stderr: into(chunks.stderr), decodeASCII: false, fetchProgress() {} };
  try {
    // Loading first, with a listener, keeps its progress off standard output.
    await commands["clang++"](null, {}, options);
    await commands["clang++"]([...args, "-o", "-"], files, options);
  } catch (cause) {
    throw new Error(`Clang failed:\n${Buffer.concat(chunks.stderr)}`, { cause });
  }
  return Buffer.concat(chunks[stream]);
}

/** The one command that Clang's driver would start. In WebAssembly it cannot start any. */
async function commandFor(args) {
  const files = { "main.cpp": "", "main.o": "", "runtime.o": "", "prelude.pch": "" };
  const [line] = /^ ".*/m.exec(await clang(["-###", ...args], files, "stderr"));
  return [...line.matchAll(/"(.*?)"/g)].map(([, word]) => word).filter(Boolean);
}

/** Files by their paths, as the compiler's worker lays them out. */
export async function clangLibrary() {
  const [prelude, runtime] = SOURCES.map((file) => readFileSync(file));
  const header = await clang([...LANGUAGE, "-O2", "-fpch-instantiate-templates", "-x", "c++-header", "prelude.h"], {
    "prelude.h": prelude,
  });
  const own = { "prelude.h": prelude, "prelude.pch": header };
  const commands = {
    compile: await commandFor([...COMPILE, "-O2", "main.cpp"]),
    compileChecked: await commandFor([...COMPILE, "-O1", "-gline-tables-only", ...CHECKS, "main.cpp"]),
    tree: await commandFor([...COMPILE, "-fsyntax-only", "-Xclang", "-ast-dump", "main.cpp"]),
    link: { method: await commandFor([...LINK, "-mexec-model=reactor"]), program: await commandFor(LINK) },
  };
  const tar = readFileSync(join(root, "node_modules/@yowasp/clang/gen/llvm-resources.tar"));
  return [
    ...Object.entries(own),
    ["runtime.o", await clang([...COMPILE, "-O2", "runtime.cpp"], { ...own, "runtime.cpp": runtime })],
    ["commands.json", Buffer.from(JSON.stringify(commands))],
    ...[...filesInTar(tar)].filter(([path]) => NEEDED.test(path)).map(([path, bytes]) => [`usr/${path}`, bytes]),
  ];
}
