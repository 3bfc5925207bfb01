// Prints the timings that the manual quotes: `npm run bench`.
import { expect, meet, start, test, whoCan } from "../support/room.ts";
import { type Round, round, SOLO, soloSave, store } from "../support/saves.ts";
import { announced, button } from "../support/table.ts";
import { summary } from "../support/timings.ts";

test("one Ruthless move with 30 dice after 30 rounds, with the CPU slowed 4×", async ({ page, context }) => {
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
  const text = JSON.stringify(save).replaceAll("balanced", "ruthless");

  // The AI's pause is cut short, and its callback timed: that is four calza decisions, the move, and the save.
  await page.addInitScript(() => {
    const wait = window.setTimeout;
    const timed = (callback: () => void) => () => {
      const began = performance.now();
      callback();
      dispatchEvent(new CustomEvent("moved", { detail: performance.now() - began }));
    };
    const setTimeout = (callback: () => void, ms: number): number =>
      ms > 1400 ? wait(timed(callback), 0) : wait(callback, ms);
    Object.assign(window, { setTimeout });
  });
  await store(page, SOLO, JSON.stringify(soloSave({}, round(cups))));
  await page.goto("/play");
  await expect(announced(page)).not.toBeEmpty();
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const times = await page.evaluate(
    async ({ key, text }) => {
      const times: number[] = [];
      while (times.length < 300) {
        localStorage.setItem(key, text.replace("[7,7,", `[${times.length % 256},${times.length >> 8},`));
        dispatchEvent(new Event("storage"));
        const moved = await new Promise<Event>((done) => addEventListener("moved", done, { once: true }));
        times.push((moved as CustomEvent<number>).detail);
      }
      return times;
    },
    { key: SOLO, text },
  );
  console.log(`A Ruthless move: ${summary(times)}`);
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
