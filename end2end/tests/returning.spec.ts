import type { Page } from "@playwright/test";
import { handsInPage, holdCup } from "../support/phone.ts";
import {
  codeOf,
  create,
  expect,
  inTurn,
  join,
  meet,
  start,
  test,
  watchToasts,
  whoCan,
} from "../support/room.ts";
import { announced, button, ownDice } from "../support/table.ts";

const reconnecting = (page: Page) => page.getByRole("log").getByText("Reconnecting…");
const dice = async (page: Page) => (await ownDice(page).getAttribute("aria-label")) ?? "";

test("a bid made offline arrives once when the network is back, and the dice are the same", async ({
  phone,
}) => {
  const [first, second] = await inTurn(phone, ["Ana", "Ben"]);
  const before = await dice(first.page);
  await first.page.context().setOffline(true);
  await button(first.page, "Bid").tap();
  await expect(reconnecting(first.page)).toBeVisible();
  await first.page.context().setOffline(false);
  await expect(announced(second.page)).toContainText(`${first.name} bids two 2s. Your turn.`);
  await expect(reconnecting(first.page)).toHaveCount(0);

  await first.page.goto("/");
  await first.page.getByRole("link", { name: `${second.name}’s turn` }).tap();
  await expect(ownDice(first.page)).toHaveAccessibleName(before);
  await button(second.page, "Liar!").tap();
  await expect(announced(first.page)).toContainText(`${second.name} called liar on two 2s.`);
});

test("a command whose answer is lost is sent again under the same id", async ({ phone }) => {
  const page = await phone();
  await create(page, "Ana");
  const ids: string[] = [];
  await page.context().route("**/api/v1/act", async (route) => {
    const response = await route.fetch();
    await (ids.push(route.request().postDataJSON().id) < 3 ? route.abort() : route.fulfill({ response }));
  });
  await button(page, "Add an AI").tap();
  await expect.poll(() => ids.length).toBeGreaterThanOrEqual(3);
  expect(new Set(ids).size).toBe(1);
  await expect(page.locator(".member .name")).toHaveText(["Ana", "Nori"]);
});

test("a server killed mid-round loses no seat, die or move", async ({ phone, server }) => {
  const [first, second] = await inTurn(phone, ["Ana", "Ben"]);
  const before = await dice(second.page);
  await button(first.page, "Bid").tap();
  await whoCan([second.page], "Bid");
  await server.stop();
  await expect(reconnecting(first.page)).toBeVisible();
  await button(second.page, "Bid").tap();
  await server.restart();
  await expect(announced(first.page)).toContainText(`${second.name} bids two 3s. Your turn.`);
  await expect(ownDice(second.page)).toHaveAccessibleName(before);
});

test("where the socket is blocked, the game goes on by polling", async ({ phone }) => {
  const blocked = async () => {
    const page = await phone();
    await page.routeWebSocket(/socket/, (socket) => socket.close());
    return page;
  };
  const [first, second] = await inTurn(blocked, ["Ana", "Ben"]);
  await button(first.page, "Bid").tap();
  await button(second.page, "Liar!").tap();
  await expect(announced(first.page)).toContainText("called liar");
  await expect(reconnecting(first.page)).toHaveCount(0);
});

test("with no signal a covered cup still shows its dice, after a reload too", async ({ phone, server }) => {
  const [page, other] = await meet(phone, ["Ana", "Ben"], "/rooms?in-person");
  await start([page, other]);
  await button(page, "Tap the cup to roll").tap();
  await holdCup(page);
  const before = await handsInPage(page);
  await page.mouse.up();
  await page.evaluate(() => navigator.serviceWorker.ready);
  await server.stop();
  await page.reload();
  await expect(reconnecting(page)).toBeVisible();
  await holdCup(page);
  expect([before.length, await handsInPage(page)]).toEqual([1, before]);
});

test("a recovery link or code returns the seat at once in a new browser", async ({ phone }) => {
  const [{ page }] = await inTurn(phone, ["Ana", "Ben"]);
  const before = await dice(page);
  await button(page, "Room").tap();
  await expect(page.locator(".recovery")).toHaveCount(0);
  await button(page, "Your recovery code").tap();

  const byLink = await phone();
  await byLink.goto(await page.locator(".link-text").innerText());
  await expect(ownDice(byLink)).toHaveAccessibleName(before);
  expect(byLink.url()).not.toContain("#");

  const byCode = await phone();
  await byCode.goto("/rooms");
  await byCode.getByLabel("Room code").fill((await page.locator(".recovery").innerText()).toLowerCase());
  await button(byCode, "Join").tap();
  await expect(ownDice(byCode)).toHaveAccessibleName(before);
});

test("a client that is too old is told to update, and still plays solo", async ({ phone }) => {
  const page = await phone();
  await create(page, "Ana");
  await page.routeWebSocket(/socket/, (socket) => socket.close());
  await page
    .context()
    .route("**/api/v1/*", (route) =>
      route.continue({ postData: JSON.stringify({ ...route.request().postDataJSON(), protocol: 0 }) }),
    );
  await page.reload();
  await expect(button(page, "Update the app")).toBeVisible();
  await page.getByRole("link", { name: "Go to the home screen" }).tap();
  await page.getByRole("link", { name: /Play vs AI/ }).tap();
  await button(page, "Start").tap();
  await expect(ownDice(page)).toBeVisible();
});

test.describe("while someone is away", () => {
  test.use({ flags: "--away-after 2" });

  test("an AI can play their seat until they return", async ({ phone }) => {
    const [absent, other] = await inTurn(phone, ["Ana", "Ben"]);
    await absent.page.goto("/healthz");
    await button(other.page, "Let the AI play").tap();
    await expect(announced(other.page)).toContainText(`${absent.name} bids`);
    const toasts = await watchToasts(other.page);
    await absent.page.goBack();
    await expect.poll(toasts).toContain(`${absent.name} is back`);
    await expect(other.page.locator(".mark")).toHaveCount(0);
  });

  test("another player can take over as host", async ({ phone }) => {
    const [host, guest] = await meet(phone, ["Ana", "Ben"]);
    await host.close();
    await button(guest, "Take over as host").tap();
    await expect(button(guest, "Start with 2 players")).toBeVisible();
  });

  test("a new browser can ask for the seat, sees no cup until the next round, and can be refused", async ({
    phone,
  }) => {
    const [absent, other] = await inTurn(phone, ["Ana", "Ben"]);
    await absent.page.goto("/healthz");
    const fresh = await phone();
    await join(fresh, codeOf(other.page), absent.name);
    await button(fresh, "Ask for the seat").tap();
    await expect(other.page.locator(".mark")).toHaveText("away");
    await button(other.page, "Allow").tap();
    await expect(fresh.getByText("The seat is yours from the next round.")).toBeVisible();
    expect(await handsInPage(fresh)).toEqual([]);

    await button(other.page, "Liar!").tap();
    for (const page of [other.page, fresh]) await button(page, "Next round").tap();
    const sameCup = await dice(fresh);
    await absent.page.goBack();
    await button(absent.page, "Take it back").tap();
    await expect(ownDice(absent.page)).toHaveAccessibleName(sameCup);
    await expect(fresh.getByText("You’re watching.")).toBeVisible();
  });
});
