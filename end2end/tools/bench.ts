// Prints the timings that the manual quotes: `npm run bench`.
import type { Page } from "@playwright/test";
import { gather, type Member } from "../support/api.ts";
import { expect, join, meet, memberOn, start, test, whoCan } from "../support/room.ts";
import { type Round, round, SOLO, soloSave, store } from "../support/saves.ts";
import { announced, button } from "../support/table.ts";
import { summary } from "../support/timings.ts";

async function slowDown(page: Page): Promise<() => Promise<number>> {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await browser.send("Performance.enable");
  return async () => {
    const { metrics } = await browser.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "ScriptDuration")?.value ?? Number.NaN);
  };
}

test("one Ruthless move with 30 dice after 30 rounds, with the CPU slowed 4×", async ({ page }) => {
  // A right spot on at full dice costs nobody anything, so the table stays full.
  const cups = Array<number[]>(6).fill([1, 2, 4, 4, 6]);
  const bids = "1:7x2 2:8x3 3:9x4 4:10x6 5:11x5";
  const earlier: Round = round(cups, `${bids} 0:12x2 1:spot_on`);
  const save = soloSave(
    { spot_on: true, calza: true },
    earlier,
    ...Array<Round>(29).fill(earlier),
    round(cups, `${bids} 0:11x6`),
  );
  await store(page, SOLO, JSON.stringify(save).replaceAll("balanced", "ruthless"));
  // Chromium cannot slow a worker down, so the page keeps its question and answers that itself.
  await page.addInitScript(() => {
    const ask = (question: string): unknown => Object.assign(window, { question });
    Object.defineProperty(window, "liarsDiceWorker", { get: () => ({ ask }), set: () => {} });
  });
  await page.goto("/play");
  await page.waitForFunction(() => "question" in window);
  await slowDown(page);
  const times = await page.evaluate(async () => {
    const script = document.querySelector<HTMLLinkElement>("link[href^='/assets/frontend-'][href$='.js']");
    const answer = await (await import(script?.href ?? "")).loadAi();
    return Array.from({ length: 300 }, () => {
      const began = performance.now();
      answer(Reflect.get(window, "question"));
      return performance.now() - began;
    });
  });
  console.log(`A Ruthless move, after four calza decisions: ${summary(times)}`);
});

test("a push in round 1 and in round 30 of a six-seat room, with the CPU slowed 4×", async ({
  page,
  server,
}) => {
  const members = await gather(server, 5, { rules: { spot_on: true } });
  const [host] = members as [Member];
  await join(page, host.place.code, "Ana");
  await expect(page.locator(".member")).toHaveCount(6);
  members.push(await memberOn(page));
  const scriptTime = await slowDown(page);

  /** Ends on a right spot on, so that the table stays full. Gives the script time of each bid. */
  const playRound = async (bids: number): Promise<number[]> => {
    const views = await Promise.all(members.map((member) => member.view()));
    const [round, times] = [views[0]?.table?.finished_rounds ?? 0, [] as number[]];
    const dice = views.flatMap(({ game }, seat) => game?.rounds[round]?.cups[seat] ?? []);
    const exact = dice.filter((face) => face === 6 || face === 1).length;
    const raises = Array.from({ length: bids }, (_, nth) => `${1 + Math.floor(nth / 5)}x${2 + (nth % 5)}`);
    const moves = [...raises.filter((bid) => Number.parseInt(bid, 10) < exact), `${exact}x6`, "spot_on"];
    for (const [after, move] of moves.entries()) {
      const [before, said] = [await scriptTime(), await announced(page).textContent()];
      for (const member of members) await member.act({ type: "move", round, after, move });
      await expect(announced(page)).not.toHaveText(said ?? "");
      times.push((await scriptTime()) - before);
    }
    for (const member of members) await member.act({ type: "ready", round });
    return times.slice(0, -1);
  };

  // The first game warms the browser's compiler up.
  await host.act({ type: "start" });
  for (let round = 0; round < 5; round++) await playRound(20);
  await host.act({ type: "abandon" });
  await host.act({ type: "start" });
  console.log(`A push in round 1: ${summary(await playRound(20))}`);
  for (let round = 2; round < 30; round++) await playRound(0);
  console.log(`A push in round 30: ${summary(await playRound(20))}`);
});

test("from the network returning to being back in the room", async ({ phone }) => {
  const pages = await meet(phone, ["Ana", "Ben"]);
  await start(pages);
  const [page] = await whoCan(pages, "Bid");
  const notice = page.getByRole("log").getByText("Reconnecting…");
  const times: number[] = [];
  while (times.length < 20) {
    await page.context().setOffline(true);
    await notice.waitFor();
    const began = performance.now();
    await page.context().setOffline(false);
    await page.waitForFunction(() => !document.querySelector(".toast.trouble"));
    times.push(performance.now() - began);
  }
  await expect(button(page, "Bid")).toBeEnabled();
  console.log(`Reconnecting: ${summary(times)}`);
});
