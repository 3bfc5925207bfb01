// Saves a picture of every screen in `test-results/screens`: `npm run screens`.
import { test } from "../support/fixtures.ts";
import { CONDITIONS, doubleTheText, TOURS } from "../support/tour.ts";

for (const [condition, { viewport, locale, doubled }] of Object.entries(CONDITIONS)) {
  test.describe(condition, () => {
    test.use({ viewport, locale });
    for (const [name, tour] of Object.entries(TOURS)) {
      test(name, async ({ page }) => {
        if (doubled) await doubleTheText(page);
        await tour(page, async (screen) => {
          await page.screenshot({ path: `test-results/screens/${condition}/${name} - ${screen}.png` });
        });
      });
    }
  });
}
