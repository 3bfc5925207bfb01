import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { gather, Member, nextCommand, post } from "../support/api.ts";
import { withPostgres } from "../support/postgres.ts";
import { type PushService, withPushService } from "../support/push-service.ts";
import { test as base, create, expect, memberOn } from "../support/room.ts";
import { type Server, startServer } from "../support/server.ts";
import { button } from "../support/table.ts";

const test = base.extend<{ service: PushService }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern for the fixtures needed.
  service: ({}, use) => withPushService(use),
  server: async ({ service }, use) => {
    const server = await startServer(["--metrics-addr", "127.0.0.1:0"], undefined, service);
    await use(server);
    await server.remove();
    expect(server.log()).not.toMatch(/panicked|https:.127/);
  },
});

const subscribe = (member: Member, target: object, language = "en") =>
  member.act({ type: "subscribe", target: { ...target, language, site: "https://dice.example.org" } });

async function outcomes(server: Server, outcome: string): Promise<number> {
  const metrics = await (
    await fetch(`http://${/serving metrics.*?(127[\d.:]+)/.exec(server.log())[1]}/metrics`)
  ).text();
  return Number(new RegExp(`notifications_total{outcome="${outcome}"} (\\d+)`).exec(metrics)?.[1] ?? 0);
}

/** The one on turn is looking at the table. The other has subscribed and closed the app. */
async function slowGame(server: Server, service: PushService, language?: string): Promise<Member[]> {
  const members = await gather(server, 2, { slow: true });
  const { opener } = (await members[0].act({ type: "start" })).body.game;
  const [mover, sleeper] = [members[opener], members[1 - opener]];
  await mover.listen();
  expect((await subscribe(sleeper, service.subscription("sleeper"), language)).status).toBe(200);
  await gone(mover, 1 - opener);
  return [mover, sleeper];
}

/** A request counts as being there for a moment. */
const gone = (witness: Member, member: number) =>
  expect.poll(async () => (await witness.view()).members[member].presence).not.toBe("here");

async function move(member: Member): Promise<void> {
  expect((await member.act(nextCommand(await member.view()))).status).toBe(200);
}

test("a turn is one signed, encrypted message in its reader's language, and a restart repeats nothing", async ({
  server,
  service,
}) => {
  const [mover] = await slowGame(server, service, "es");
  const key = (await post(server, "push_key", {})).body;
  await move(mover);
  const { code } = mover.place;
  const message = {
    title: expect.stringMatching(/^Te toca contra (Host|Guest 1)$/),
    body: `Sala ${code}`,
    address: `/r/${code}`,
    your_turn: true,
  };
  await expect.poll(() => service.received).toEqual([{ to: "sleeper", key, message }]);

  await server.restart();
  await mover.act({ type: "keep" });
  const [next] = await slowGame(server, service);
  await move(next);
  await expect
    .poll(() => service.received.map(({ message }) => message.address))
    .toEqual([`/r/${code}`, `/r/${next.place.code}`]);
  expect(service.received[1].key).toBe(key);
});

test("two nodes share a key, send once, and send nothing to someone who looks through the other", ({
  service,
}) =>
  withPostgres(async ({ url }) => {
    const nodes = await Promise.all([1, 2].map(() => startServer([], url, service)));
    try {
      const keys = await Promise.all(nodes.map(async (node) => (await post(node, "push_key", {})).body));
      const [mover, sleeper] = await slowGame(nodes[0], service);
      const far = new Member(nodes[1], sleeper.place);
      const socket = await far.listen();
      const { you } = far.seen[0];
      await expect.poll(() => mover.seen.at(-1).members[you].presence).toBe("here");
      await move(mover);
      await move(far);
      await new Member(nodes[1], mover.place).listen();
      socket.close();
      await gone(mover, you);
      expect(service.received).toEqual([]);
      await mover.act({ ...nextCommand(await mover.view()), move: "3x5" });
      await expect.poll(() => service.received).toHaveLength(1);
      await Promise.all(nodes.map((node) => node.stop("SIGTERM")));
      expect([service.received.map(({ key }) => key), keys[1]]).toEqual([[keys[0]], keys[0]]);
    } finally {
      for (const node of nodes) await node.remove();
    }
  }));

test("a room that is about to expire warns those who are not there", async ({ server, service }) => {
  const [{ place }] = await slowGame(server, service);
  await server.stop();
  const aged = "json_set(state, '$.touched', (state ->> 'touched') - 13 * 86400000)";
  execFileSync("sqlite3", [server.database, `UPDATE rooms SET due = 1, state = ${aged}`]);
  await server.restart();
  await expect
    .poll(() => service.received.map(({ message }) => message.title))
    .toEqual([`Room ${place.code} is about to close`]);
});

for (const status of [404, 410])
  test(`${status} ends the subscription`, async ({ server, service }) => {
    service.answer = (response) => response.writeHead(status).end();
    const rows = () =>
      execFileSync("sqlite3", [
        "-cmd",
        ".timeout 5000",
        server.database,
        "SELECT state FROM rooms",
      ]).toString();
    const [mover] = await slowGame(server, service);
    expect(rows()).toContain("sleeper");
    await move(mover);
    await expect.poll(() => outcomes(server, "gone")).toBe(1);
    expect(rows()).not.toContain("sleeper");
  });

