import { expect, test } from "../support/fixtures.ts";
import { EXAMPLE, round, soloSave } from "../support/saves.ts";
import { announced, button, resume, tap } from "../support/table.ts";

test("an unknown address gets a friendly 404", async ({ page, problems }) => {
  const response = await page.goto("/r/%3Cb%3E/nowhere");
  expect(response?.status()).toBe(404);
  await expect(page.getByRole("heading", { name: "Nothing under this cup" })).toBeVisible();
  await page.getByRole("link", { name: "Go to the home screen" }).tap();
  await expect(page.getByText("Works offline")).toBeVisible();
  expect(problems.splice(0)).toEqual([expect.stringContaining("404")]);
});

test("a crash gets a message and a way back into the game", async ({ page, problems }) => {
  await resume(page, soloSave({}, round(EXAMPLE, "2:2x4")));
  await page.evaluate(() => {
    document.createElement = () => {
      throw new Error("broken on purpose");
    };
  });
  await tap(page, "Liar!");
  await expect(page.getByRole("dialog", { name: "The cup tipped over" })).toBeVisible();
  await button(page, "Reload").tap();
  await expect(announced(page)).toContainText("You called liar on two 4s.");
  expect(problems.splice(0).join()).toContain("broken on purpose");
});

test("a client that fails to load says so", async ({ page, problems }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("/play");
  await expect(page.getByRole("dialog", { name: "The cup tipped over" })).toBeVisible();
  await page.unrouteAll();
  await button(page, "Reload").tap();
  await expect(button(page, "Start")).toBeVisible();
  expect(problems.splice(0).join()).toContain("ERR_FAILED");
});
