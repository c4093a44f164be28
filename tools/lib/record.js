// Records JavaScript in Node, with the page's own recorder and no browser.

/**
 * `source` is that of `openSource`. The code is called as `method(...args)`, or else runs as a program,
 * with `require("fs")` for its `stdin`.
 */
export async function recorderIn(source) {
  const [{ instrument, PROBES }, { Probes }, { record }, { Stop }] = await Promise.all(
    ["javascript/instrument", "javascript/probes", "record/record", "faults"].map((file) =>
      source(`judge/run/${file}.ts`),
    ),
  );
  return (code, { method, args = [], stdin = "" } = {}) => {
    const start = new Function(PROBES, "console", "require", `${instrument(code, false)}\n;return ${method};`);
    return record({ language: "javascript", code, input: stdin }, (tape) => {
      let stdout = "";
      const log = (...parts) => {
        stdout += `${parts.join(" ")}\n`;
        tape.print(`${parts.join(" ")}\n`);
      };
      try {
        const found = start(new Probes(tape), { log }, () => ({ readFileSync: () => stdin }));
        return method ? { kind: "returned", value: found(...args), printed: stdout } : { kind: "wrote", stdout };
      } catch (thrown) {
        const crash = { verdict: "runtime-error", kind: "exception", message: String(thrown) };
        return { kind: "failed", fault: thrown instanceof Stop ? thrown.fault : crash, printed: stdout };
      }
    });
  };
}
