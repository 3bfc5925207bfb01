// Exporting and importing on the record's page.
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { button } from "./table.ts";

export async function importFile(page: Page, content: string | Buffer): Promise<string> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Import").tap()]);
  await chooser.setFiles({ name: "record (1).txt", mimeType: "text/plain", buffer: Buffer.from(content) });
  await expect(page.getByRole("status")).not.toBeEmpty();
  await expect(page.getByRole("status")).toBeInViewport({ ratio: 1 });
  return page.getByRole("status").innerText();
}

export async function exportFile(page: Page, name: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).tap()]);
  expect(download.suggestedFilename()).toMatch(/^liars-dice-.*\.json$/);
  return readFileSync(await download.path(), "utf8");
}
