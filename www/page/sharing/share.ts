// Links, files and snippets that carry the scene elsewhere.

import { html, nothing } from "lit-html";
import { tryToCopy } from "../../element/clipboard.ts";
import { select, textButton } from "../../element/views/controls.ts";
import { MOST_CHARACTERS_SHOWN, openDialog } from "../dialog.ts";
import { encodeScene, LinkError, MAX_LINK_LENGTH } from "../link.ts";
import { pageMessages } from "../messages/index.ts";
import { explain } from "../notices.ts";
import { mainElement, mainModel } from "../workbench.ts";
import { copy, download, showForCopying } from "./handover.ts";

export const FORMATS = { text: "", csv: "CSV", c: "C", java: "Java", python: "Python", json: "JSON" };

/** The scene, set to open at the step on show. */
const snapshot = () => mainModel().board?.snapshot() ?? mainElement().value;

function linkTo(page: string, scene: string): string {
  const link = new URL(`${page}#${encodeScene(scene)}`, location.href).href;
  if (link.length > MAX_LINK_LENGTH) throw new LinkError("oversized");
  return link;
}

/** Whether links to this page would mean nothing on anyone else's computer. */
const isLocal = ["", "localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

export const copyLink = () => copy(linkTo("", snapshot()));

export const linkHint = () => (isLocal ? pageMessages().share.localLinkHint : pageMessages().share.linkHint);

export const saveFile = () => download("maze.txt", snapshot(), "text/plain");

export const copyMaze = (format: string) => copy(mainModel().board?.write(format) ?? mainElement().value);

function snippets(panels: string): Record<"element" | "fence" | "iframe", string> {
  const scene = panels
    ? snapshot()
        .replace(/^panels: .*\n/m, "")
        .replace("\n", `\npanels: ${panels}\n`)
    : snapshot();
  const escaped = scene.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  let iframe: string;
  try {
    iframe = `<iframe src="${linkTo("embed.html", scene)}" title="mazewalk" width="100%" height="${panels ? 640 : 480}"></iframe>`;
  } catch (error) {
    iframe = explain(error);
  }
  return {
    element: `<script src="mazewalk.js"></script>\n<maze-walk>\n${escaped}</maze-walk>`,
    fence: `\`\`\`maze\n${scene}\`\`\``,
    iframe,
  };
}

export function showEmbedding(): void {
  const words = pageMessages();
  const { embed } = words;
  const dialog = openDialog(embed.title, "embedding");
  let copied: string | undefined;

  function update(panels: string): void {
    const snippet = ([kind, text]: [string, string]) => {
      const label = embed.kinds[kind as keyof typeof embed.kinds];
      const isLong = text.length > MOST_CHARACTERS_SHOWN;
      const copyIt = async () => {
        copied = (await tryToCopy(text)) ? text : undefined;
        update(panels);
        if (!copied && isLong) showForCopying(text);
        else if (!copied) dialog.element.querySelector<HTMLTextAreaElement>(`[name=${kind}]`)?.select();
      };
      return html`<div class="heading"><h3>${label}</h3>${textButton(copied === text ? words.copied : words.copy, copyIt)}</div>
        <textarea name=${kind} rows=${kind === "iframe" ? 2 : 4} readonly aria-label=${label}
          placeholder=${words.open.tooLongToShow} .value=${isLong ? "" : text}></textarea>`;
    };
    dialog.update(html`
      <p>${embed.advice} <a href="mazewalk.js" download>mazewalk.js</a></p>
      <label class="field">${embed.panels}${select(embed.panels, Object.entries(embed.choices), panels, update)}</label>
      ${Object.entries(snippets(panels)).map(snippet)}
      ${isLocal ? html`<p class="quiet">${embed.localFrame}</p>` : nothing}`);
  }
  update("");
}
