// Runs before the first paint, so that a saved theme never flashes the other one.
import { encodeScene } from "../page/link.ts";
import { withoutKeys } from "../page/scene-text.ts";
import { recall } from "../page/storage.ts";

document.documentElement.dataset.theme = recall("theme") ?? "auto";

document.addEventListener("DOMContentLoaded", () => {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-scene]")) {
    // The editor is for changing a figure, which would make its label false.
    link.hash = encodeScene(withoutKeys(link.dataset.scene ?? "", "readonly", "label"));
  }
});
