import { expect, type Page } from "@playwright/test";

export const SIZES: { width: number; height: number }[] = [
  { width: 320, height: 568 },
  { width: 390, height: 800 },
  { width: 1280, height: 800 },
];

function findMisfits(): string[] {
  const scrolling = [...document.querySelectorAll("html, main")].filter(
    (box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth,
  );
  const cramped = [...document.querySelectorAll("main :is(a, button)")].filter((control) => {
    const { width, height, left, right } = control.getBoundingClientRect();
    const clipped = control.scrollWidth > control.clientWidth + 4 || left < 0 || right > innerWidth;
    return control.checkVisibility() && (width < 44 || height < 44 || clipped);
  });
  return [
    ...scrolling.map((box) => `${box.tagName} scrolls`),
    ...cramped.map((control) => `${control.ariaLabel ?? control.textContent} is too small`),
  ];
}

/** No scrolling, and every target is 44 px or more. */
export async function expectToFit(page: Page): Promise<void> {
  await page.evaluate(() => document.fonts.ready);
  expect(await page.evaluate(findMisfits)).toEqual([]);
}
