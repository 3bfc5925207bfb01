import { expect, test } from "../support/fixtures.ts";
import { EXAMPLE, round, SETTINGS, soloSave, store, stored } from "../support/saves.ts";
import {
  announced,
  button,
  ownDice,
  passTime,
  playToTheEnd,
  resume,
  stopClock,
  tap,
} from "../support/table.ts";

test("a whole game by touch, and then another", async ({ page }) => {
  await stopClock(page);
  await page.goto("/");
  await page.getByRole("link", { name: /Play vs AI/ }).tap();
  await tap(page, "Start");
  await expect(page.getByText("15 dice", { exact: true })).toBeVisible();

  const tapped = await playToTheEnd(page);
  expect(new Set(tapped)).toEqual(new Set(["Bid", "Liar!", "Next round", "See results"]));
  const { rounds } = (await stored(page)).record;
  const finalists = rounds
    .at(-1)
    ?.cups.flatMap((cup, seat) => (cup.length ? [["You", "Nori", "Mochi"][seat]] : []));
  const places = await page.locator(".results li .name").allTextContents();
  expect(places.slice(0, 2).sort()).toEqual(finalists?.sort());
  expect(places).toHaveLength(3);

  await tap(page, "Play again");
  await expect(announced(page)).toContainText("Round 1, with 15 dice in play.");
  expect((await stored(page)).record.rounds[0]?.cups).not.toEqual(rounds[0]?.cups);
});

test.describe("on a desktop", () => {
  test.use({ viewport: { width: 1280, height: 800 }, hasTouch: false });

  test("a whole game by keyboard alone, in real time", async ({ page }) => {
    const solo = { opponents: ["yuzu"], level: "relaxed", rules: {}, own_dice: 3, their_dice: 3 };
    await store(page, SETTINGS, { format: 1, pace: "fast", odds_meter: true, solo });
    await page.goto("/play");
    await expect(button(page, "Start")).toBeFocused();
    await page.keyboard.press("Enter");

    const ready = page.getByRole("button", { name: /^(Bid|Liar!|Next round|See results)$/, disabled: false });
    for (let turn = 0; ; turn++) {
      await ready.first().waitFor();
      const [first] = await ready.allInnerTexts();
      const before = await announced(page).textContent();
      await page.keyboard.press(
        first?.startsWith("Liar!") && (turn % 2 || (await ready.count()) === 1) ? "l" : "Enter",
      );
      if (first?.startsWith("See results")) break;
      await expect(announced(page)).not.toHaveText(before ?? "");
    }
    await expect(page.getByRole("heading", { name: /wins?!/ })).toBeVisible();
    await expect(button(page, "Play again")).toBeFocused();
    await expect(button(page, "Play again")).toBeEnabled();
    await page.keyboard.press("Enter");
    await expect(ownDice(page)).toBeVisible();
  });
});

test("a whole Dudo game at a full table, from the set-up, which is remembered", async ({ page }) => {
  await stopClock(page);
  await page.goto("/play");
  for (const name of ["Yuzu", "Taro", "Miso"]) await button(page, name).tap();
  await page.getByRole("radio", { name: "Relaxed" }).tap();
  await page.getByRole("radio", { name: "Dudo" }).tap();
  await expect(page.getByRole("switch", { name: /^Palifico/ })).toBeChecked();
  await page.getByRole("switch", { name: /^Spot on/ }).tap();
  await expect(page.getByText("Your own mix")).toBeVisible();
  await page.getByRole("group", { name: "Your dice" }).getByRole("radio", { name: "3" }).tap();
  await page.getByRole("group", { name: "Each opponent’s dice" }).getByRole("radio", { name: "2" }).tap();

  await page.reload();
  await tap(page, "Start");
  await playToTheEnd(page);
  const { players, record } = await stored(page);
  expect(players[5]).toEqual({ ai: { character: "miso", level: "relaxed" } });
  expect(record.dice).toEqual([3, 2, 2, 2, 2, 2]);
  expect(record.rules).toEqual({ ones: "aces", calza: true, spot_on: true, palifico: true });
});

test("the reveal counts die by die before it names the loser", async ({ page }) => {
  await resume(page, soloSave({}, round(EXAMPLE, "0:3x4 1:4x4 2:4x6")));
  await expect(page.getByText("90% true, going by your dice alone")).toBeVisible();
  await tap(page, "Liar!");
  const verdict = page.getByRole("heading", { name: "Mochi was caught out" });
  await expect(page.locator(".tally")).toHaveText("0 of 4");
  for (const [wait, tally] of [
    [1250, 1],
    [330, 2],
    [330, 3],
  ] as const) {
    await passTime(page, wait);
    await expect(page.locator(".tally")).toHaveText(`${tally} of 4`);
    await expect(page.locator(".cups .hit")).toHaveCount(tally);
    await expect(verdict).toBeHidden();
  }
  await passTime(page, 500);
  await expect(verdict).toBeVisible();
  await expect(page.locator(".stage")).toContainText("Two 6s and one wild 1 make three: one short.");

  await tap(page, "Next round");
  await expect(
    page.getByRole("listitem").filter({ hasText: "Mochi" }).getByRole("img", { name: "4 dice left" }),
  ).toBeVisible();
  await tap(page, "History");
  await expect(page.getByRole("dialog")).toContainText("Round 1 · You called liar on four 6s.");
});

test("with reduced motion nothing moves and the verdict comes at once", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await resume(page, soloSave({}, round(EXAMPLE, "2:4x6")));
  await tap(page, "Liar!");
  await expect(page.getByRole("heading", { name: "Mochi was caught out" })).toBeVisible();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("a player who is out can skip to the end", async ({ page }) => {
  await resume(page, soloSave({}, round([[2], [3, 3], [4, 4]], "0:5x6 1:liar")));
  await tap(page, "Next round");
  await tap(page, "Skip to the end");
  await expect(page.getByRole("heading", { name: /wins! You came 3rd/ })).toBeVisible();
});
