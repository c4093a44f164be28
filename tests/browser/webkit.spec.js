// The main path of every page, in WebKitGTK, through its own WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { find } from "../../tools/lib/run.js";
import { serve } from "../../tools/lib/serve.js";
import { mainPath } from "../support/main-path.js";
import { expect, test } from "./fixtures.js";

test("WebKit answers, steps, plays and exports", async ({ host }) => {
  test.skip(
    !(find("WebKitWebDriver") && find("Xvfb")) && !process.env.CI,
    "webkit2gtk-driver or xvfb is not installed",
  );
  test.slow();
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
  let session;
  try {
    await expect(() => send("status", undefined, "GET")).toPass();
    session = `session/${(await send("session", { capabilities: {} })).sessionId}`;
    await mainPath(
      host.site,
      (url) => send(`${session}/url`, { url }),
      (script) => send(`${session}/execute/sync`, { script: `return ${script}`, args: [] }),
    );
  } finally {
    if (session) await send(session, undefined, "DELETE");
    driver.kill();
    screen.kill();
  }
});
