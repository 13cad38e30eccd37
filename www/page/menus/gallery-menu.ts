// The menus of examples, which are chosen from pictures.
import { html } from "lit-html";
import { GRAPHS } from "../gallery/graphs.ts";
import { MAZES } from "../gallery/mazes.ts";
import { drawThumbnails, thumbnail } from "../gallery/thumbnails.ts";
import { showImport } from "../importing/index.ts";
import { pageMessages } from "../messages/index.ts";
import { mainModel, openScene } from "../workbench.ts";
import { item, menu } from "./menu.ts";

const EMPTY_GRAPH = "version: 2\nalgorithm: dijkstra\n";

function cards<Name extends string>(scenes: Record<Name, string>, captions: Record<Name, [string, string]>) {
  return (Object.keys(scenes) as Name[]).map((name) => {
    const [scene, [title, point]] = [scenes[name], captions[name]];
    return item(html`${thumbnail(scene)}${title}`, () => openScene(`label: ${point}${scene}`), point);
  });
}

export function mazeGallery() {
  const { examples, gallery } = pageMessages();
  return menu(examples, cards(MAZES, gallery), "gallery", () => drawThumbnails(Object.values(MAZES)));
}

function beginGraph(): void {
  openScene(EMPTY_GRAPH);
  mainModel().setInputs({ tool: "node" });
}

export function graphGallery() {
  const words = pageMessages().graphs;
  const content = html`<div class="row">${item(words.empty, beginGraph)} ${item(words.open, showImport)}</div>
    ${cards(GRAPHS, words.gallery)}`;
  return menu(words.title, content, "gallery graphs", () => drawThumbnails(Object.values(GRAPHS)));
}
