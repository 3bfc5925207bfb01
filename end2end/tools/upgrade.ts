// Upgrades from the first release, with its installed app and its database: `./run test-upgrade`.
import type { Page } from "@playwright/test";
import { withPostgres } from "../support/postgres.ts";
import { test as base, codeOf, expect, inTurn, join, playOut, whoCan } from "../support/room.ts";
import { startServer } from "../support/server.ts";
import { announced, button, ownDice, playToTheEnd, stopClock, tap } from "../support/table.ts";

const test = base.extend<{ store: string }>({
  store: ["SQLite", { option: true }],
  server: async ({ store }, use) => {
    const serve = async (database?: string): Promise<void> => {
      const server = await startServer([], database, { firstBinary: process.env.LIARS_DICE_FIRST_BIN });
      await use(server);
      await server.remove();
      expect(server.log()).not.toContain("panicked");
    };
    await (store === "SQLite" ? serve() : withPostgres(({ url }) => serve(url)));
  },
});

const build = (page: Page): Promise<string | null> =>
  page.locator("link[rel=stylesheet]").getAttribute("href");
const dice = async (page: Page): Promise<string> => (await ownDice(page).getAttribute("aria-label")) ?? "";

/** Finishes one solo game and begins another, and gives its dice. */
async function playAlone(page: Page): Promise<string> {
  await stopClock(page);
  await page.goto("/play");
  await tap(page, "Start");
  await playToTheEnd(page);
  await tap(page, "Play again");
  const cup = await dice(page);
  await page.clock.setSystemTime(Date.now());
  await page.goto("/");
  await page.clock.resume();
  await expect(page.getByText("Works offline")).toBeVisible();
  return cup;
}

for (const store of ["SQLite", "PostgreSQL"])
  test.describe(() => {
    test.use({ store });

    test(`the first release's app plays on, then updates, and loses nothing, on ${store}`, async ({
      phone,
      server,
    }) => {
      const installed = await phone();
      const soloDice = await playAlone(installed);
      const oldBuild = await build(installed);
      const phones = [installed, await phone()];
      const players = await inTurn(async () => phones.shift() as Page, ["Ana", "Ben"]);
      const [first, second] = players.map(({ page }) => page) as [Page, Page];
      const [code, cup] = [codeOf(first), await dice(installed)];
      await button(first, "Bid").tap();
      await whoCan([second], "Bid");

      await server.restart();
      const newcomer = await phone();
      await join(newcomer, code, "Cho");
      await newcomer.locator(".board").waitFor();
      expect(await build(newcomer)).not.toBe(oldBuild);
      await installed.reload();
      await button(second, "Bid").tap();
      for (const page of [first, newcomer]) await expect(announced(page)).toContainText("bids two 3s");
      expect([await build(installed), await dice(installed)]).toEqual([oldBuild, cup]);

      await installed.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing;
        if (worker) await new Promise((done) => worker.addEventListener("statechange", done));
      });
      const context = installed.context();
      await installed.close();
      const updated = await context.newPage();
      // The browser lets the new worker in once it has seen the last tab go.
      await expect(async () => {
        await updated.goto("about:blank");
        await updated.goto(`/r/${code}`);
        expect(await build(updated)).not.toBe(oldBuild);
      }).toPass({ timeout: 30_000 });
      await expect(ownDice(updated)).toHaveAccessibleName(cup);
      await playOut([updated, installed === first ? second : first]);

      await updated.goto("/record");
      await expect(updated.locator("a[href^='/record?game']")).toHaveCount(2);
      await updated.goto("/play");
      await expect(ownDice(updated)).toHaveAccessibleName(soloDice);
    });
  });
