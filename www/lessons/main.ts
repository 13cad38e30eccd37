// Runs before the first paint, so that a saved theme never flashes the other one.
import { encodeScene } from "../page/link.ts";
import { recall } from "../page/storage.ts";

document.documentElement.dataset.theme = recall("theme") ?? "auto";

document.addEventListener("DOMContentLoaded", () => {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-scene]")) {
    // A figure may be fixed in the lesson, but the editor is for changing it.
    link.hash = encodeScene(link.dataset.scene?.replace(/^readonly:.*\n/m, "") ?? "");
  }
});
