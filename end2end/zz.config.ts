import { defineConfig } from "@playwright/test";
export default defineConfig({
  workers: 1,
  timeout: 100_000,
  expect: { timeout: 15000 },
  outputDir: "/tmp/ffout",
  use: {
    browserName: "firefox",
    channel: "moz-firefox",
    launchOptions: { executablePath: "/usr/bin/firefox-esr" },
    viewport: { width: 390, height: 800 },
    actionTimeout: 15000,
  },
  testDir: "tools",
  testMatch: "screens.ts",
});
