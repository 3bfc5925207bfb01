import { accessibilityFaults } from "../support/axe.ts";
import { expect, test } from "../support/fixtures.ts";
import { unusableParts } from "../support/layout.ts";
import { CONDITIONS, doubleTheText, TOURS } from "../support/tour.ts";

const CHECKED_BY_AXE = ["small phone in Spanish", "desktop"];

for (const [condition, { viewport, locale, doubled }] of Object.entries(CONDITIONS)) {
  test.describe(condition, () => {
    test.use({ viewport, locale });
    for (const [name, tour] of Object.entries(TOURS)) {
      test(`every screen is usable: ${name}`, async ({ page }) => {
        if (doubled) await doubleTheText(page);
        const faults: string[] = [];
        await tour(page, async (screen) => {
          expect(await page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe(
            doubled ? "32px" : "16px",
          );
          if (CHECKED_BY_AXE.includes(condition)) {
            // Axe skips the contrast of a disabled button, as most are for 0.4 s on a new screen.
            await expect(page.locator("[aria-disabled]:not(.greyed)")).toHaveCount(0);
            faults.push(...(await accessibilityFaults(page)).map((fault) => `${screen}: ${fault}`));
          }
          faults.push(...(await unusableParts(page)).map((fault) => `${screen}: ${fault}`));
        });
        expect(faults).toEqual([]);
      });
    }
  });
}
