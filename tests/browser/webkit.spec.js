// The main path of every page, in WebKitGTK, through its own WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { SERVICE_WORKER } from "../../tools/lib/constants.js";
import { find } from "../../tools/lib/run.js";
import { serve } from "../../tools/lib/serve.js";
import { recordIn, submitIn } from "../support/judge.js";
import { mainPath } from "../support/main-path.js";
import { HABITS } from "../support/solutions.js";
import { expect, pageOf, SCRIPT, test } from "./fixtures.js";

/** Runs in the page: goes to another problem and back, and counts the lines of the title. */
async function titleLinesOnReturn() {
  for (const id of ["approximate-division", "guitar-chords", "approximate-division"]) {
    location.hash = `#/${id}`;
    while (!document.querySelector(`upsolve-${id}`)?.result) await new Promise((resolve) => setTimeout(resolve, 50));
  }
  const range = document.createRange();
  range.selectNode(
    [...document.querySelector("h1 button").childNodes].find(({ data }) => data === "ApproximateDivision"),
  );
  return range.getClientRects().length;
}

test("WebKit loads the wasm once, keeps the title whole, and answers, steps, plays, exports and judges", async ({
  host,
}) => {
  test.skip(
    !(find("WebKitWebDriver") && find("Xvfb")) && !process.env.CI,
    "webkit2gtk-driver or xvfb is not installed",
  );
  test.setTimeout(600_000);
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]);
  const [display] = await once(screen.stdout, "data");
  const { address, close } = await serve(() => {});
  close();
  const env = { ...process.env, DISPLAY: `:${String(display).trim()}` };
  const driver = spawn("WebKitWebDriver", [`--port=${new URL(address).port}`, "--host=127.0.0.1"], {
    env,
    stdio: "ignore",
  });
  const send = async (path, body, method = "POST") => {
    const { value } = await (await fetch(address + path, { method, body: body && JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  // The service worker would fetch every module, and they are counted below.
  host.alter = (reply, path, missing) => (path.endsWith(SERVICE_WORKER) ? missing : reply);
  let session;
  try {
    await expect(() => send("status", undefined, "GET")).toPass();
    session = `session/${(await send("session", { capabilities: {} })).sessionId}`;
    const open = (url) => send(`${session}/url`, { url });
    const evaluate = (script) => send(`${session}/execute/sync`, { script: `return ${script}`, args: [] });
    await open(`${host.site}index.html?first#/approximate-division`);
    expect(await evaluate(`(${titleLinesOnReturn})()`)).toBe(1);
    // One for each problem that was visited.
    const modules = host.requests.filter((path) => path.endsWith(".wasm")).map((path) => path.split("/").at(-1));
    expect(modules).toEqual(["approximate-division_bg.wasm", "guitar-chords_bg.wasm"]);
    await mainPath(host.site, open, evaluate);

    const problem = "approximate-division";
    await send(`${session}/timeouts`, { script: 280_000 });
    await open(host.publish(pageOf(`${SCRIPT}<upsolve-judge problem="${problem}"></upsolve-judge>`)));
    await evaluate('customElements.whenDefined("upsolve-judge").then(() => {})');
    for (const [language, [code]] of Object.entries(HABITS)) {
      const report = await evaluate(`(${submitIn})(${JSON.stringify({ problem, language, code })})`);
      expect(report, language).toMatchObject({ verdict: "accepted" });
      expect(await evaluate(`(${recordIn})()`), language).toEqual(["finished", true]);
    }
  } finally {
    if (session) await send(session, undefined, "DELETE");
    driver.kill();
    screen.kill();
  }
});
