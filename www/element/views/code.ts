// Pseudocode for the search on show, with the lines that the last step ran marked.
import { html, nothing } from "lit-html";
import { focusedLane, type Outcome, type StepView, storeOf, type View } from "../../model/view.ts";
import type { Messages } from "../messages/index.ts";
import type { Context } from "./context.ts";

type Line = [depth: number, text: string, justRan?: boolean] | false;

function frontierSearch(words: Messages, view: View, outcome: Outcome, now?: StepView): Line[] {
  const { code } = words;
  const { method, isBidirectional } = outcome;
  const kind = storeOf(outcome);
  const store = words.stores[kind];
  const took = now?.action === "take";
  const ended = now?.isLast && took;
  const returns = view.mode === "shortest";
  const stopped = ended && now.isGoal && view.mode !== "all-exits" && !isBidirectional;
  const expanded = took && !stopped;
  const offered = took && now.offered.length > 0;
  const priority = { dijkstra: "g", greedy: "h" }[method as string] ?? "f = g + h";
  const take =
    kind === "queue" ? code.takeFront : kind === "stack" ? code.takeTop : code.takeLowest(priority);
  const test = kind === "stack" ? code.ifNotTaken : kind === "queue" ? code.ifUnseen : code.ifCheaper;
  const ending =
    { shortest: code.noRoute, "all-shortest": code.listTies }[view.mode as string] ?? code.returnAll;
  return [
    [0, (isBidirectional ? code.beginBothEnds : code.begin)(store), now?.action === "begin"],
    [0, isBidirectional ? code.loopBothEnds : code.loop(store)],
    [1, take, took],
    !isBidirectional && [1, returns ? code.returnPath : code.recordPath, took && now.isGoal],
    [1, method === "jps" ? code.eachJump : code.eachNeighbor, expanded],
    [2, test, expanded],
    kind === "priority" && [3, code.setCost, offered],
    [3, code.setParent, offered],
    [3, code.add(store), offered],
    isBidirectional && [2, code.meet],
    [0, isBidirectional ? code.returnMeeting : ending, ended && !(returns && stopped)],
  ];
}

function backtracking({ code }: Messages, outcome: Outcome, now?: StepView): Line[] {
  const deepens = outcome.method === "ida-star";
  const advanced = now?.action === "advance";
  const isAtStart = now?.action === "begin" || (advanced && now.subject?.g === 0);
  return [
    deepens && [0, code.rounds, isAtStart],
    [deepens ? 1 : 0, code.walkFromStart, isAtStart],
    [0, code.walk],
    [1, code.extend, advanced],
    [1, deepens ? code.returnPath : code.recordPath, advanced && now.isGoal],
    [1, code.eachOffPath],
    [2, deepens ? code.ifWithin : code.ifReaches, advanced && !isAtStart],
    [1, code.shorten, now?.action === "retreat"],
  ];
}

export function codePanel({ words }: Context, view: View): unknown {
  const { outcome } = focusedLane(view);
  if (!outcome) return nothing;
  const lines = outcome.isBacktracking
    ? backtracking(words, outcome, view.now)
    : frontierSearch(words, view, outcome, view.now);
  const show = (line: Line) =>
    line
      ? html`<li .style=${`--depth: ${line[0]}`} aria-current=${line[2] ? "step" : nothing}>${line[1]}</li>`
      : nothing;
  return html`<div class="panel code">
    <div class="heading"><b>${words.code.title}</b><span class="tally">${words.algorithms[outcome.method]}</span></div>
    <ol>${lines.map(show)}</ol>
  </div>`;
}
