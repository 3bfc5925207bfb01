// The big screen.

import type { Page } from "@playwright/test";
import { arrive, finishGame, gather, type Member } from "../support/api.ts";
import { accessibilityFaults } from "../support/axe.ts";
import { BIG_SCREENS, bigScreen } from "../support/night-tours.ts";
import { handsInPage } from "../support/phone.ts";
import { callOut, codeOf, configure, expect, join, start, test, whoCan } from "../support/room.ts";
import { announced, button } from "../support/table.ts";

async function switchOn(page: Page, path = "/tv"): Promise<Page> {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(path);
  await page.locator(".tv main:not(.loading)").waitFor();
  return page;
}

async function twoPhones(phone: () => Promise<Page>, tv: Page): Promise<[Page, Page]> {
  const pages: [Page, Page] = [await phone(), await phone()];
  for (const [index, name] of ["Ana", "Ben"].entries()) {
    await join(pages[index], codeOf(tv), name);
    await expect(tv.locator(".chairs .name")).toHaveCount(index + 1);
  }
  return pages;
}

test("it opens a room, the first phone hosts, and no phone gives the count away", async ({ phone }) => {
  const tv = await phone();
  await tv.goto("/in-person");
  await tv.getByRole("link", { name: "A big screen" }).tap();
  await expect(tv.getByRole("status")).toHaveText("The first phone to join is the host");
  await expect(tv.getByRole("img", { name: /^QR code/ })).toBeVisible();
  const players = await twoPhones(phone, tv);
  await expect(tv.getByRole("status")).toHaveText("Ana starts the game from their phone");
  await start(players);

  const [bidder] = await whoCan(players, "Bid");
  await button(bidder, "Bid").tap();
  await expect(tv.locator(".standing")).toBeVisible();
  expect(await handsInPage(tv)).toEqual([]);
  // The screen's word that it has shown the verdict is held back.
  const verdictShown = tv.waitForRequest("**/api/v1/act");
  await tv.context().route("**/api/v1/act", () => {});
  for (const page of players) await page.clock.install();
  for (const page of players) await page.clock.pauseAt(Date.now() + 2000);
  const [caller] = await whoCan(players, "Liar!");
  await button(caller, "Liar!").tap();
  await verdictShown;
  await expect(tv.locator(".stamp")).toBeVisible();
  for (const page of players) {
    await page.clock.runFor(6000);
    await page.keyboard.press("Enter");
    await expect(page.getByText("Watch the big screen")).toBeVisible();
    expect(await handsInPage(page)).toEqual([]);
  }
  await tv.context().unrouteAll({ behavior: "ignoreErrors" });
  for (const page of players) await expect(announced(page)).toContainText(/loses? a die/);
});

test("a screen that has gone to sleep holds the phones up only for a moment", async ({ phone }) => {
  const tv = await phone();
  await tv.addInitScript(() => Object.defineProperty(document, "hidden", { value: true }));
  const players = await twoPhones(phone, await switchOn(tv));
  await configure(players[0], "Out loud");
  await start(players);
  await callOut(players[1], "three 1s");
  await expect(tv.locator(".speech")).toHaveText("Ben calls liar on Ana’s three 1s.");
  await button(players[0], "Agree").tap();
  await expect(players[0].locator(".stamp")).toBeVisible({ timeout: 15_000 });
  await expect(tv.locator(".stamp")).toHaveCount(0);
});

