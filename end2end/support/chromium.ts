import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

// The headless shell draws no window around each page, and runs the tests in about half the time.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

function onPath(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The browser that `CHROMIUM` names, else the one on the PATH, else Playwright's own. */
export const launchOptions: LaunchOptions = { executablePath: process.env.CHROMIUM ?? onPath() };
