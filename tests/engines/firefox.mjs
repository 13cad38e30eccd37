// Firefox, driven by Puppeteer.
import puppeteer from "puppeteer-core";
import { findOnPath } from "../support/browser.mjs";

/**
 * A browser as journey.mjs drives it, with Puppeteer's `page` and the uncaught `errors` so far. `preferences` are
 * those of about:config. Close it when done.
 */
export async function launchFirefox(preferences = {}) {
  const executablePath = process.env.FIREFOX || findOnPath(["firefox", "firefox-esr"]);
  if (!executablePath) throw new Error("Install Firefox, or set FIREFOX to its path.");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox: preferences,
    timeout: 120_000,
  });
  const page = await browser.newPage();
  await page.setViewport({ width: 1200, height: 800 });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  return {
    page,
    errors,
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (use, ...args) => page.evaluate(`(${use})(...${JSON.stringify(args)})`),
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    close: () => browser.close(),
  };
}
