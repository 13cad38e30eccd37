import type { State } from "../../model/model.ts";
import { isChinese } from "../../teach/words/wording.ts";
import { en, type Messages } from "./en.ts";
import { onGraph } from "./graphs/overlay.ts";
import { amongRooms } from "./rooms.ts";
import { zh } from "./zh.ts";

export { isChinese, type Messages };

export const messagesFor = (language: string): Messages => (isChinese(language) ? zh : en);

/** The same words, naming places as the scene on show does. */
export const inScene = (words: Messages, state: Pick<State, "queries" | "view">): Messages => ({
  ...(state.view?.graph ? onGraph(words) : state.view?.hasRooms ? amongRooms(words) : words),
  place: (place) => (place !== undefined ? state.queries.nameOf(place) : ""),
});

/** The nearest `lang` above an element, through shadow roots too, or else the browser's. */
export function inheritedLanguage(element: Element): string {
  const root = element.getRootNode();
  const declared = element.parentElement?.closest("[lang]")?.getAttribute("lang");
  if (declared) return declared;
  return root instanceof ShadowRoot
    ? root.host.getAttribute("lang") || inheritedLanguage(root.host)
    : navigator.language;
}
