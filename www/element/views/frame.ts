// The widget's layout. Which parts there are depends on `panels`; where they go, on its width.
import { html, nothing } from "lit-html";
import { describeError } from "../narration.ts";
import { probes } from "../theme.ts";
import type { View } from "../view.ts";
import type { Widget } from "../widget.ts";
import { codePanel } from "./code.ts";
import { comparison } from "./comparison.ts";
import { textButton } from "./controls.ts";
import { exerciseBar } from "./exercise.ts";
import { frontierLine, frontierPanel } from "./frontier.ts";
import { legend } from "./legend.ts";
import { pathsPanel } from "./paths.ts";
import { sentence } from "./sentence.ts";
import { settingsPanel } from "./settings.ts";
import { shortcuts } from "./shortcuts.ts";
import { toolbar } from "./toolbar.ts";
import { transport } from "./transport.ts";

/** A failed scene is shown as text, which for a huge one would stall the page. */
const MOST_CHARACTERS_SHOWN = 100_000;

/** `standsOut` is for a theme that differs from the host's, and so needs its own background. */
export function frame(widget: Widget, standsOut: boolean) {
  const { view, words } = widget;
  const label = widget.setting("label");
  return html`<i class="host-probe"></i>
    <figure class="frame ${widget.isDark ? "dark" : ""} ${standsOut ? "stands-out" : ""}" lang=${words.language}
      aria-label=${label ?? words.maze}>
      ${probes}
      <div class="announcer" role="status">${widget.announcement}</div>
      ${view ? layout(widget, view) : fallback(widget)}
      ${label ? html`<figcaption>${label}</figcaption>` : nothing}
    </figure>`;
}

function fallback({ problem, text, words, host }: Widget) {
  if (!problem) return nothing;
  return html`<div class="fallback">
    <p role="alert">${describeError(words, problem)}</p>
    ${problem.code === "internal" ? textButton(words.controls.tryAgain, () => Object.assign(host, { value: text })) : nothing}
    ${text ? html`<pre tabindex="0">${text.slice(0, MOST_CHARACTERS_SHOWN).replace(/^\s*\n|\s+$/g, "")}</pre>` : nothing}
  </div>`;
}

function layout(widget: Widget, view: View) {
  const { stage, words, isSecret } = widget;
  stage.element.ariaLabel = `${widget.setting("label") ?? words.maze}: ${words.board(view.rows, view.cols)}`;
  const panel = (name: string, show: typeof codePanel, isAllowed = !isSecret) =>
    widget.hasPanel(name) && isAllowed ? show(widget, view) : nothing;
  const side = [
    panel("settings", settingsPanel, true),
    panel("frontier", frontierPanel),
    panel("code", codePanel, true),
    panel("paths", pathsPanel),
  ];
  const hasSide = side.some((part) => part !== nothing);
  return html`<div class="layout ${hasSide ? "has-side" : ""} ${widget.hasPanel("tools") ? "has-tools" : ""}">
    <div class="main">
      ${panel("tools", toolbar, true)} ${stage.element} ${legend(widget, view)} ${sentence(widget, view)}
      ${widget.hasPanel("settings") ? panel("frontier", frontierLine) : nothing}
      ${isSecret || widget.isPreview ? nothing : transport(widget, view)}
      ${view.quiz ? exerciseBar(widget, view.quiz) : nothing}
      ${view.lanes.length > 1 ? comparison(widget, view) : nothing}
    </div>
    ${hasSide ? html`<div class="side">${side}</div>` : nothing}
    ${shortcuts(widget)}
  </div>`;
}
