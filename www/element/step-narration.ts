// The sentence about one step of a search. It decides what to say; the messages have the words.
import { isSamePlace, type Known, type Method, type Place, type StepView } from "../model/view.ts";
import { figure, priority } from "./format.ts";
import type { Messages } from "./messages/index.ts";

/** More cells than this are counted rather than named. */
const MOST_NAMED = 3;

export function describeStep(words: Messages, now: StepView, method: Method, goalCount: number): string {
  const { subject } = now;
  if (!subject) return words.step.emptyPath;
  if (now.action === "begin")
    return method.isBidirectional
      ? words.step.beginBothEnds(goalCount)
      : words.step.begin(words.place(subject.cell), words.stores[method.frontier]);
  const tell = words.conventions;
  return words.sentences([
    ...(now.discarded.length > 0 ? [tell.discarded(nameDiscarded(words, now.discarded))] : []),
    ...(now.isNewRound ? [tell.newRound(figure(now.bound ?? 0))] : []),
    (now.action === "take" ? describeTake : describeMove)(words, now, method, subject),
  ]);
}

const nameDiscarded = (words: Messages, places: Place[]) =>
  places.length > MOST_NAMED
    ? words.conventions.entries(figure(places.length))
    : words.list(places.map(words.place));

function describeTake(words: Messages, now: StepView, method: Method, subject: Known): string {
  const { rival, isGoal, isBackward } = now;
  const tell = words.step;
  const rivalName = isSamePlace(rival?.cell, subject.cell)
    ? words.conventions.anotherWay
    : words.place(rival?.cell);
  const why =
    now.reason === "alone" && method.isBidirectional
      ? tell.aloneOnItsSide
      : tell.reasons[now.reason](priority(subject), rivalName);
  const distance = method.frontier === "queue" && method.countsMoves ? words.steps(subject.g + 1) : undefined;
  const whyNoFurther = now.isAtLimit ? [words.conventions.atLimit] : undefined;
  const deeds = now.isExpanded ? describeOffers(words, now.offered, distance) : whyNoFurther;
  return tell.take({ cell: words.place(subject.cell), why, deeds, isGoal, isBackward });
}

function describeOffers(words: Messages, offered: Known[], distance?: string): string[] {
  return (["added", "improved", "moved", "reopened"] as const).flatMap((news) => {
    // Parallel edges may offer one node several times.
    const cells = [
      ...new Set(offered.filter((one) => one.news === news).map((one) => words.place(one.cell))),
    ];
    if (cells.length === 0) return [];
    const names = cells.length > MOST_NAMED ? words.cells(cells.length) : words.list(cells);
    if (news === "reopened") return words.conventions.reopened(names);
    return news === "added" ? words.step.added(names, distance) : words.step[news](names);
  });
}

/** An advance or a retreat. */
function describeMove(words: Messages, now: StepView, method: Method, subject: Known): string {
  const [cell, tell, textbook] = [words.place(subject.cell), words.step, words.conventions];
  // Only these rules have a recursive form.
  const marking = method.rules.repeats as keyof typeof textbook.markings;
  if (now.action === "retreat") {
    const why = now.isAtLimit ? "atLimit" : now.hasEveryGoal ? "lastGoal" : "exhausted";
    return method.isRecursive
      ? textbook.left(cell, textbook.whyLeft[why], textbook.markings[marking])
      : tell.retreat(cell);
  }
  if (now.isGoal) return tell.advanceToGoal(cell, now.pathsFound);
  if (now.bound !== undefined && !method.isRecursive)
    return tell.advanceWithin(cell, priority(subject), figure(now.bound));
  if (now.isRoot) return tell.advanceToStart(cell);
  return method.isRecursive ? textbook.entered[marking](cell) : tell.advance(cell);
}
