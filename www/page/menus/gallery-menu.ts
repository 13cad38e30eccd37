// The menus of examples, which are chosen from pictures.
import { html } from "lit-html";
import { MAZES } from "../gallery/mazes.ts";
import { drawThumbnails, thumbnail } from "../gallery/thumbnails.ts";
import { pageMessages } from "../messages/index.ts";
import { openScene } from "../workbench.ts";
import { item, menu } from "./menu.ts";

function gallery<Name extends string>(
  title: string,
  scenes: Record<Name, string>,
  captions: Record<Name, [title: string, point: string]>,
  before?: unknown,
) {
  const cards = (Object.keys(scenes) as Name[]).map((name) => {
    const [scene, [heading, point]] = [scenes[name], captions[name]];
    return item(html`${thumbnail(scene)}${heading}`, () => openScene(`label: ${point}${scene}`), point);
  });
  return menu(title, html`${before}${cards}`, "gallery", () => drawThumbnails(Object.values(scenes)));
}

export const mazeGallery = () => gallery(pageMessages().examples, MAZES, pageMessages().gallery);
