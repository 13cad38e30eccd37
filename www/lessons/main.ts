// Runs before the first paint, so that a saved theme never flashes the other one.
import type { MazeWalkElement } from "../element/types.ts";
import { encodeScene } from "../page/link.ts";
import { mazeOf, withoutKeys } from "../page/scene-text.ts";
import { recall } from "../page/storage.ts";

document.documentElement.dataset.theme = recall("theme") ?? "auto";

document.addEventListener("DOMContentLoaded", () => {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-scene]")) {
    // The editor is for changing a figure, which would make its label false.
    link.hash = encodeScene(withoutKeys(link.dataset.scene ?? "", "readonly", "label"));
  }
});

// A figure's label is about the lesson's maze, and gives way while the reader has another there.
document.addEventListener("change", ({ target }) => {
  const figure = target as MazeWalkElement;
  const scene = figure.closest(".figure")?.querySelector<HTMLElement>("[data-scene]")?.dataset.scene ?? "";
  if (mazeOf(figure.value).trim() === mazeOf(scene).trim()) figure.removeAttribute("label");
  else figure.setAttribute("label", document.querySelector("main")?.dataset.edited ?? "");
});
