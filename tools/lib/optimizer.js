// A thread that shrinks each wasm file that it is sent, and ends when it is sent none.
//
// One thread serves every module, since Binaryen takes longer to warm up than to work.

import { readFileSync, writeFileSync } from "node:fs";
import { parentPort } from "node:worker_threads";
import binaryen from "binaryen";

// These two are `-Os`.
binaryen.setOptimizeLevel(2);
binaryen.setShrinkLevel(1);
binaryen.setGenerateStackIR(true);
binaryen.setOptimizeStackIR(true);
// Short functions compress better than long ones.
binaryen.setOneCallerInlineMaxSize(40);
// The lowest kilobyte of memory is the far end of the stack.
binaryen.setLowMemoryUnused(true);
binaryen.setZeroFilledMemory(true);

parentPort.on("message", (file) => {
  if (!file) return parentPort.close();
  const module = binaryen.readBinary(readFileSync(file));
  module.optimize();
  module.runPasses(["strip-debug", "strip-producers", "strip-target-features"]);
  writeFileSync(file, module.emitBinary());
  module.dispose();
});
