// The Share menu.
import { html } from "lit-html";
import { saveGif, savePng, saveSvg } from "../figures/figures.ts";
import { pageMessages } from "../messages/index.ts";
import { showEmbedding } from "../sharing/embedding.ts";
import { copyLink, copyMaze, FORMATS, linkHint, saveFile } from "../sharing/share.ts";
import { item, menu } from "./menu.ts";

export function shareMenu() {
  const words = pageMessages().share;
  const formats = Object.entries(FORMATS).map(([format, name]) =>
    item(name || words.mazeText, () => copyMaze(format)),
  );
  return menu(
    words.title,
    html`${item(words.link, copyLink, linkHint())} ${item(words.embed, showEmbedding)} ${item(words.save, saveFile)}
      <hr /><small>${words.figure}</small>
      <div class="row">${item("SVG", saveSvg)} ${item("PNG", savePng)} ${item(words.gif, saveGif)}</div>
      <hr /><small>${words.copyAs}</small>
      <div class="row">${formats}</div>`,
    "share",
  );
}
