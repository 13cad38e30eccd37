// The built page, opened from file:// as a user's own tab, and the ways a user has of working it.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { root } from "../../scripts/shell.mjs";
import { launchChromium } from "../support/browser.mjs";

export const siteUrl = pathToFileURL(join(root, "dist", "index.html")).href;
export const linkOf = (scene) => `${siteUrl}#v1.${gzipSync(scene).toString("base64url")}`;
export const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };
export const FIRST_SCENE =
  "version: 1\n#S######\n#......#\n#.####.#\n#....#..\n####..##\n#####.##\n##....##\n##.#####\n";
export const HOSTILE = `label: </maze-walk><img src=x onerror="throw 1"> & \`\`\`\nS.G`;

export const browser = await launchChromium();
after(() => browser.close());

export class Tab {
  constructor(page) {
    this.page = page;
    this.element = page.locator("main > maze-walk");
  }

  /** Runs `use(element, argument)` in the page. */
  ask = (use, argument) => this.element.evaluate(use, argument);
  get = (name) => this.ask((element, name) => element[name], name);
  set = (name, value) =>
    this.ask((element, [name, value]) => void Object.assign(element, { [name]: value }), [name, value]);
  text = async (selector) => (await this.element.locator(selector).innerText()).replace(/\s+/g, " ").trim();
  texts = async (selector) =>
    (await this.element.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());
  sentence = () => this.text(".sentence p");
  press = (name) => this.page.getByRole("button", { name, exact: true }).click();
  choose = (name, label) => this.page.getByRole("combobox", { name, exact: true }).selectOption({ label });
  rows = async () => (await this.get("value")).split("\n").filter((line) => line && !line.includes(":"));
  lengths = async () => (await this.get("solution")).paths.map((path) => path.steps);
  frames = () =>
    this.page.evaluate(() => {
      const onFrame = window.frameForTests ?? requestAnimationFrame;
      return new Promise((done) => onFrame(() => onFrame(done)));
    });

  /** In a narrow window, the header's tools are in a drawer. */
  openDrawer = () => this.page.locator("nav > .more").click();

  async menu(title, item) {
    const summary = this.page.locator("nav summary", { hasText: title });
    if (!(await summary.isVisible())) await this.openDrawer();
    await summary.click();
    if (item)
      await this.page.locator("nav details[open]").getByRole("button", { name: item }).first().click();
  }

  point(cell) {
    return this.ask((element, cell) => {
      const { x, y, width } = element.cellRect(cell);
      return [x + width / 2, y + width / 2];
    }, cell);
  }

  async click(cell) {
    await this.page.mouse.click(...(await this.point(cell)));
  }

  /** Goes from cell to cell with no events between, as a fast hand does. */
  async drag(first, ...rest) {
    await this.page.mouse.move(...(await this.point(first)));
    await this.page.mouse.down();
    for (const cell of rest) await this.page.mouse.move(...(await this.point(cell)));
    await this.page.mouse.up();
  }

  /** Real touches: `moves` lists the position of every finger, moment by moment. */
  async touch(...moves) {
    const device = await this.page.context().newCDPSession(this.page);
    for (const [at, fingers] of moves.entries()) {
      const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
      await device.send("Input.dispatchTouchEvent", {
        type: at === 0 ? "touchStart" : "touchMove",
        touchPoints,
      });
      await this.frames();
    }
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.frames();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The canvas's colour, as #rrggbb, at a place in a cell given as shares of its side. */
  async pixel(cell, [across, down] = [0.2, 0.2]) {
    await this.frames();
    return this.ask(
      (element, [cell, across, down]) => {
        const canvas = element.shadowRoot.querySelector("canvas");
        const [box, { x, y, width }] = [canvas.getBoundingClientRect(), element.cellRect(cell)];
        const place = [x + across * width - box.x, y + down * width - box.y].map(
          (at) => at * devicePixelRatio,
        );
        const rgb = canvas
          .getContext("2d")
          .getImageData(...place, 1, 1)
          .data.slice(0, 3);
        return `#${Array.from(rgb, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
      },
      [cell, across, down],
    );
  }

  async picture() {
    await this.frames();
    return this.ask((element) => element.shadowRoot.querySelector("canvas").toDataURL());
  }

  /** Starts keeping events, and returns a function that gives those so far as `[type, detail]`. */
  async record(...types) {
    await this.ask((element, types) => {
      element.heard = [];
      for (const type of types)
        element.addEventListener(type, ({ detail }) => element.heard.push([type, detail]));
    }, types);
    return () => this.get("heard");
  }

  solved = () => this.page.waitForFunction(() => document.querySelector("maze-walk").solution);
  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());

  /** The scenes that Open offers, newest first. */
  async shelf() {
    const saved = await this.page.evaluate(() => Object.entries(localStorage).sort().reverse());
    return saved
      .filter(([key]) => key.startsWith("mazewalk:scene:"))
      .map(([, word]) => String(gunzipSync(Buffer.from(word.slice("v1.".length), "base64url"))));
  }

  /**
   * Follows a link to this page, or goes so many entries through its history. Playwright's own commands can take the
   * page's `replaceState` for the end of their navigation.
   */
  async go(where) {
    await this.page.evaluate(
      (where) =>
        new Promise((arrive) => {
          addEventListener("popstate", () => arrive(), { once: true });
          if (typeof where === "number") history.go(where);
          else location.assign(where);
        }),
      where,
    );
    await this.frames();
  }

  async download(start) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), start()]);
    return Buffer.concat(await (await download.createReadStream()).toArray());
  }
}

/**
 * A test with the page open in a browser profile of its own. It fails on any page error or outside request.
 * `options` are Playwright's for a context, and `scene`, `url` and `before`, a script to run first in each page.
 * The search that plays on a first visit is cut short, unless the test `watchesOpening`.
 */
export function pageTest(name, { scene, url = siteUrl, before, watchesOpening, ...options }, use) {
  test(name, async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      locale: "en",
      permissions,
      ...options,
    });
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error()));
    context.on(
      "request",
      (request) => /^(file|blob|data):|\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()),
    );
    if (before) await context.addInitScript(before);
    const open = async (address = url) => {
      const tab = new Tab(await context.newPage());
      await tab.page.goto(address);
      if (!watchesOpening) await tab.page.dispatchEvent("body", "wheel");
      await tab.frames();
      return tab;
    };
    try {
      const tab = await open();
      if (scene) await tab.set("value", scene);
      await use(tab, open);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

export const COLORS = { wall: "#3b4656", floor: "#fcfcfa", firstPath: "#d55e00", secondPath: "#009e73" };