test("with no input it outlives a reload, a restart and a rematch, and stays awake", async ({
  phone,
  server,
}) => {
  const tv = await phone();
  await tv.addInitScript(() => {
    const request = async () =>
      Object.assign(document.documentElement.dataset, { awake: "yes" }) && { release() {} };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const code = codeOf(await switchOn(tv));
  await expect(tv.locator("html")).toHaveAttribute("data-awake", "yes");
  const players: Member[] = [await arrive(server, code, "Ana"), await arrive(server, code, "Ben")];
  await players[0].act({ type: "configure", settings: { dice: 1 } });
  await players[0].act({ type: "lock", locked: true });
  await players[0].act({ type: "start" });
  await tv.locator(".opening").waitFor();
  await tv.reload();
  await expect(tv.locator(".seat .name")).toHaveText(["Ana", "Ben"]);

  await server.restart();
  await finishGame(players);
  await expect(tv.locator(".consequence")).toHaveText(/wins!/, { timeout: 20_000 });
  await expect(tv.getByRole("heading", { name: "Tonight · 1 game" })).toBeVisible({ timeout: 15_000 });
  await players[0].act({ type: "start" });
  await tv.locator(".opening").waitFor();
  await finishGame(players);
  await players[0].act({ type: "end_night", ended: true });
  await expect(tv.locator(".champions")).toContainText("2 games");
  await players[0].act({ type: "end_night", ended: false });
  await expect(tv.getByRole("heading", { name: "Tonight · 2 games" })).toBeVisible();
});

test("it shows a room that exists, until the host disconnects it or the room closes", async ({
  phone,
  server,
}) => {
  const [host] = await gather(server, 1);
  const { code } = host.place;
  const tv = await phone();
  for (const [typed, message] of [
    ["AB", "four letters, such as"],
    ["AAAA", "No room has that code"],
  ]) {
    await tv.goto(`/tv/${typed}`);
    await expect(tv.locator("main.message")).toContainText(message);
  }
  await switchOn(tv, `/tv/${code.toLowerCase()}`);
  await expect(tv.locator(".chairs .name")).toHaveText(["Host"]);
  expect((await host.view()).members).toHaveLength(1);
  await host.act({ type: "remove_screens" });
  await expect(tv.getByText("The host disconnected this screen.")).toBeVisible();

  await tv.getByRole("link", { name: "Open a new room" }).tap();
  await expect(tv.getByRole("status")).toHaveText("The first phone to join is the host");
  expect(codeOf(tv)).not.toBe(code);
});

/** Text that is off the screen, lies over other text, or is under a fortieth of the screen's height. */
function findIllegible(): string[] {
  const scale = innerHeight / 720;
  const parts = [
    ...document.querySelectorAll<HTMLElement>(
      ".seat > :is(.name, .shown), .stage > *, .tv main > p, .tv section > *, .award",
    ),
  ]
    .filter(
      (part) =>
        part.checkVisibility() && part.offsetWidth > 1 && part.offsetHeight > 1 && !part.matches(".shout"),
    )
    .map((part) => ({ part, box: part.getBoundingClientRect() }));
  const faults: string[] = [];
  for (const [index, { part, box }] of parts.entries()) {
    const name = `${part.className} "${part.textContent}"`;
    if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
      faults.push(`${name} is off the screen`);
    const height = Number.parseFloat(getComputedStyle(part).fontSize) * (box.height / part.offsetHeight);
    if (height < 18 * scale && !part.matches(".local")) faults.push(`${name} is too small`);
    for (const { part: other, box: next } of parts.slice(index + 1)) {
      const across = Math.min(box.right, next.right) - Math.max(box.left, next.left);
      const down = Math.min(box.bottom, next.bottom) - Math.max(box.top, next.top);
      if (Math.min(across, down) > 4 * scale) faults.push(`${name} lies over "${other.textContent}"`);
    }
  }
  return faults;
}

for (const [condition, options] of Object.entries(BIG_SCREENS)) {
  test.describe(condition, () => {
    test.use(options);
    test("every screen is legible with ten long names", async ({ page }) => {
      const faults: string[] = [];
      await bigScreen(page, async (screen) => {
        const found = await page.evaluate(findIllegible);
        if (options.viewport.width === 1280) found.push(...(await accessibilityFaults(page)));
        faults.push(...found.map((fault) => `${screen}: ${fault}`));
      });
      expect(faults).toEqual([]);
    });
  });
}
