// "Test my program", served on loopback, and the ways a student has of working it.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { root } from "../../scripts/shell.mjs";
import { launchChromium, serve } from "../support/browser.mjs";

const browser = await launchChromium();
export const site = await serve(join(root, "dist"));
after(async () => {
  await browser.close();
  site.close();
});

const LANGUAGES = { javascript: "JavaScript", python: "Python" };

class View {
  constructor(page) {
    this.page = page;
    this.editor = page.locator(".cm-content");
  }

  text = async (selector) => (await this.page.locator(selector).innerText()).replace(/\s+/g, " ").trim();
  code = async () => (await this.page.locator(".cm-line").allTextContents()).join("\n");
  press = (name) => this.page.getByRole("button", { name, exact: true }).click();
  choose = (name, option) => this.page.getByRole("combobox", { name, exact: true }).selectOption(option);
  frames = () =>
    this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

  async write(code) {
    await this.frames();
    await this.editor.press("ControlOrMeta+a");
    await this.page.evaluate((code) => navigator.clipboard.writeText(code), code);
    await this.editor.press("ControlOrMeta+v");
  }

  async copy(name) {
    await this.press(name);
    await this.page.getByRole("button", { name: "Copied" }).first().waitFor();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** The whole result, once there is one. */
  async verdict() {
    await this.frames();
    await this.page.locator(".result h2:is(.good, .bad)").waitFor();
    return this.text(".result");
  }

  async run(code) {
    if (code !== undefined) await this.write(code);
    await this.page.locator(".actions .primary").click();
    return this.verdict();
  }

  /** Runs a program of the corpus under its own rules. */
  async runProgram({ language, code, rules: { costs = false, diagonal = "never", moveCost = "sqrt2" } }) {
    await this.choose("Language", LANGUAGES[language]);
    await this.choose("Cells", String(costs));
    await this.choose("Diagonals", diagonal);
    if (diagonal !== "never") await this.choose("Move cost", moveCost);
    return this.run(code);
  }
}

/** A test with the page open in a profile of its own. It fails on any page error, or request to another host. */
export function viewTest(name, { url = `${site.url}test.html`, before, skip, ...options }, use) {
  test(name, { skip }, async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      locale: "en",
      permissions,
      ...options,
    });
    context.setDefaultTimeout(120_000);
    const [faults, requests] = [[], []];
    context.on("weberror", (fault) => faults.push(fault.error()));
    context.on("request", (request) => requests.push(request.url()));
    await before?.(context);
    const open = async (address = url) => {
      const view = new View(await context.newPage());
      await view.page.goto(address);
      return view;
    };
    try {
      await use(await open(), { open, requests });
      assert.deepEqual(faults, []);
      assert.deepEqual(
        requests.filter((request) => !/^(file|blob|data):|\/\/127\.0\.0\.1:/.test(request)),
        [],
      );
    } finally {
      await context.close();
    }
  });
}
