import { fileURLToPath } from "node:url";
import { defineConfig } from "@playwright/test";

export const launchOptions = {
  executablePath: process.env.UPSOLVE_CHROMIUM,
  env: { ...process.env, FONTCONFIG_FILE: fileURLToPath(new URL("tests/support/fonts.conf", import.meta.url)) },
  args: [
    // Repainting part of a tile shades curves by the order of repaints, so equal pages would differ in their pixels.
    "--disable-partial-raster",
    // There is no GPU, and imitating one costs time.
    "--disable-gpu",
    // Debian's headless shell crashes on a wasm access out of bounds, unless the check is explicit.
    "--js-flags=--wasm-enforce-bounds-checks",
    // Nearly every reader's browser remembers that an `import()` failed, and never asks again.
    "--disable-blink-features=ModuleMapDoNotCacheFailedFetch",
  ],
};

/** Readers have the back/forward cache on. Playwright turns it off, and the headless shell has to be asked for it. */
const withCache = {
  ...launchOptions,
  ignoreDefaultArgs: ["--disable-back-forward-cache"],
  args: [...launchOptions.args, "--enable-bfcache"],
};

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  // Tests count requests and spoil replies, which a service worker would hide. offline.spec.js allows it.
  use: { launchOptions, locale: "en-US", reducedMotion: "reduce", serviceWorkers: "block" },
  projects: [{}, { name: "cached", testMatch: "back.spec.js", use: { launchOptions: withCache } }],
});
