import { execFileSync } from "node:child_process";
import type { Page, Route } from "@playwright/test";
import { finishGame, gather, Member, nextCommand, post } from "../support/api.ts";
import {
  codeOf,
  create,
  expect,
  inTurn,
  join,
  memberOn,
  rememberRooms,
  test,
  whoCan,
} from "../support/room.ts";
import type { Server } from "../support/server.ts";
import { announced, button, ownDice } from "../support/table.ts";

test.use({ flags: "--away-after 1" });

const rooms = (page: Page) => page.getByRole("group", { name: "Your rooms" }).getByRole("link");

async function startSlowGame(server: Server) {
  const members = await gather(server, 2, { slow: true });
  const { opener } = (await members[0].act({ type: "start" })).body.game;
  return { onTurn: members[opener], waiting: members[1 - opener] };
}

test("two friends who are never there together play a round, and each sees its showdown", async ({
  phone,
}) => {
  const [ana, ben] = [await phone(), await phone()];
  const code = await create(ana, "Ana", "/rooms", "slow");
  await ana.goto("/");
  await expect(rooms(ana)).toHaveText([/Waiting for a friend/]);
  await join(ben, code, "Ben");
  await button(ben, "Start with 2 players").tap();
  await ben.locator(".board").waitFor();
  const { opener } = (await (await memberOn(ben)).view()).game;
  const [first, second] = opener ? [ben, ana] : [ana, ben];
  const takeTurn = async (page: Page, line: RegExp, move: string) => {
    await page.goto("/");
    await expect(rooms(page)).toHaveText([line]);
    await rooms(page).tap();
    await button(page, move).tap();
  };
  await takeTurn(first, /Your turn against \w+ 5 dice to 5/, "Bid");
  await expect(first.locator(".seat[aria-current]")).toBeVisible();
  await first.goto("/");
  await takeTurn(second, /Your turn against \w+ Two 2s stands/, "Liar!");
  await button(second, "Next round").tap();
  await expect(second.locator(".reveal")).toHaveCount(0);
  await expect(second.locator(".mark")).toHaveCount(0);
  await second.goto("/");

  await rooms(first).tap();
  await expect(announced(first)).toContainText("called liar on two 2s");
  await first.reload();
  await button(first, "Next round").tap();
  await expect(first.locator(".reveal")).toHaveCount(0);
});

test("a rematch does not hide how the last game ended", async ({ phone, server }) => {
  const page = await phone();
  const code = await create(page, "Ana", "/rooms", "slow");
  const ana = await memberOn(page);
  await page.goto("/");
  const ben = new Member(server, (await post(server, "join", { code, name: "Ben" })).body);
  await ana.act({ type: "configure", settings: { slow: true, dice: 1 } });
  await finishGame([ana, ben]);
  await page.reload();
  await expect(rooms(page)).toContainText("See how it ended");
  await ben.act({ type: "start" });
  await rooms(page).tap();
  await expect(page.getByRole("dialog", { name: "How the last game ended" })).toContainText(
    /(Ben won|You beat Ben).*called liar/s,
  );
  await button(page, "Go to the table").tap();
  await expect(ownDice(page)).toBeVisible();
});

test("a live game turns slow when someone has to go", async ({ phone }) => {
  const [absent, other] = await inTurn(phone, ["Ana", "Ben"]);
  await absent.page.goto("/");
  await button(other.page, "Finish it slowly").tap();
  await expect(button(other.page, "Let the AI play")).toHaveCount(0);
  await expect.poll(async () => (await (await memberOn(other.page)).view()).settings.slow).toBe(true);
  await rooms(absent.page).tap();
  await button(absent.page, "Bid").tap();
  await whoCan([other.page], "Liar!");
});

test("home lists every game from one request, yours first, and offline as it last knew them", async ({
  phone,
  server,
}) => {
  const places = [];
  for (let count = 0; count < 10; count++) {
    const { onTurn, waiting } = await startSlowGame(server);
    places.push({ admission: (count < 3 ? onTurn : waiting).place, visited: 1 });
  }
  const page = await phone();
  await rememberRooms(page, places);
  await page.addInitScript(() => {
    navigator.setAppBadge = async (count) => Object.assign(window, { count });
  });
  const asked: string[] = [];
  page.on("request", (request) => request.url().includes("/api/") && asked.push(request.url()));
  await page.goto("/");
  await expect(rooms(page)).toHaveText(Array(3).fill(/^Your turn against/));
  await page.waitForFunction(() => window.count === 3);
  expect(asked).toHaveLength(1);

  await create(page, "Ana");
  await page.goto("/");
  await expect(page.getByText("Works offline")).toBeVisible();
  await server.stop();
  await page.reload();
  await page.getByText("8 more rooms").tap();
  await expect(rooms(page)).toHaveCount(11);
  await expect(rooms(page).first()).toContainText("Your turn");
});

test("a slow answer about the list does not undo a move made since", async ({ phone, server }) => {
  const places = [];
  while (places.length < 2) {
    const { onTurn } = await startSlowGame(server);
    places.push({ admission: onTurn.place, visited: Math.floor(Date.now() / 1000) });
  }
  const page = await phone();
  await rememberRooms(page, places);
  const asking = new Promise<Route>((resolve) => page.context().route("**/api/v1/summaries", resolve));
  await page.goto("/");
  const response = await (await asking).fetch();
  await rooms(page).first().tap();
  await button(page, "Bid").tap();
  await expect(page.locator(".seat[aria-current]")).toBeVisible();
  await page.getByRole("link", { name: "Home" }).tap();
  await expect(rooms(page)).toHaveText([/’s turn/, /^Room/]);
  await (await asking).fulfill({ response });
  await expect(rooms(page)).toHaveText([/^Your turn/, /’s turn/]);
});

test("a summary needs the room's token, and holds no die", async ({ server }) => {
  const [host] = await gather(server, 2, { slow: true });
  await host.act({ type: "start" });
  const { code, token } = host.place;
  const { body } = await post(server, "summaries", {
    rooms: [token, "", "token"].map((token) => ({ code, token })),
  });
  expect(body).toEqual([
    expect.objectContaining({ left: 5, rivals: [expect.objectContaining({ name: "Guest 1", left: 5 })] }),
    null,
    null,
  ]);
  expect(JSON.stringify(body)).not.toContain("cup");
  expect((await post(server, "summaries", { rooms: Array(101).fill({ code, token }) })).status).toBe(400);
});

test("a room near its end says so on home and at the table, and can be kept", async ({ phone, server }) => {
  const page = await phone();
  await create(page, "Ana", "/rooms", "slow");
  const friend = new Member(server, (await post(server, "join", { code: codeOf(page), name: "Ben" })).body);
  await friend.act(nextCommand(await friend.view()));
  await page.goto("/healthz");
  await server.stop();
  const aged = "json_set(state, '$.touched', (state ->> 'touched') - 13 * 86400000 - 1800000)";
  execFileSync("sqlite3", [server.database, `UPDATE rooms SET state = ${aged}`]);
  await server.restart();
  await page.goto("/");
  await expect(rooms(page)).toContainText("Closes in 24 hours");
  await rooms(page).tap();
  await button(page, "Keep it").tap();
  await expect(page.getByText("unless someone plays")).toHaveCount(0);
});
