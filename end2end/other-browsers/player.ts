// A player at a browser. Every wait also watches for page errors and the crash screen.
import { expect } from "@playwright/test";
import { By, error, type WebDriver, type WebElement } from "selenium-webdriver";

/** Long enough for a whole game on a busy machine. */
const PATIENCE_MS = 120_000;
const LOOK_EVERY_MS = 100;

/** What WebDriver throws when the screen changes between finding a control and pressing it. */
const MISSES = [
  error.StaleElementReferenceError,
  error.NoSuchElementError,
  error.ElementClickInterceptedError,
  error.ElementNotInteractableError,
];

/** Runs in the page. */
function problemsInPage(): string {
  const crash = document.querySelector(".crash[open], .no-wasm:not([hidden])");
  return `${sessionStorage.problems ?? ""}${crash ? `The screen says: ${crash.textContent}` : ""}`;
}

/** Runs in the page. A control's text can go on, as with its key, so only the start is matched. */
function firstOffered(names: string[]): HTMLElement | undefined {
  const controls = [...document.querySelectorAll<HTMLElement>("a, button:not([aria-disabled=true])")];
  return names.flatMap((name) =>
    controls.filter((control) => control.textContent.trim().startsWith(name)),
  )[0];
}

export class Player {
  readonly driver: WebDriver;
  private readonly origin: string;

  constructor(driver: WebDriver, origin: string) {
    this.driver = driver;
    this.origin = origin;
  }

  visit(path: string): Promise<void> {
    return this.driver.get(this.origin + path);
  }

  async expectNoProblems(): Promise<void> {
    expect(await this.driver.executeScript(problemsInPage), "page errors").toBe("");
  }

  /** Tries until `look` gives something. */
  async waitFor<T>(what: string, look: () => Promise<T | undefined>): Promise<T> {
    const checkedLook = async (): Promise<T | undefined> => {
      await this.expectNoProblems();
      return look();
    };
    try {
      return (await this.driver.wait(checkedLook, PATIENCE_MS, undefined, LOOK_EVERY_MS)) as T;
    } catch (cause) {
      if (!(cause instanceof error.TimeoutError)) throw cause;
      const screen = await this.driver.executeScript("return document.body.innerText");
      throw new Error(`Waited in vain for ${what}. The screen says:\n${screen}`, { cause });
    }
  }

  /** Waits for `selector`, and does `meanwhile` after each look that does not find it. */
  see(selector: string, meanwhile?: () => Promise<void>): Promise<WebElement> {
    return this.waitFor(selector, async () => {
      const [found] = await this.driver.findElements(By.css(selector));
      if (!found) await meanwhile?.();
      return found;
    });
  }

  /** Presses the first of these that is on offer, if any. The app may take it for a double tap, so repeat it. */
  async press(...names: string[]): Promise<void> {
    try {
      await (await this.driver.executeScript<WebElement | null>(firstOffered, names))?.click();
    } catch (cause) {
      if (!MISSES.some((miss) => cause instanceof miss)) throw cause;
    }
  }
}
