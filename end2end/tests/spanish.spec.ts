import { expect, test } from "../support/fixtures.ts";
import { expectToFit } from "../support/layout.ts";
import { EXAMPLE, round, soloSave } from "../support/saves.ts";
import {
  announced,
  button,
  finishCount,
  offered,
  passTime,
  resume,
  settle,
  stopClock,
  tap,
} from "../support/table.ts";

test.use({ locale: "es-CL", contextOptions: { reducedMotion: "reduce" } });

test("the server's page follows the browser", async ({ request }) => {
  for (const [wanted, lang, words] of [
    ["es-419,en;q=0.5", "es", "Cuando alguien duda"],
    ["fr", "en", "On a call"],
  ]) {
    const response = await request.get("/rules", { headers: { "accept-language": wanted } });
    expect(response.headers().vary).toContain("accept-language");
    expect(await response.text()).toMatch(new RegExp(`<html lang="${lang}".*${words}`, "s"));
  }
});

test("it can be switched in the middle of a game, offline, and stays switched", async ({ page, server }) => {
  await page.goto("/");
  await page.getByText("Funciona sin conexión").waitFor();
  await resume(page, soloSave({}, round(EXAMPLE, "0:3x4 1:4x4 2:4x6")));
  await server.stop();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await expect(page).toHaveTitle("Dudo");
  await tap(page, "¡Dudo!");
  await expect(announced(page)).toHaveText("Dudaste de cuatro seises.");
  await finishCount(page);
  await expect(announced(page)).toHaveText(
    "Faltó uno. Mochi apostó cuatro seises teniendo uno. Dos seises y un comodín suman tres: falta uno. Mochi pierde un dado. Mochi abre la siguiente.",
  );

  await tap(page, "Ajustes");
  await page.getByRole("radio", { name: "English" }).tap();
  await expect(announced(page)).toContainText("Mochi bid four 6s holding one.");
  await page.getByRole("link", { name: "Home" }).tap();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await page.getByRole("link", { name: "Settings" }).tap();
  await page.getByRole("radio", { name: "Automatic" }).tap();
  await expect(page.getByRole("heading", { name: "Ajustes" })).toBeFocused();
  await page.getByRole("link", { name: "Inicio" }).tap();
  await expect(page.getByRole("link", { name: "Seguir la partida" })).toBeVisible();
});

test("an error from the server is told in Spanish", async ({ page, problems }) => {
  await page.goto("/r/KRTM");
  await page.getByLabel("Tu nombre").fill("Íñigo");
  await button(page, "Entrar").tap();
  await expect(page.getByText("No hay ninguna sala con ese código.")).toBeVisible();
  expect(problems.splice(0)).toEqual([expect.stringContaining("404")]);
});

test("the whole guided game fits a small phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await stopClock(page);
  await page.goto("/learn");
  await expect(page.locator(".coach")).toContainText("¡Hola!");
  for (await settle(page); !(await offered(page, "Repetir")); await settle(page)) {
    await expectToFit(page);
    if (await page.locator("[aria-disabled]:not(.greyed)").count()) continue;
    const next = page
      .locator("[data-advised]")
      .or(page.locator("main:not(:has([data-advised])) [data-main]:not(.greyed)"));
    if (await next.count()) await next.tap();
    else await passTime(page, 2500);
  }
  await expect(page.getByText("¡Y eso es todo!")).toBeVisible();
});
