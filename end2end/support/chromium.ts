import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

function onPath(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The browser that `CHROMIUM` names, else the one on the PATH, else Playwright's own. */
export const launchOptions: LaunchOptions = { executablePath: process.env.CHROMIUM ?? onPath() };
