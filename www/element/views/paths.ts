import { html, nothing } from "lit-html";
import { toBigInt } from "../../api/values.ts";
import { tryToCopy } from "../clipboard.ts";
import { count, figure, place } from "../format.ts";
import { describeLength } from "../narration.ts";
import { focusedLane, isSamePlace, type PathView, type View } from "../view.ts";
import type { Widget } from "../widget.ts";
import { iconButton } from "./controls.ts";
import { rowList, rowsInView } from "./rows.ts";

/** More paths than this share one colour, as on the board. */
const COLORS = 6;

/** What the last copy held, if the clipboard took it or refused it. It is shown while the view is the same. */
const copies = new WeakMap<Widget, { revision: string; refusedText?: string }>();

export function pathsPanel(widget: Widget, view: View) {
  const words = widget.words.paths;
  const { outcome } = focusedLane(view);
  const board = widget.session?.board;
  if (!outcome || !board) return nothing;
  const { pathCount, total, isTruncated } = outcome;
  const { chosenPath } = view;
  const heading = html`<b>${words.title}</b>`;
  if (pathCount === 0) {
    return html`<div class="panel paths"><div class="heading">${heading}<span class="tally">${words.none}</span></div></div>`;
  }

  const choose = (number?: number) => widget.act((board) => board.choosePath(number));
  // Going round the paths passes through "all of them".
  const turn = (by: number) => () => {
    const next = ((chosenPath ?? pathCount) + by + pathCount + 1) % (pathCount + 1);
    choose(next === pathCount ? undefined : next);
  };
  const revision = [board.revision(), view.lane, chosenPath].join();
  const copied = copies.get(widget)?.revision === revision ? copies.get(widget) : undefined;
  const copy = async () => {
    const text = board.pathsAsText(chosenPath);
    const isCopied = await tryToCopy(text);
    copies.set(widget, isCopied ? { revision } : { revision, refusedText: text });
    widget.announce(isCopied ? words.copied : words.copyByHand);
  };
  const tally = !isTruncated
    ? figure(pathCount)
    : total
      ? count(total)
      : widget.words.moreThan(figure(pathCount));
  const isDone = copied && copied.refusedText === undefined;
  return html`<div class="panel paths">
    <div class="heading">
      ${heading}<span class="tally">${tally}</span>
      ${
        pathCount > 1
          ? html`${iconButton("back", words.previous, turn(-1))}
              <span class="browsed">${chosenPath === undefined ? words.all : figure(chosenPath + 1)}</span>
              ${iconButton("forward", words.next, turn(1))}`
          : nothing
      }
      ${iconButton(isDone ? "tick" : "copy", words.copy, copy)}
    </div>
    ${total && tally.includes("×") ? html`<details class="total"><summary>${words.exactTotal}</summary>${figure(toBigInt(total))}</details>` : nothing}
    ${rowList<PathView>(widget, {
      name: "paths",
      label: words.title,
      height: rowsInView(widget),
      isSteady: false,
      fetch: (from, count) => ({ total: pathCount, rows: board.pathRows(from, count) as PathView[] }),
      show: (path, index) => html`
        <span class="turn">${figure(index + 1)}</span>
        <i class="swatch path ${(path.foundAt ?? 0) > view.step ? "unfound" : ""}" .style=${`--color: var(--path-${pathCount > COLORS ? 0 : index})`}></i>
        <span class="place">${place(path.goal)}</span>
        <span class="length">${describeLength(widget.words, path)}</span>`,
      isSelected: (_, index) => index === chosenPath,
      isLit: (path) => isSamePlace(path.goal, view.hovered),
      point: (path, index) => widget.act((board) => board.hoverPath(path && index)),
      choose: (_, index) => choose(index === chosenPath ? undefined : index),
    })}
    ${
      copied?.refusedText === undefined
        ? nothing
        : html`<label class="by-hand">${words.copyByHand}<textarea readonly .value=${copied.refusedText}></textarea></label>`
    }
  </div>`;
}
