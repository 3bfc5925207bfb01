import { test as base, expect } from "@playwright/test";
import { type Server, startServer } from "../support/server.ts";
import { type Engine, withBrowser } from "./browsers.ts";
import { Player } from "./player.ts";
import { type Site, withProxy } from "./proxy.ts";

export interface Options {
  engine: Engine;
}

export const test = base.extend<Options & { server: Server; site: Site; player: Player }>({
  engine: ["webkit", { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await startServer([]);
    await use(server);
    await server.remove();
    expect(server.log()).not.toContain("panicked");
  },
  site: ({ server }, use) => withProxy(server.url, use),
  player: ({ engine, site }, use) =>
    withBrowser(engine, async (driver) => {
      const player = new Player(driver, site.url);
      await use(player);
      await player.expectNoProblems();
    }),
});

export { expect };
