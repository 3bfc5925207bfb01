// The screens of slow games.
import { Member, post } from "./api.ts";
import { codeOf, restartUntilOpener } from "./room.ts";
import { NAMES, type Visitor, withIcon } from "./visitor.ts";

export async function slowGames(visitor: Visitor): Promise<void> {
  const { page } = visitor;
  // A headless browser has always refused.
  await page.addInitScript(() => Object.defineProperty(Notification, "permission", { value: "default" }));
  for (const [index, rival] of ["Kenji", "Sofía", NAMES[3], NAMES[2]].entries()) {
    await visitor.open("/rooms");
    await page.locator("input").first().fill("Ana");
    await visitor.press(".switch");
    if (index === 0) await visitor.see("the switch", ".switch");
    await visitor.press("form .go");
    await page.locator(".code").waitFor();
    if (index === 0) await visitor.see("its lobby", ".prompt");
    const server = { url: new URL(page.url()).origin };
    const friend = new Member(server, (await post(server, "join", { code: codeOf(page), name: rival })).body);
    await friend.act({ type: "start" });
    await restartUntilOpener(page, 1);
    if (index % 2) await friend.act({ type: "move", round: 0, after: 0, move: "3x4" });
    if (index > 0) continue;
    await visitor.see("waiting", ".prompt");
    await visitor.sheet("its menu", withIcon("people"));
    await visitor.open("/");
    await visitor.see("one room", ".rooms");
  }
  await visitor.open("/");
  await visitor.see("four rooms", ".rooms .waits + .waits");
}
