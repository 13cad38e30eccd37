// The page for an iframe. Its fragment is a share link's, and its query holds attributes or the scene's text.

import { INTERNALS } from "../element/internals.ts";
import { KEY_ATTRIBUTES } from "../model/attributes.ts";
import { decodeScene, LinkError } from "../page/link.ts";
import { pageMessages } from "../page/messages/index.ts";
import type { OwnElement } from "../page/workbench.ts";

/** In a scene typed straight into the address, the first wall looks like the start of a fragment. */
function readQuery(): URLSearchParams {
  const { href, search } = location;
  const query = new URLSearchParams(search);
  return query.has("scene") ? new URLSearchParams(href.slice(href.indexOf("?"))) : query;
}

function show(main: Element): void {
  const query = readQuery();
  document.documentElement.lang = query.get("lang") ?? navigator.language;
  const element = document.createElement("maze-walk") as OwnElement;
  try {
    element.textContent = query.get("scene") ?? (location.hash && decodeScene(location.hash.slice(1)));
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    const textContent = pageMessages().links[error.fault];
    main.replaceChildren(Object.assign(document.createElement("p"), { role: "alert", textContent }));
    return;
  }
  for (const [key, value] of query) {
    if (key === "present" || KEY_ATTRIBUTES.some((name) => name === key)) element.setAttribute(key, value);
  }
  main.replaceChildren(element);
  // A frame cannot see its host's colours, so it is light unless told otherwise.
  document.documentElement.dataset.theme =
    element[INTERNALS].model.setting("theme")?.toLowerCase() ?? "light";
  document.title = element[INTERNALS].model.setting("label") ?? "mazewalk";
}

const main = document.querySelector("main") as Element;
show(main);
addEventListener("hashchange", () => show(main));
