// Playwright only runs these tests. It cannot drive a stock WebKit or Firefox, so WebDriver does that.
import { defineConfig } from "@playwright/test";
import type { Options } from "./fixtures.ts";

export default defineConfig<Options>({
  forbidOnly: true,
  workers: 1,
  timeout: 240_000,
  reporter: "list",
  outputDir: "../test-results/other-browsers",
  projects: [
    { name: "webkit", use: { engine: "webkit" } },
    { name: "firefox", use: { engine: "firefox" }, testIgnore: "download.spec.ts" },
  ],
});
