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
  const dockTop = document.querySelector(".dock")?.getBoundingClientRect().top ?? innerHeight;
  const feltBottom = document.querySelector(".felt")?.getBoundingClientRect().bottom ?? dockTop;
  const spilling = [...document.querySelectorAll(".felt, .stage > *")].filter(
    (part) => part.getBoundingClientRect().bottom > Math.min(dockTop, feltBottom) + 1,
  );
  return [
    ...spilling.map((part) => `${part.className} spills over`),
    ...scrolling.map((box) => `${box.tagName} scrolls`),
    ...cramped.map((control) => `${control.ariaLabel ?? control.textContent} is too small`),
  ];
}

/** No scrolling, nothing off the table or over the dock, and every target is 44 px or more. */
export async function expectToFit(page: Page): Promise<void> {
  await page.evaluate(() => document.fonts.ready);
  expect(await page.evaluate(findMisfits)).toEqual([]);
}
