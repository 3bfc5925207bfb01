import type { Page } from "@playwright/test";
import axe from "axe-core";

/** What the accessibility checker finds wrong with the page. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  // Sending its source takes longer than a check, so a page gets it once.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const checker: typeof axe = Reflect.get(window, "axe");
    const { violations } = await checker.run({ resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id} at ${nodes.map((node) => node.target)}`);
  });
}
