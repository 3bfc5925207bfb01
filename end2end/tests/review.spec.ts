import { expect, test } from "../support/fixtures.ts";
import { expectToFit } from "../support/layout.ts";
import { phoneSave, resumePhone } from "../support/phone.ts";
import { configure, meet, playOut, test as roomTest, start } from "../support/room.ts";
import { EXAMPLE, finishedSave, round, soloSave, stored } from "../support/saves.ts";
import { announced, button, playToTheEnd, resume, settle, tap } from "../support/table.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** A call on a bid that the caller holds, and then a right call on one that the caller's cup rules out. */
const rounds = [round([[5, 5], [3]], "1:2x5 0:liar"), round([[2], [4]], "0:1x2 1:2x4 0:liar")] as const;

test("offline, a review leads with the moments that mattered, and steps through the open cups", async ({
  page,
  server,
}) => {
  await page.goto("/");
  await page.getByText("Works offline").waitFor();
  await resume(page, soloSave({}, ...rounds));
  await server.stop();
  await page.reload();
  await tap(page, "See results");
  await tap(page, "Review the game");
  const review = page.getByRole("dialog", { name: "Review" });
  await expect(review).toContainText("3 moves, 1 mistake");
  await expect(review.locator(".judged")).toHaveCount(2);
  await expect(review.locator(".judged").first()).toContainText(
    /Hasty call.*You called liar on two 5s. By your dice it was 100% likely to be true. It cost you a die.Ruthless would bid /,
  );
  await expect(review).toContainText("too few bids");

  await tap(page, "See round 2");
  await expect(review.getByRole("heading", { name: "Round 2 of 2" })).toBeVisible();
  await expect(review.getByRole("img", { name: "Nori: 4" })).toBeVisible();
  await expect(review.locator(".judged").last()).toContainText(/Good call.* 0% likely .*first choice too/);
  await expect(button(page, "Next")).toBeDisabled();
  const place = await button(page, "Next").boundingBox();
  await tap(page, "Previous");
  expect(await button(page, "Next").boundingBox()).toEqual(place);
  await expect(review.getByRole("img", { name: "You: 5, 5" })).toBeVisible();
});

test("a long game gives three moments, and what Ruthless learned", async ({ page }) => {
  await resume(page, JSON.parse(JSON.stringify(finishedSave(2)).replace("balanced", "ruthless")));
  await tap(page, "See results");
  await tap(page, "Review the game");
  await expect(page.locator(".judged")).toHaveCount(3);
  await expect(page.getByRole("heading", { name: "What the AI learned about you" })).toBeVisible();
  await expect(page.locator(".habits")).toContainText(/A bluffer|Hard to read/);
});

test("on one phone each player has a review of their own", async ({ page }) => {
  await resumePhone(page, phoneSave(["Ana", "Ben"], {}, ...rounds));
  await tap(page, "See results");
  await tap(page, "Review the game");
  await tap(page, "Ana");
  await expect(page.getByRole("dialog")).toContainText("You called liar on two 5s");
  await tap(page, "Ana · Change");
  await tap(page, "Ben");
  await expect(page.getByRole("dialog")).toContainText("You bid two 5s");
});

roomTest("a room's game is reviewed in the room, and counts once for each player", async ({ phone }) => {
  const pages = await meet(phone, ["Ana", "Ben"]);
  await configure(pages[0], "1");
  await start(pages);
  await playOut(pages);
  const results: string[] = [];
  for (const page of pages) {
    await button(page, "See results").tap();
    await page.locator(".results").waitFor();
    await page.reload();
    await button(page, "Review the game").tap();
    await expect(page.getByRole("dialog")).toContainText("1 move,");
    await page.goto("/record");
    await expect(page.locator(".games li")).toHaveText([/With friends/]);
    results.push(await page.locator(".games .grow b").innerText());
  }
  expect(results.sort()).toEqual(["1st of 2", "2nd of 2"]);
});

test("a hint sets up its move, lasts one turn, and marks the game", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await resume(page, soloSave({}, round(EXAMPLE, "2:2x4")));
  expect(await stored(page)).not.toHaveProperty("hinted");
  await tap(page, "Hint");
  const [, advised] = /Ruthless would bid (.*?),/.exec(await page.locator(".hint").innerText());
  await expectToFit(page);
  await page.locator("[data-advised]").tap();
  await expect(announced(page)).toContainText(`You bid ${advised}.`);
  await expect(page.locator(".hint, [data-advised]")).toHaveCount(0);
  await expect(button(page, "Hint")).toHaveCount(0);

  await page.reload();
  await playToTheEnd(page);
  await expect(page.locator(".review-button")).toContainText("With hints");
});

for (const [keys, result] of [
  [["h"], "You called liar on eleven 3s"],
  [["5", "h"], "You called liar on eleven 3s"],
  [["h", "5"], "You bid eleven 5s"],
] as const) {
  test(`with a hint to call, ${keys.join(" then ")} then Enter gives "${result}"`, async ({ page }) => {
    await resume(page, soloSave({}, round(EXAMPLE, "2:11x3")));
    for (const key of keys) {
      await page.keyboard.press(key);
      if (key === "h") await expect(button(page, "Liar!")).toBeFocused();
    }
    await settle(page);
    await page.keyboard.press("Enter");
    await expect(announced(page)).toContainText(result);
  });
}
