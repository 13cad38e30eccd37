// What the panels say about a search. It decides what to say; the messages have the words, and the views the markup.
import type { Way } from "#rust/Way.ts";
import type { CodeLine, Hold, LaneView, Method, Mode, Outcome, View } from "../model/view.ts";
import { figure } from "./format.ts";
import type { Messages } from "./messages/index.ts";

interface Badge {
  title: string;
  tone?: "good" | "bad";
  why?: string;
}

/** Whether a search is sure to find cheapest paths and, unless that `isSecret`, whether it did. */
export function describeGuarantee(words: Messages, mode: Mode, outcome: Outcome, isSecret: boolean): Badge {
  if (mode === "all-paths") return { title: words.complete };
  if (outcome.isStopped && !isSecret) return { title: words.conventions.unfinished, tone: "bad" };
  if (!outcome.risk) return { title: words.guaranteed, tone: "good" };
  const why = [words.risks[outcome.risk], ...(isSecret ? [] : describeDetours(words, outcome))];
  return { title: words.notGuaranteed, tone: "bad", why: words.sentences(why) };
}

function describeDetours(words: Messages, { detour, pathCount }: Outcome): string[] {
  if (!detour) return pathCount > 0 ? [words.lucky(pathCount)] : [];
  const { path, cheapest, others } = detour;
  const extra = path.cost - cheapest;
  const goal = pathCount > 1 ? words.place(path.goal) : undefined;
  return [
    words.excess(nonzero(extra, 2), nonzero((100 * extra) / cheapest, 1), goal),
    ...(others > 0 ? [words.otherDetours(others)] : []),
  ];
}

/** To so many decimals or, where that would read as 0, to its first digit. */
const nonzero = (value: number, decimals: number) =>
  value.toLocaleString(
    "en",
    value < 10 ** -decimals ? { maximumSignificantDigits: 1 } : { maximumFractionDigits: decimals },
  );

export const nameMode = (words: Messages, view: View, mode: Mode) =>
  mode === "all-exits" && !view.exitsOnBorder ? words.everyGoal : words.modes[mode];

export const nameWay = (words: Messages, { places, isWhole }: Way) =>
  [...(isWhole ? [] : ["…"]), ...places.map(words.place)].join("–");

export function describeHold(words: Messages, view: View, { held, by }: Hold): string {
  const name = (setting: Hold["held"]) => {
    if (setting.kind === "both-ends") return words.bothEnds;
    if (setting.kind === "conventions") return words.conventions.named(setting.value ?? undefined);
    if (setting.kind === "mode") return words.quoted(nameMode(words, view, setting.value));
    return words.list(setting.value.map((algorithm) => words.algorithms[algorithm]));
  };
  return words.onHold(name(held), name(by));
}

/** The rules that the search with the focus runs by, where a course or a convention has set any. */
export function listConventions({ conventions: { summary }, tieBreaks }: Messages, view: View): string[] {
  const { rules, frontier, followsConventions, course, omitsGoal } = view.choices;
  if (!followsConventions) return [];
  const canReplace = rules.repeats === "replace" || rules.repeats === "reopen";
  return [
    summary.repeats[rules.repeats],
    rules.requeuesReplaced && canReplace && summary.requeued,
    summary.goalTests[rules.goalTest],
    frontier === "stack" && summary.dfsOrders[rules.dfsOrder],
    rules.depthLimit !== undefined && summary.depthLimit(figure(rules.depthLimit)),
    frontier === "priority-queue" && summary.ties(tieBreaks[rules.tieBreak]),
    course && !view.graph && summary.order(view.directions.join(" ")),
    omitsGoal && summary.goalUncounted,
  ].filter((rule) => typeof rule === "string");
}

export function describeStatement(
  words: Messages,
  { graph }: View,
  { frontier, priority }: Method,
  { statement }: CodeLine,
): string {
  const text = words.statements[statement];
  return typeof text === "string"
    ? text
    : text({ store: words.stores[frontier], priority, cell: graph ? "node" : "cell" });
}

interface Column {
  title: string;
  /** One for each lane. */
  cells: { text: string; isBest: boolean }[];
}

/** The whole of each search in figures. */
export function compare(words: Messages, { lanes, mode, choices }: View): Column[] {
  const titles = words.comparison;
  const column = (title: string, read: (lane: LaneView) => number | undefined, isContest = true) => {
    const values = lanes.map(read);
    const best = isContest ? Math.min(...values.map((value) => value ?? Infinity)) : Number.NaN;
    const cells = values.map((value) => ({
      text: value === undefined ? "–" : figure(value),
      isBest: value === best,
    }));
    return { title, cells };
  };
  // In these modes the first path stands for no other, and may end at a different goal in each search.
  const isOneOfMany =
    (mode === "all-exits" || mode === "all-paths") &&
    lanes.some(({ outcome }) => outcome?.first && outcome.total !== "1");
  return [
    column(
      choices.omitsGoal ? words.conventions.expandedWithoutGoal : titles.expanded,
      (lane) => lane.outcome && lane.expanded,
    ),
    column(titles.peak, (lane) => lane.outcome?.maxFrontier),
    column(isOneOfMany ? titles.firstCost : titles.cost, (lane) => lane.outcome?.first?.cost, !isOneOfMany),
  ];
}
