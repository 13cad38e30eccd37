import { after, describe } from "node:test";
import { journey } from "./journey.mjs";
import { programs } from "./programs.mjs";
import { launchWebKit } from "./webkit.mjs";

const browser = process.platform === "linux" && (await launchWebKit());
if (browser) after(browser.close);

describe("in WebKit", { skip: !browser && "skipped: WebKitGTK's driver runs on Linux only" }, () => {
  journey(browser);
  programs(browser);
});
