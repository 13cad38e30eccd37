// Language and theme. The widget follows the page in both, as it would any host.
import { isChinese } from "../../element/messages/index.ts";
import { recall, remember } from "../storage.ts";

const page = document.documentElement;

export function applyPreferences(): void {
  // The markup says English only until the reader's language is known.
  page.lang = isChinese(recall("language") ?? navigator.language) ? "zh-Hans" : "en";
  page.dataset.theme = recall("theme") ?? "auto";
}

export function toggleLanguage(): void {
  page.lang = isChinese(page.lang) ? "en" : "zh-Hans";
  remember("language", page.lang);
}

export function toggleTheme(): void {
  page.dataset.theme = getComputedStyle(page).colorScheme === "dark" ? "light" : "dark";
  remember("theme", page.dataset.theme);
}
