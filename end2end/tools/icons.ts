// Redraws the PNG icons from `public/icons/icon.svg`: `npm run icons`.
import { readFileSync } from "node:fs";
import { test } from "@playwright/test";

const FOLDER = "../public/icons";

// A system that cuts its own shape needs a full square, with the art inside the safe zone.
const ICONS = [
  { name: "icon-192", size: 192, square: false, scale: 1 },
  { name: "icon-512", size: 512, square: false, scale: 1 },
  { name: "maskable-512", size: 512, square: true, scale: 0.72 },
  { name: "apple-touch-icon", size: 180, square: true, scale: 0.92 },
];

for (const { name, size, square, scale } of ICONS) {
  test(name, async ({ page }) => {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`<style>
      body { margin: 0 } svg { display: block } ${square ? "#felt { rx: 0 }" : ""}
      #art { scale: ${scale}; transform-origin: center }
    </style>${readFileSync(`${FOLDER}/icon.svg`, "utf8")}`);
    await page.screenshot({ path: `${FOLDER}/${name}.png`, omitBackground: true });
  });
}
