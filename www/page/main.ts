// The project's own page: one <maze-walk> with every panel on, and menus around it.
import { listenForImports } from "./importing/index.ts";
import { applyPreferences } from "./keeping/preferences.ts";
import { beginVisit } from "./keeping/visit.ts";
import { renderHeader } from "./menus/header.ts";
import { listenToMenus } from "./menus/menu.ts";
import { listenForEndOfPresenting } from "./presenting.ts";
import { welcome } from "./welcome.ts";
import { mainElement, mainWidget } from "./workbench.ts";
import { closeWorksheet } from "./worksheets/worksheet.ts";

applyPreferences();
const widget = mainWidget();
// A scene made for someone's notes may name a language and a theme, but here the reader chooses.
widget.model.override("theme", "auto");
widget.model.override("lang", "");
widget.ownPage();

const { isFresh } = beginVisit();
if (isFresh) welcome();
listenForImports();
listenForEndOfPresenting();

renderHeader();
listenToMenus();
// What the menus offer depends on the scene.
for (const type of ["solve", "graphsolve", "error"]) mainElement().addEventListener(type, renderHeader);
// A worksheet would hide a maze that was generated, pasted or linked to since it was made.
mainElement().addEventListener("change", closeWorksheet);
addEventListener("popstate", closeWorksheet);
