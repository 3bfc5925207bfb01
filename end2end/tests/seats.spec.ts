// A person is their seat on whatever browser, and the host can mend what goes wrong.
import { gather, Member, post } from "../support/api.ts";
import { expectToFit } from "../support/layout.ts";
import {
  callOut,
  codeOf,
  create,
  expect,
  inTurn,
  join,
  meet,
  memberOn,
  start,
  test,
} from "../support/room.ts";
import { button, ownDice } from "../support/table.ts";

const LONG_NAME = "Maximiliano Fernande";

test("with the old browser still open, one tap there moves the seat and its cup", async ({ phone }) => {
  const [ana, ben] = await meet(phone, [LONG_NAME, "Ben"]);
  await start([ana, ben]);
  const cup = await ownDice(ana).getAttribute("aria-label");
  const fresh = await phone();
  await join(fresh, codeOf(ben), LONG_NAME);
  await expect(fresh.getByText(`${LONG_NAME} is already here. Is that you?`)).toBeVisible();
  await button(fresh, "Ask for the seat").tap();
  await expect(fresh.getByText("Allow it in your other browser")).toBeVisible();
  await expect(button(fresh, "Play the next game")).toHaveCount(0);
  await button(ana, "That’s me").tap();
  await expect(ownDice(fresh)).toHaveAccessibleName(cup);
  await expect(ana.getByText("Your seat is now on another browser.")).toBeVisible();
  await expect(ownDice(ana)).toHaveCount(0);

  await button(fresh, "Room").tap();
  await expect(fresh.locator(".member .name")).toHaveText([LONG_NAME, "Ben"]);
  await button(fresh, "Leave the room").tap();
  await button(fresh, "Leave the room").tap();
  await expect(ana.getByRole("link", { name: /Private room/ })).toBeVisible();
  await expect(ben.locator(".mark")).toHaveText("left");
  await button(ben, "Room").tap();
  await expect(ben.locator(".member")).toHaveText([/Ben.*Host/]);
});

test("in the lobby a namesake either takes their own chair or says that they are someone else", async ({
  phone,
}) => {
  const [sam] = await meet(phone, ["Sam"]);
  const [again, other] = [await phone(), await phone()];
  await join(again, codeOf(sam), "sam");
  await expect(again.locator("ol .member")).toHaveCount(1);
  await expect(button(again, "Sit down")).toHaveCount(0);
  await button(again, "Ask for the seat").tap();
  await button(sam, "That’s me").tap();
  await expect(again.locator(".member")).toHaveText([/Sam.*Host · You/]);

  await join(other, codeOf(sam), "Sam");
  await button(other, "Not me").tap();
  await expect(other.locator(".prompt")).toHaveCount(0);
  await other.reload();
  await expect(other.locator("ol .member .name")).toHaveText(["Sam", "Sam 2"]);
  await expect(other.locator(".prompt")).toHaveCount(0);
});

test("removing asks first, and can be undone", async ({ phone }) => {
  const [ana, ben] = await meet(phone, ["Ana", "Ben"]);
  await button(ana, "Options for Ben").tap();
  await button(ana, "Remove").tap();
  await expect(ana.getByText("Remove Ben from the room?")).toBeFocused();
  await button(ana, "Cancel").tap();
  await expect(ben.locator(".member")).toHaveCount(2);
  await button(ana, "Remove").tap();
  await ana.locator(".asked").waitFor();
  await button(ana, "Remove").tap();
  await expect(ben.locator(".error")).toContainText("The host removed you");
  await button(ana, "Undo").tap();
  await expect(ben.locator(".member .name")).toHaveText(["Ana", "Ben"]);
  await expect(button(ana, "Undo")).toHaveCount(0);
});

test("Enter in the name field creates a room, and a link in capitals opens it", async ({ phone }) => {
  const [host, guest] = [await phone(), await phone()];
  await host.goto("/rooms");
  await host.getByLabel("Your name").fill("Ana");
  await host.keyboard.press("Enter");
  await host.locator(".member").waitFor();
  expect((await guest.goto(`/R/${codeOf(host).toLowerCase()}`)).status()).toBe(200);
  await guest.getByLabel("Your name").fill("Ben");
  await guest.keyboard.press("Enter");
  await expect(host.locator(".member .name")).toHaveText(["Ana", "Ben"]);
});

