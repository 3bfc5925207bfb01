import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.ts";

export default defineConfig({
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  retries: 0,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions, viewport: { width: 390, height: 800 }, hasTouch: true, actionTimeout: 15_000 },
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "tools", testDir: "tools", testMatch: "*.ts" },
  ],
});
