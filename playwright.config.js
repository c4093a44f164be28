import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    // Repainting part of a tile shades curves by the order of repaints, so equal pages would differ in their pixels.
    launchOptions: { executablePath: process.env.UPSOLVE_CHROMIUM, args: ["--disable-partial-raster"] },
    locale: "en-US",
    reducedMotion: "reduce",
  },
});
