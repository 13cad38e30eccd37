// Everything that a student needs to be told to get the same table as the key.
import type { Messages } from "../../element/messages/index.ts";
import type { AttributeName } from "../../model/attributes.ts";
import type { Model } from "../../model/model.ts";
import type { Method, Outcome, View } from "../../model/view.ts";
import { type Design, valueShown } from "./trace-table.ts";
import type { WorksheetWords } from "./words.ts";

type Rules = WorksheetWords["rules"];
/** One that does not apply is no string. */
type Rule = string | false | undefined;

function movesInMaze(model: Model, view: View, words: Messages, rules: Rules): Rule[] {
  const chosen = (names: Record<string, string>, key: AttributeName) =>
    names[model.settingOrDefault(key)] ?? "";
  const hasDiagonals = view.directions.length > 4;
  return [
    rules.cells(words.conventions.coordinates.orders[view.coordinates.isXy ? "x-y" : "row-col"]),
    rules.directions(view.directions.join(", ")),
    hasDiagonals && rules.diagonals(chosen(words.diagonals, "diagonal")),
    (hasDiagonals || model.setting("move-cost") !== undefined) &&
      rules.moves(chosen(words.moveCosts, "move-cost")),
    view.hasCosts && rules.costs,
  ];
}

function movesInGraph(model: Model, rules: Rules): Rule[] {
  const lists = model.queries
    .successorLists()
    .map(([node, ...successors]) => `${node}: ${successors.join(", ")}`);
  return [lists.length > 0 ? rules.listed(lists) : rules.byName];
}

function whatIsNext(
  { algorithm, frontier, priority, rules: { tieBreak, dfsOrder } }: Method,
  rules: Rules,
): Rule {
  if (frontier === "queue") return undefined;
  if (frontier !== "priority-queue") return algorithm !== "ida-star" && rules.dfsOrder(dfsOrder === "last");
  // Only where the priority is f can the estimates of a tie differ.
  return `${rules.lowest(priority)} ${rules.ties[tieBreak === "low-h" && priority !== "f" ? "first-in" : tieBreak]}`;
}

function whatIsRepeated(
  { algorithm, frontier, isTreeSearch, rules: conventions }: Method,
  rules: Rules,
): Rule {
  const { repeats, requeuesReplaced } = conventions;
  if (frontier === "path") {
    const isItsOwn = algorithm !== "ida-star" && (repeats === "skip" || repeats === "tree");
    return `${rules.backtracking} ${rules.entering[isItsOwn ? repeats : "path"]}`;
  }
  if (frontier === "stack" && !isTreeSearch) return rules.restacked;
  const replaces = repeats === "replace" || repeats === "reopen";
  return replaces ? `${rules.repeats[repeats]} ${rules.replaced(requeuesReplaced)}` : rules.repeats[repeats];
}

function howToWrite(method: Method, { columns, entries }: Design, rules: Rules): Rule[] {
  const value = valueShown(method, entries);
  const hasEntries = columns.includes("frontier") || columns.includes("added");
  return [
    method.frontier !== "path" && columns.includes("frontier") && rules.frontier,
    hasEntries && entries !== "names" && rules.entries(entries === "paths", value),
  ];
}

export function rulesOf(
  model: Model,
  { method, risk }: Outcome,
  design: Design,
  words: Messages,
  { rules }: WorksheetWords,
): string[] {
  const view = model.view as View;
  const { algorithm, priority, heuristic } = method;
  const { depthLimit, goalTest } = method.rules;
  const course = model.setting("course") as Parameters<Messages["conventions"]["named"]>[0];
  const weight = model.setting("heuristic-weight")?.concat(" × ") ?? "";
  const usesG = design.columns.includes("g") || priority === "f" || method.frontier === "priority-queue";
  const numbers = [
    usesG && rules.g(method.countsMoves),
    priority !== "g" &&
      (heuristic ? rules.heuristic(weight + words.heuristics[heuristic]) : rules.estimates(weight)),
    priority === "f" && rules.f,
  ].filter(Boolean);
  return [
    rules.task(
      words.algorithms[algorithm],
      view.mode === "shortest" && risk ? rules.anyPath : words.modes[view.mode],
    ),
    course && method.isTreeSearch && rules.course(words.conventions.named(course)),
    ...(view.graph ? movesInGraph(model, rules) : movesInMaze(model, view, words, rules)),
    numbers.length > 0 && numbers.join(" "),
    whatIsNext(method, rules),
    whatIsRepeated(method, rules),
    typeof depthLimit === "number" && rules.depthLimit(depthLimit),
    algorithm === "iddfs" && rules.deepening,
    algorithm === "ida-star" && rules.bounding,
    algorithm === "jps" && rules.jumps,
    method.isBidirectional ? rules.bothEnds : method.frontier !== "path" && rules.goalTests[goalTest],
    ...howToWrite(method, design, rules),
  ].filter((rule) => typeof rule === "string");
}
