// The Share menu.
import { html } from "lit-html";
import { saveGif, savePng, saveSvg } from "../figures/figures.ts";
import { annotationSwitch } from "../figures/options.ts";
import { pageMessages } from "../messages/index.ts";
import { showEmbedding } from "../sharing/embedding.ts";
import { copyAs, copyLink, formats, linkHint, saveFile } from "../sharing/share.ts";
import { isGraphOnShow } from "../workbench.ts";
import { item, menu } from "./menu.ts";

export function shareMenu() {
  const words = pageMessages().share;
  const copies = Object.entries(formats()).map(([format, name]) =>
    item(name || words.mazeText, () => copyAs(format)),
  );
  return menu(
    words.title,
    html`${item(words.link, copyLink, linkHint())} ${item(words.embed, showEmbedding)} ${item(words.save, saveFile)}
      <hr /><small>${words.figure}</small>
      <div class="row">${item("SVG", saveSvg)} ${item("PNG", savePng)} ${item(words.gif, saveGif)}</div>
      ${annotationSwitch()}
      <hr /><small>${isGraphOnShow() ? words.copyGraphAs : words.copyAs}</small>
      <div class="row">${copies}</div>`,
    "share",
  );
}
