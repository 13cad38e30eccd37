// The project's own page: one <maze-walk> with every panel on, and menus around it.
import { historyCommand } from "../element/undo-keys.ts";
import { listenForImports } from "./importing/index.ts";
import { followLink, keepEdits, restoreScene } from "./keeping/persistence.ts";
import { applyPreferences } from "./keeping/preferences.ts";
import { listenToMenus, renderHeader } from "./menus/header.ts";
import { mainElement, mainWidget } from "./workbench.ts";
import { closeWorksheet } from "./worksheets/worksheet.ts";

applyPreferences();
const widget = mainWidget();
// A scene made for someone's notes may name a language and a theme, but here the reader chooses.
widget.overrides.set("theme", "auto").set("lang", "");
widget.isMainContent = true;

restoreScene();
followLink();
addEventListener("hashchange", followLink);
keepEdits();
listenForImports();

renderHeader();
listenToMenus();
mainElement().addEventListener("solve", renderHeader);
// A worksheet would hide a maze that was generated, pasted or linked to since it was made.
mainElement().addEventListener("change", closeWorksheet);
addEventListener("hashchange", closeWorksheet);

// The widget hears keys only while it has the focus, and an example is opened from a menu.
document.addEventListener("keydown", (event) => {
  const command = historyCommand(event);
  if (!command || (event.target as Element).closest("input, dialog") || document.querySelector(".worksheet"))
    return;
  widget.act((board) => board[command]());
});
