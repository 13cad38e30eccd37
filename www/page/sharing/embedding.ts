// The Embed dialog: the scene as an element, a Markdown fence and an iframe.
import { html, nothing } from "lit-html";
import { tryToCopy } from "../../element/clipboard.ts";
import { select, textButton } from "../../element/views/controls.ts";
import { MOST_CHARACTERS_SHOWN, openDialog } from "../dialog.ts";
import { pageMessages } from "../messages/index.ts";
import { explain, whileBusy } from "../notices.ts";
import { withKey } from "../scene-text.ts";
import { frameHeight } from "./frame-height.ts";
import { showForCopying } from "./handover.ts";
import { isLocal, linkTo, snapshot } from "./share.ts";

type Snippets = Record<"element" | "fence" | "iframe", string>;

async function iframeFor(scene: string): Promise<string> {
  try {
    const link = linkTo("embed.html", scene);
    return `<iframe src="${link}" title="mazewalk" width="100%" height="${await frameHeight(scene)}"></iframe>`;
  } catch (error) {
    return explain(error);
  }
}

async function snippetsFor(scene: string): Promise<Snippets> {
  const escaped = scene.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return {
    element: `<script src="mazewalk.js"></script>\n<maze-walk>\n${escaped}</maze-walk>`,
    fence: `\`\`\`maze\n${scene}\`\`\``,
    iframe: await iframeFor(scene),
  };
}

export async function showEmbedding(): Promise<void> {
  const words = pageMessages();
  const { embed } = words;
  const dialog = openDialog(embed.title, "embedding");
  let copied: string | undefined;
  let chosen = "";

  async function choose(panels: string): Promise<void> {
    chosen = panels;
    const scene = withKey(snapshot(), "panels", panels);
    const snippets = await whileBusy(scene.length, () => snippetsFor(scene));
    if (chosen === panels) update(snippets);
  }

  function update(snippets: Snippets): void {
    const snippet = ([kind, text]: [string, string]) => {
      const label = embed.kinds[kind as keyof typeof embed.kinds];
      const isLong = text.length > MOST_CHARACTERS_SHOWN;
      const copyIt = async () => {
        copied = (await tryToCopy(text)) ? text : undefined;
        update(snippets);
        if (!copied && isLong) showForCopying(text);
        else if (!copied) dialog.element.querySelector<HTMLTextAreaElement>(`[name=${kind}]`)?.select();
      };
      return html`<div class="heading"><h3>${label}</h3>${textButton(copied === text ? words.copied : words.copy, copyIt)}</div>
        <textarea name=${kind} rows=${kind === "iframe" ? 2 : 4} readonly aria-label=${label}
          placeholder=${words.open.tooLongToShow} .value=${isLong ? "" : text}></textarea>`;
    };
    dialog.update(html`
      <p>${embed.advice} <a href="mazewalk.js" download>mazewalk.js</a></p>
      <label class="field">${embed.panels}${select(embed.panels, Object.entries(embed.choices), chosen, choose)}</label>
      ${Object.entries(snippets).map(snippet)}
      ${isLocal ? html`<p class="quiet">${embed.localFrame}</p>` : nothing}`);
  }
  await choose("");
}
