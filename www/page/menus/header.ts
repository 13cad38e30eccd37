// The menus.
import { html, nothing, render } from "lit-html";
import { saveGif, savePng, saveSvg } from "../figures/figures.ts";
import { showImport } from "../importing/index.ts";
import { toggleLanguage, toggleTheme } from "../keeping/preferences.ts";
import { pageMessages } from "../messages/index.ts";
import { explain, warn } from "../notices.ts";
import { showEmbedding } from "../sharing/embedding.ts";
import { copyLink, copyMaze, FORMATS, linkHint, saveFile } from "../sharing/share.ts";
import { mainModel, openScene } from "../workbench.ts";
import { closeWorksheet, showWorksheet, translateWorksheet } from "../worksheets/worksheet.ts";
import { GALLERY } from "./gallery.ts";
import { generatorForm } from "./generating.ts";

const header = document.querySelector("header") as HTMLElement;

const openMenu = () => header.querySelector<HTMLDetailsElement>("details[open]");

function closeMenu(): void {
  const menu = openMenu();
  if (menu?.contains(document.activeElement)) menu.querySelector("summary")?.focus();
  if (menu) menu.open = false;
}

function item(label: string, action: () => unknown, hint?: string) {
  const run = async () => {
    closeMenu();
    closeWorksheet();
    try {
      await action();
    } catch (error) {
      warn(explain(error));
    }
  };
  return html`<button type="button" @click=${run}>${label}${hint ? html`<small>${hint}</small>` : nothing}</button>`;
}

function menu(label: string, content: unknown, className = "") {
  return html`<details name="menu" class=${className}><summary>${label}</summary><div class="menu-items">${content}</div></details>`;
}

export function renderHeader(): void {
  const words = pageMessages();
  const { practise, share } = words;
  const examples = Object.entries(words.gallery).map(([name, [title, point]]) =>
    item(title, () => openScene(`label: ${point}${GALLERY[name as keyof typeof GALLERY]}`), point),
  );
  const exercises = Object.entries(practise.exercises).map(([exercise, [title, hint]]) =>
    item(title, () => mainModel().choose({ exercise }), hint),
  );
  const formats = Object.entries(FORMATS).map(([format, name]) =>
    item(name || share.mazeText, () => copyMaze(format)),
  );
  const switchLanguage = () => {
    toggleLanguage();
    renderHeader();
    translateWorksheet();
  };
  render(
    html`<h1><img src="icon.svg" alt="" width="24" height="24" />mazewalk</h1>
      <nav aria-label=${words.menus}>
        ${menu(words.examples, examples, "gallery")} ${menu(words.generate.title, generatorForm())}
        ${item(words.open.menu, showImport)}
        ${menu(practise.title, [
          exercises,
          mainModel().view?.quiz ? item(practise.end, () => mainModel().choose({ exercise: "" })) : nothing,
          html`<hr />`,
          item(practise.worksheet, showWorksheet, practise.worksheetHint),
        ])}
        <a href="lessons/${words.folder}/index.html">${words.lessons}</a>
        ${menu(
          share.title,
          html`${item(share.link, copyLink, linkHint())} ${item(share.embed, showEmbedding)} ${item(share.save, saveFile)}
            <hr /><small>${share.figure}</small>
            <div class="row">${item("SVG", saveSvg)} ${item("PNG", savePng)} ${item(share.gif, saveGif)}</div>
            <hr /><small>${share.copyAs}</small>
            <div class="row">${formats}</div>`,
          "share",
        )}
      </nav>
      <button type="button" lang=${words.otherLanguage[0]} @click=${switchLanguage}>${words.otherLanguage[1]}</button>
      <button type="button" aria-label=${words.theme} title=${words.theme} @click=${toggleTheme}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><circle cx="12" cy="12" r="8" /><path fill="currentColor" d="M12 4a8 8 0 010 16z" /></svg>
      </button>`,
    header,
  );
}

export function listenToMenus(): void {
  const closeIfOutside = (event: Event) => {
    if (openMenu()?.contains(event.target as Node) !== false) return;
    closeMenu();
    // The board draws on a press, so it must not hear this one. Buttons act on the click, which still comes.
    if (event.type === "pointerdown") event.stopPropagation();
  };
  document.addEventListener("pointerdown", closeIfOutside, { capture: true });
  document.addEventListener("focusin", closeIfOutside);
  header.addEventListener("keydown", ({ key }) => key === "Escape" && closeMenu());
}
