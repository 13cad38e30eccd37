// What the header's menus are made of, and how they close.
import { html, nothing } from "lit-html";
import { explain, warn } from "../notices.ts";
import { closeWorksheet } from "../worksheets/worksheet.ts";

export const header = document.querySelector("header") as HTMLElement;

const openMenu = () => header.querySelector<HTMLDetailsElement>("details[open]");
/** In a narrow window, the tools are in a drawer behind this button. */
const drawerButton = () => header.querySelector(".more") as HTMLButtonElement;
const isDrawerOpen = () => drawerButton().ariaExpanded === "true";

export function toggleDrawer(): void {
  drawerButton().ariaExpanded = String(!isDrawerOpen());
}

function closeMenu(): void {
  const menu = openMenu();
  if (menu?.contains(document.activeElement)) menu.querySelector("summary")?.focus();
  if (menu) menu.open = false;
}

function closeDrawer(): void {
  if (!isDrawerOpen()) return;
  if (document.activeElement?.closest(".tools")) drawerButton().focus();
  toggleDrawer();
}

function closeAll(): void {
  closeMenu();
  closeDrawer();
}

export function item(label: unknown, action: () => unknown, hint?: string) {
  const run = async () => {
    closeAll();
    closeWorksheet();
    try {
      await action();
    } catch (error) {
      warn(explain(error));
    }
  };
  return html`<button type="button" @click=${run}>${label}${hint ? html`<small>${hint}</small>` : nothing}</button>`;
}

export function menu(label: string, content: unknown, className = "", onOpen?: () => void) {
  // Its `toggle` event would come only after it had been seen.
  const onClick = ({ currentTarget }: Event) => (currentTarget as Element).closest("[open]") || onOpen?.();
  return html`<details name="menu" class=${className}>
    <summary @click=${onClick}>${label}</summary>
    <div class="menu-items">${content}</div>
  </details>`;
}

export function listenToMenus(): void {
  const closeIfOutside = (event: Event) => {
    const target = event.target as Element;
    // Folding a menu in the drawer would move the row that is being pressed.
    if (isDrawerOpen() && target.closest(".tools, .more")) return;
    if (openMenu()?.contains(target) ?? !isDrawerOpen()) return;
    closeAll();
    // The board draws on a press, so it must not hear this one. Buttons act on the click, which still comes.
    if (event.type === "pointerdown") event.stopPropagation();
  };
  document.addEventListener("pointerdown", closeIfOutside, { capture: true });
  document.addEventListener("focusin", closeIfOutside);
  header.addEventListener("keydown", ({ key }) => key === "Escape" && closeAll());
}
