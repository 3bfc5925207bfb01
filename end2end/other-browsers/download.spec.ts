import { expect, test } from "./fixtures.ts";

test("on a first visit the page downloads the client once", async ({ player, site }) => {
  await player.visit("/");
  // The client installs the worker, so by then the page has fetched all that it will.
  await player.waitFor("the service worker", () =>
    player.driver.executeScript("return navigator.serviceWorker.controller !== null"),
  );
  // The worker's copy comes from the disk cache for a player, but WebKit under WebDriver has none.
  const downloads = site.requests.filter(
    ({ url, headers }) => /frontend-\w+\.wasm$/.test(url ?? "") && !headers.referer?.endsWith("/sw.js"),
  );
  expect(downloads.map(({ url }) => url)).toHaveLength(1);
});
