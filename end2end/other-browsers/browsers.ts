// Starts a browser with an empty profile, through its WebDriver server on the PATH.
import { createRequire } from "node:module";
import { Capabilities, WebDriver } from "selenium-webdriver";

// These parts and their types have different paths, which `import` cannot join.
const require = createRequire(import.meta.url);
const {
  Executor,
  HttpClient,
}: typeof import("selenium-webdriver/http.js") = require("selenium-webdriver/http");
const { DriverService }: typeof import("selenium-webdriver/remote.js") = require("selenium-webdriver/remote");
const { findFreePort }: { findFreePort(): Promise<number> } = require("selenium-webdriver/net/portprober");

const ENGINES = {
  webkit: {
    server: "WebKitWebDriver",
    // With no options the server starts its own MiniBrowser, wherever the system keeps that.
    capabilities: {},
  },
  firefox: {
    server: "geckodriver",
    capabilities: { "moz:firefoxOptions": { args: ["-headless"], prefs: { "intl.accept_languages": "en" } } },
  },
};

export type Engine = keyof typeof ENGINES;

export async function withBrowser(engine: Engine, use: (driver: WebDriver) => Promise<void>): Promise<void> {
  const { server, capabilities } = ENGINES[engine];
  const port = await findFreePort();
  const service = new DriverService(server, {
    loopback: true,
    port,
    args: [`--port=${port}`],
    // The virtual display has no GPU, and the tests look for English words.
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1", LC_ALL: "C.UTF-8", LANGUAGE: "en" },
  });
  try {
    const executor = new Executor(new HttpClient(await service.start()));
    const driver = WebDriver.createSession(executor, new Capabilities(capabilities));
    await driver.getSession();
    try {
      // About as near to a phone as these windows go.
      await driver.manage().window().setRect({ width: 450, height: 900 });
      await use(driver);
    } finally {
      await driver.quit();
    }
  } finally {
    await service.kill();
  }
}
