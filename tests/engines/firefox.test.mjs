import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { launchFirefox } from "./firefox.mjs";
import { journey } from "./journey.mjs";
import { programs } from "./programs.mjs";

const browser = await launchFirefox();
after(browser.close);

describe("in Firefox", () => {
  journey(browser);
  programs(browser);
  test("nothing on the way threw", () => assert.deepEqual(browser.errors, []));
});
