// Links and files that carry the scene elsewhere.

import { encodeScene, LinkError, MAX_LINK_LENGTH } from "../link.ts";
import { pageMessages } from "../messages/index.ts";
import { isGraphOnShow, mainElement, mainModel } from "../workbench.ts";
import { copy, download } from "./handover.ts";

const MAZE_FORMATS = { text: "", csv: "CSV", c: "C", java: "Java", python: "Python", json: "JSON" };
const GRAPH_FORMATS = { text: "", csv: "CSV", python: "Python", json: "JSON", dot: "DOT" };

export const formats = () => (isGraphOnShow() ? GRAPH_FORMATS : MAZE_FORMATS);

/** The scene, set to open at the step on show. */
export const snapshot = () => mainModel().board?.snapshot() ?? mainElement().value;

export function linkTo(page: string, scene: string): string {
  const link = new URL(`${page}#${encodeScene(scene)}`, location.href).href;
  if (link.length > MAX_LINK_LENGTH) throw new LinkError("oversized");
  return link;
}

/** Whether links to this page would mean nothing on anyone else's computer. */
export const isLocal = ["", "localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

export const copyLink = () => copy(linkTo("", snapshot()));

export const linkHint = () => (isLocal ? pageMessages().share.localLinkHint : pageMessages().share.linkHint);

export const saveFile = () => download("txt", snapshot(), "text/plain");

export const copyAs = (format: string) => copy(mainModel().board?.write(format) ?? mainElement().value);
