// The page for an iframe. Its fragment is a share link's, and its query holds attributes or the scene's text.
import { HOST_KEYS, SCENE_KEYS } from "../element/attributes.ts";
import { INTERNALS } from "../element/internals.ts";
import { decodeScene, LinkError } from "../page/link.ts";
import { pageMessages } from "../page/messages/index.ts";
import type { OwnElement } from "../page/workbench.ts";

function show(main: Element): void {
  const query = new URLSearchParams(location.search);
  document.documentElement.lang = query.get("lang") ?? navigator.language;
  const element = document.createElement("maze-walk") as OwnElement;
  try {
    element.textContent = location.hash ? decodeScene(location.hash.slice(1)) : query.get("scene");
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    const textContent = pageMessages().links[error.fault];
    main.replaceChildren(Object.assign(document.createElement("p"), { role: "alert", textContent }));
    return;
  }
  for (const [key, value] of query) {
    if (HOST_KEYS.includes(key) || SCENE_KEYS.includes(key)) element.setAttribute(key, value);
  }
  main.replaceChildren(element);
  // A frame cannot see its host's colours, so it is light unless told otherwise.
  document.body.classList.toggle("dark", element[INTERNALS].setting("theme") === "dark");
}

const main = document.querySelector("main") as Element;
show(main);
addEventListener("hashchange", () => show(main));
