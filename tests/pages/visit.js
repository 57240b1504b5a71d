// What the tests share: opening a page in both browsers, and ways to read it.
import assert from "node:assert/strict";
import { after } from "node:test";

import { closeBrowsers, open } from "./browser.js";

after(closeBrowsers);

/** Runs `visit` on the page in each browser. The page must log nothing and request nothing. */
export async function onPage(file, { engines = ["chromium", "firefox"], ...options }, visit) {
  const visits = engines.map(async (engine) => {
    const { page, faults, close } = await open(engine, file, options);
    try {
      await visit(page, engine);
      assert.deepEqual(faults, []);
    } catch (cause) {
      throw new Error(`in ${engine}: ${cause.message}`, { cause });
    } finally {
      await close();
    }
  });
  for (const { reason } of await Promise.allSettled(visits)) if (reason) throw reason;
}

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 740 } };
export const SMALL_PHONE = { viewport: { width: 320, height: 568 } };
/** For what only Chromium can emulate, such as printing and a wish for motion. It changes the tab for good. */
export const CHROMIUM = { engines: ["chromium"], ownTab: true };

export const texts = (page, selector) => page.locator(`${selector}:visible`).allTextContents();
export const totals = (page) => texts(page, ".total");
export const move = (page) => page.inputValue(".move:visible");
export const press = (page, action) => page.click(`[data-action=${action}]:visible`);
export const fitsWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);

export async function typeMove(page, typed) {
  await page.fill(".move:visible", typed);
  await page.keyboard.press("Enter");
}

/** Whether every match is wholly on the screen, and not under the player's controls. */
export const onScreen = (page, selector) =>
  page.locator(`${selector}:visible`).evaluateAll((elements) => {
    const isInSight = (element) => {
      const { top, bottom } = element.getBoundingClientRect();
      const controls = element.closest(".player")?.querySelector(".controls");
      return top >= -1 && bottom <= Math.min(innerHeight, controls?.getBoundingClientRect().top ?? Infinity) + 1;
    };
    return elements.length > 0 && elements.every(isInSight);
  });
