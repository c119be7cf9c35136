import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/lib/browser.mjs";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: "100%",
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions,
    viewport: { width: 1366, height: 800 },
    locale: "en-GB",
    // Software rendering makes each frame of an animation costly.
    contextOptions: { reducedMotion: "reduce" },
  },
});