test.describe("while someone is away", () => {
  test.use({ flags: "--away-after 2" });

  test("a creator who is removed cannot come back under another name", async ({ phone }) => {
    const [ana, ben] = await meet(phone, ["Ana", "Ben"]);
    await start([ana, ben]);
    const [code, guest] = [codeOf(ana), await memberOn(ben)];
    await ana.goto("/healthz");
    await expect.poll(async () => (await guest.act({ type: "take_host" })).status).toBe(200);
    expect((await guest.act({ type: "remove", who: { member: 0 } })).status).toBe(200);
    await ana.goBack();
    await expect(ana.locator(".error")).toContainText("The host removed you");
    await join(ana, code, "Not Ana");
    await expect(ana.locator(".error")).toContainText("The host removed you");
    expect((await guest.view()).members).toHaveLength(1);
  });

  test("the only person at a table gets their seat back by name, through a lock", async ({
    phone,
    server,
  }) => {
    const [lost, fresh] = [await phone(), await phone()];
    const code = await create(lost, "Ana");
    const onlooker = new Member(
      server,
      (await post(server, "join", { code, name: "Fan", watch: true })).body,
    );
    await lost.getByRole("switch", { name: "Lock the room" }).check();
    await button(lost, "Add an AI").tap();
    await expect(lost.locator(".member")).toHaveCount(3);
    await join(fresh, code, "Ana");
    await expect(fresh.locator(".error")).toContainText("close it in your other browser");
    await lost.close();
    await expect.poll(async () => (await onlooker.view()).members[0].presence).not.toBe("here");
    await button(fresh, "Join").tap();
    await button(fresh, "Ask for the seat").tap();
    await expect(button(fresh, "Start with 2 players")).toBeVisible();
    await expect(fresh.locator(".member .name")).toHaveText(["Ana", "Nori", "Fan"]);
  });

  test("a stranger who takes over is offered no way to remove the players or end their game", async ({
    phone,
    server,
  }) => {
    const [host] = await gather(server, 2);
    await host.act({ type: "start" });
    const stranger = await phone();
    await join(stranger, host.place.code, "Zed");
    await expect(stranger.locator(".mark")).toHaveText(["away", "away"]);
    await button(stranger, "Room").tap();
    await button(stranger, "Options for Host").tap();
    await button(stranger, "Take over as host").tap();
    await stranger.getByRole("switch", { name: "Lock the room" }).waitFor();
    await expect(stranger.locator(".row-actions .tool")).toHaveText(["Ask for the seat"]);
    await expect(button(stranger, "End the game")).toHaveCount(0);
    await host.listen();
    await expect.poll(async () => (await host.view()).host).toBe(0);
  });

  test("a spoken game of two says what to do about a dead phone, and can end", async ({ phone }) => {
    const [ana, ben] = await meet(phone, [LONG_NAME, "Ben"], "/rooms?in-person");
    await start([ana, ben]);
    await ben.setViewportSize({ width: 320, height: 568 });
    await ana.close();
    await callOut(ben, "three 6s", "Nobody did");
    await button(ben, `Waiting for ${LONG_NAME}`).waitFor();
    await expect(ben.locator(".prompt")).toContainText(`can join ${codeOf(ben)} by name on another phone`);
    await button(ben, "Go on without them").waitFor();
    await expectToFit(ben);
    await button(ben, "Go on without them").tap();
    await expect(ben.getByText("would be out of this game")).toBeVisible();
    await expectToFit(ben);
    await button(ben, "Go on without them").tap();
    await button(ben, "See results").tap();
    await expect(ben.getByRole("heading", { name: "You win!" })).toBeVisible();
  });

  test("the results say that the host is away, and a player can take over", async ({ phone }) => {
    const players = await inTurn(phone, ["Ana", "Ben"], "1");
    const [ana, ben] = ["Ana", "Ben"].map((name) => players.find((player) => player.name === name).page);
    await button(players[0].page, "Bid").tap();
    await button(players[1].page, "Liar!").tap();
    await button(ben, "See results").tap();
    await join(await phone(), codeOf(ben), "Dee");
    await expect(ben.getByText("New for the next game: Dee")).toBeVisible();
    await ana.close();
    await expect(ben.getByText("Ana, the host, is away.")).toBeVisible();
    await button(ben, "Take over as host").tap();
    await button(ben, "Rematch").tap();
    await expect(ownDice(ben)).toBeVisible();
  });
});