test("after 429 it waits as long as it is told to", async ({ server, service }) => {
  const times: number[] = [];
  service.answer = (response) =>
    response.writeHead(times.push(Date.now()) === 1 ? 429 : 201, { "retry-after": "2" }).end();
  await move((await slowGame(server, service))[0]);
  await expect.poll(() => outcomes(server, "accepted")).toBe(1);
  expect([times.length, times[1] - times[0] >= 2000]).toEqual([2, true]);
});

test("a redirect is not followed, and a service that never answers holds up no move", async ({
  server,
  service,
}) => {
  service.answer = (response) => response.writeHead(307, { location: "/elsewhere" }).end();
  await move((await slowGame(server, service))[0]);
  await expect.poll(() => outcomes(server, "failed")).toBe(1);

  let waiting = false;
  service.answer = (response) => {
    waiting = true;
    response.on("close", () => (waiting = false));
  };
  const [mover, sleeper] = await slowGame(server, service);
  await move(mover);
  await expect.poll(() => waiting).toBe(true);
  await move(sleeper);
  expect([waiting, service.received.map(({ to }) => to)]).toEqual([true, ["sleeper", "sleeper"]]);
});

test("only a listed service over HTTPS is taken, and none with push off", async ({ server, service }) => {
  const [host] = await gather(server, 1, { slow: true });
  const good = service.subscription("a");
  const bad = [
    { endpoint: good.endpoint.replace("https", "http") },
    { endpoint: server.url.replace("http", "https") },
    { p256dh: "AAAA" },
    { auth: "" },
  ];
  for (const change of bad)
    expect((await subscribe(host, { ...good, ...change })).body.error).toBe("bad_request");

  const off = await startServer(["--push-services", "off"]);
  const answers = [await post(off, "push_key", {}), await subscribe((await gather(off, 1))[0], good)];
  await off.remove();
  expect(answers.map(({ body }) => body?.error ?? body)).toEqual([null, "not_allowed"]);
});

/** A headless browser has no push service, so its subscription is the stand-in's. */
async function lendSubscription(page: Page, service: PushService): Promise<void> {
  await page.addInitScript(({ endpoint, ...keys }) => {
    Object.defineProperty(Notification, "permission", { get: () => localStorage.permission ?? "default" });
    Notification.requestPermission = async () => (localStorage.permission = "granted");
    PushManager.prototype.subscribe = async () => ({ toJSON: () => ({ endpoint, keys }) });
  }, service.subscription("phone"));
}

test("a player is asked while waiting, and the worker shows what comes and opens its table", async ({
  phone,
  server,
  service,
}) => {
  const page = await phone();
  await lendSubscription(page, service);
  const code = await create(page, "Ana", "/rooms", "slow");
  expect(await page.evaluate(() => Notification.permission)).toBe("default");
  await button(page, "Turn on").tap();
  await page.waitForFunction(() => localStorage["liars-dice.rooms"].includes("subscribed"));
  const { you } = await (await memberOn(page)).view();
  await page.goto("/rules");

  const friend = new Member(server, (await post(server, "join", { code, name: "Ben" })).body);
  await gone(friend, you);
  await friend.act({ type: "start" });
  if ((await friend.view()).game.opener === 1) await move(friend);
  await expect.poll(() => service.received.at(-1)?.message.title).toBe("Your turn against Ben");

  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(() => {
    self.calls = [];
    for (const [owner, name] of [
      [self.registration, "showNotification"],
      [navigator, "setAppBadge"],
      [self.clients, "openWindow"],
    ])
      owner[name] = async (first) => self.calls.push(first);
  });
  const calls = () => worker.evaluate(() => self.calls);
  const browser = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) => browser.on("ServiceWorker.workerRegistrationUpdated", resolve));
  await browser.send("ServiceWorker.enable");
  const { registrationId } = (await registered).registrations[0];
  const data = JSON.stringify(service.received.at(-1).message);
  await browser.send("ServiceWorker.deliverPushMessage", { origin: server.url, registrationId, data });
  await expect.poll(calls).toEqual(["Your turn against Ben", 1]);
  await worker.evaluate((tag) => {
    const notification = { tag, close() {} };
    dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil() {} }));
  }, `/r/${code}`);
  await expect.poll(calls).toContain(`/r/${code}`);
});

test.describe(() => {
  test.use({
    userAgent:
      "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Mobile/15E148 Safari/604.1",
  });

  test("a tab on an iPhone says that notifications need the installed app", async ({ page }) => {
    await page.addInitScript(() => {
      delete window.PushManager;
      navigator.standalone = false;
    });
    await create(page, "Ana", "/rooms", "slow");
    await expect(page.locator(".prompt")).toContainText("need the installed app");
    await button(page, "Got it").tap();
    await expect(page.locator(".prompt")).toHaveCount(0);
  });
});
