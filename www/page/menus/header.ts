// The header: first the ways in, which are always in sight, and then the tools.
import { html, nothing, render } from "lit-html";
import { showImport } from "../importing/index.ts";
import { toggleLanguage, toggleTheme } from "../keeping/preferences.ts";
import { pageMessages } from "../messages/index.ts";
import { present } from "../presenting.ts";
import { translateInvitation } from "../welcome.ts";
import { mainModel } from "../workbench.ts";
import { showWorksheet, translateWorksheet } from "../worksheets/worksheet.ts";
import { graphGallery, mazeGallery } from "./gallery-menu.ts";
import { generateMenu } from "./generating.ts";
import { header, item, menu, toggleDrawer } from "./menu.ts";
import { shareMenu } from "./share-menu.ts";

function practiseMenu() {
  const words = pageMessages().practise;
  return menu(words.title, [
    Object.entries(words.exercises).map(([exercise, [title, hint]]) =>
      item(title, () => mainModel().choose({ exercise }), hint),
    ),
    mainModel().view?.quiz ? item(words.end, () => mainModel().choose({ exercise: "" })) : nothing,
    html`<hr />`,
    item(words.worksheet, showWorksheet, words.worksheetHint),
  ]);
}

function switchLanguage(): void {
  toggleLanguage();
  renderHeader();
  translateInvitation();
  translateWorksheet();
}

export function renderHeader(): void {
  const words = pageMessages();
  const [otherTag, otherName] = words.otherLanguage;
  render(
    html`<h1><img src="icon.svg" alt="" width="24" height="24" /><span>mazewalk</span></h1>
      <nav aria-label=${words.menus}>
        ${mazeGallery()} ${graphGallery()}
        <a href="lessons/${words.folder}/index.html">${words.lessons}</a>
        <a href="test.html">${words.testMyProgram}</a>
        <button type="button" class="more" aria-expanded="false" aria-label=${words.more} @click=${toggleDrawer}>
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M4 7h16M4 12h16M4 17h16" /></svg>
        </button>
        <div class="tools">
          ${generateMenu()} ${item(words.open.menu, showImport)} ${practiseMenu()}
          ${item(words.present, present)} ${shareMenu()}
          <button type="button" lang=${otherTag} @click=${switchLanguage}>${otherName}</button>
          <button type="button" class="theme" aria-label=${words.theme} title=${words.theme} @click=${toggleTheme}>
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><circle cx="12" cy="12" r="8" /><path fill="currentColor" d="M12 4a8 8 0 010 16z" /></svg>
          </button>
        </div>
      </nav>`,
    header,
  );
}
