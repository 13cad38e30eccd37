import { html, nothing } from "lit-html";
import type { State } from "../../../model/model.ts";
import { focusedLane, isSamePlace, type PathView, type View } from "../../../model/view.ts";
import { copyPaths, type Refused } from "../../copy-paths.ts";
import { count, figure } from "../../format.ts";
import { describeLength } from "../../narration.ts";
import type { Context } from "../context.ts";
import { iconButton } from "../controls.ts";
import { rowList, rowsInView } from "./rows.ts";

/** More paths than this share one colour, as on the board. */
const COLORS = 6;

/** How the last copy went. It is shown while the same paths are. */
const copies = new WeakMap<State, { shown: string; isUnderWay?: boolean; refused?: Refused }>();

const pathsShown = ({ revision, view }: State) => [revision, view?.lane, view?.chosenPath].join();

export function pathsPanel(context: Context, view: View) {
  const { state, commands } = context;
  const words = context.words.paths;
  const { outcome } = focusedLane(view);
  if (!outcome) return nothing;
  const { pathCount, total, isTruncated } = outcome;
  const { chosenPath } = view;
  const heading = html`<b>${words.title}</b>`;
  if (pathCount === 0) {
    const isSureOfNone = !outcome.isStopped && outcome.method.rules.depthLimit === undefined;
    return html`<div class="panel paths"><div class="heading">${heading}<span class="tally">${isSureOfNone ? words.none : context.words.conventions.noneFound}</span></div></div>`;
  }

  // Going round the paths passes through "all of them".
  const turn = (by: number) => () => {
    const next = ((chosenPath ?? pathCount) + by + pathCount + 1) % (pathCount + 1);
    commands.choosePath(next === pathCount ? undefined : next);
  };
  const shown = pathsShown(state);
  const copied = copies.get(state)?.shown === shown ? copies.get(state) : undefined;
  const [from, end] = chosenPath === undefined ? [0, pathCount] : [chosenPath, chosenPath + 1];
  const byHand = ({ count }: Refused) =>
    from + count < end ? words.copyFirstByHand(count) : words.copyByHand;
  const copy = async () => {
    const isCurrent = () => pathsShown(state) === shown;
    copies.set(state, { shown, isUnderWay: true });
    commands.redraw();
    const refused = await copyPaths(state, from, end, isCurrent);
    if (!isCurrent()) return void copies.delete(state);
    copies.set(state, { shown, refused });
    commands.announce(refused ? byHand(refused) : words.copied);
  };
  const tally = !isTruncated
    ? figure(pathCount)
    : total
      ? count(total)
      : context.words.moreThan(figure(pathCount));
  const isDone = copied && !copied.isUnderWay && !copied.refused;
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
      ${iconButton(isDone ? "tick" : "copy", copied?.isUnderWay ? words.copying : words.copy(context.words.conventions.coordinates.orders[view.coordinates.isXy ? "x-y" : "row-col"]), copy, !copied?.isUnderWay)}
    </div>
    ${total && tally.includes("×") ? html`<details class="total"><summary>${words.exactTotal}</summary>${figure(BigInt(total))}</details>` : nothing}
    ${rowList<PathView>(context, {
      name: "paths",
      label: words.title,
      height: rowsInView(state),
      isSteady: false,
      followed: chosenPath,
      fetch: (from, count) => ({ total: pathCount, rows: state.queries.pathRows(from, count) }),
      show: (path, index) => html`
        <span class="turn">${figure(index + 1)}</span>
        <i class="swatch path ${(path.foundAt ?? 0) > view.step ? "unfound" : ""}" .style=${`--color: var(--path-${pathCount > COLORS ? 0 : index})`}></i>
        <span class="place" title=${path.nodes?.join("–") ?? nothing}>${path.nodes?.join("–") ?? context.words.place(path.goal)}</span>
        <span class="length">${path.nodes ? context.words.cost(figure(path.cost)) : describeLength(context.words, path)}</span>`,
      isSelected: (_, index) => index === chosenPath,
      isLit: (path) => (path.nodes ?? [path.goal]).some((place) => isSamePlace(place, view.hovered)),
      point: (path, index) => commands.hoverPath(path && index),
      choose: (_, index) => commands.choosePath(index === chosenPath ? undefined : index),
    })}
    ${
      !copied?.refused
        ? nothing
        : html`<label class="by-hand">${byHand(copied.refused)}<textarea readonly .value=${copied.refused.text}></textarea></label>`
    }
  </div>`;
}
