// Redraws the README's picture: `npm run screenshot`.
import { test } from "../support/fixtures.ts";
import { EXAMPLE, finishedSave, round, soloSave } from "../support/saves.ts";
import { call, resume, settle, tap } from "../support/table.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("screenshot", async ({ page, browser }) => {
  const screens: string[] = [];
  const capture = async (): Promise<void> => {
    await settle(page);
    await page.evaluate(() => document.fonts.ready);
    screens.push((await page.screenshot()).toString("base64"));
  };
  await resume(page, soloSave({}, round(EXAMPLE, "0:3x4 1:4x4 2:4x6")));
  await capture();
  await call(page);
  await capture();
  await resume(page, finishedSave(3, 2));
  await tap(page, "See results");
  await tap(page, "Review the game");
  await page.getByRole("heading", { name: "The moments that mattered" }).waitFor();
  await capture();

  const sheet = await browser.newPage({ viewport: { width: 3 * 390 + 2 * 16, height: 800 } });
  const pictures = screens.map((screen) => `<img src="data:image/png;base64,${screen}">`).join("");
  await sheet.setContent(
    `<style>body { display: flex; gap: 16px; margin: 0 } img { border-radius: 24px }</style>${pictures}`,
  );
  await sheet.screenshot({ path: "../docs/screenshot.png", omitBackground: true });
});
