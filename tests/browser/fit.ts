import { expect } from "./player.ts";

/** An upright phone of 360×640: as it comes, with the font at 200%, and zoomed to 200%. */
const PHONE = { width: 360, height: 640 };
const LARGE_TEXT = { ...PHONE, font: "200%" };
const ZOOMED = { width: 180, height: 320, zoom: 2 };

const SCREENS = [
  { width: 320, height: 568 },
  { width: 360, height: 560 },
  { width: 640, height: 300 },
  { width: 820, height: 1180 },
  { width: 1280, height: 720 },
  LARGE_TEXT,
  ZOOMED,
  PHONE,
];

async function showOn(page, { width, height, font = "" }) {
  await page.setViewportSize({ width, height });
  await page.evaluate((size) => (document.documentElement.style.fontSize = size), font);
}

/** Every control that is off screen, too small, covered or clipped. The strip of moves scrolls, and under large text so may the guidance. */
export const misfits = (page, { zoom = 1 } = {}) =>
  page.evaluate((smallest) => {
    const parts = "header button, main button, [role=status] p";
    const faults = [...document.querySelectorAll(parts)].flatMap((element) => {
      const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
      // An idle button may give up its room, and so may the reserve's kings, to the one mention of the ways.
      const mayHide = element.matches(":disabled, [aria-disabled], [data-mood~=mentions-ways] .spent");
      if (mayHide && !element.offsetParent) return [];
      if (element.closest(".strip, .cramped [role=status]")) return [];
      const isButton = element.matches("button");
      const fault =
        ((left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5) && "off screen") ||
        (isButton && Math.min(width, height) < smallest && "too small") ||
        (isButton &&
          [top + 3, bottom - 3].some(
            (y) => !element.contains(document.elementFromPoint(left + width / 2, y)),
          ) &&
          "covered") ||
        (element.matches(".button") && element.scrollWidth > element.clientWidth && "clipped");
      return fault ? [`${element.ariaLabel ?? element.textContent}: ${fault}`] : [];
    });
    const [heading, lastButton] = [".heading", ".header > :last-child"].map((part) =>
      document.querySelector(part)?.getBoundingClientRect(),
    );
    if (innerHeight > innerWidth && lastButton?.top >= heading?.bottom) faults.push("the header wraps");
    return document.documentElement.scrollHeight > innerHeight ? [...faults, "scrolls"] : faults;
  }, 24 / zoom);

/** The places that are under 32 px on a side or 2,300 px² in area, to the eye. */
const smallPlaces = (page, { zoom = 1 }) =>
  page.locator(".tableau .spot:not(.sign)").evaluateAll(
    (spots, zoom) =>
      spots
        .map((spot) => spot.getBoundingClientRect())
        .map(({ width, height }) => [width * zoom, height * zoom])
        .filter(([width, height]) => Math.min(width, height) < 32 || width * height < 2300)
        .slice(0, 1),
    zoom,
  );

const poll = (read, screen) =>
  expect.poll(read, { intervals: [30, 100, 500], message: JSON.stringify(screen) });

export async function expectToFitEverywhere(page) {
  for (const screen of SCREENS) {
    await showOn(page, screen);
    await poll(() => misfits(page, screen), screen).toEqual([]);
    if ([PHONE, LARGE_TEXT, ZOOMED].includes(screen))
      await poll(() => smallPlaces(page, screen), screen).toEqual([]);
  }
}

export async function expectDialogToFit(page) {
  const overflow = () =>
    page
      .locator("dialog, .sheet")
      .evaluateAll((boxes) =>
        boxes.map((box) =>
          Math.max(box.scrollWidth - box.clientWidth, box.getBoundingClientRect().right > innerWidth),
        ),
      );
  for (const screen of [SCREENS[0], LARGE_TEXT, ZOOMED, PHONE]) {
    await showOn(page, screen);
    await poll(overflow, screen).toEqual([0, 0]);
  }
}
