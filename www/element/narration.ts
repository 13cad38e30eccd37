// The one sentence under the board. It decides what to say; the messages have the words.
import type { MazeError } from "../api/error.ts";
import type { Mode } from "../api/types.ts";
import type { State } from "../model/model.ts";
import {
  type CellView,
  type Feedback,
  focusedLane,
  type Known,
  type LaneView,
  type Outcome,
  type PathView,
  type QuizView,
  type StepView,
  storeOf,
  type View,
} from "../model/view.ts";
import { count, figure, place, priority } from "./format.ts";
import type { Messages } from "./messages/index.ts";

interface Narration {
  text: string;
  tone?: "good" | "bad";
}

/** More cells than this are counted rather than named. */
const MOST_NAMED = 3;

export function narrate(words: Messages, state: State, view: View): Narration {
  const lane = focusedLane(view);
  const error = state.refusal ?? state.problem;
  if (error) return { text: describeError(words, error), tone: "bad" };
  if (view.isSearching)
    return { text: words.searching(figure(view.lanes.reduce((sum, one) => sum + one.expanded, 0))) };
  if (!lane.outcome) return { text: describeFailure(words, lane), tone: "bad" };
  if (
    view.quiz &&
    (!view.quiz.isRevealed || (view.quiz.isFinished && view.now?.isLast && view.quiz.stepsDone > 0))
  ) {
    return narrateExercise(words, view.quiz, lane.outcome, view.mode);
  }
  if (view.now && !view.now.isLast) return { text: describeStep(words, view.now, lane.outcome) };
  return { text: describeResult(words, view, lane.outcome, lane.expanded) };
}

export function describeError(words: Messages, error: MazeError): string {
  return words.error(words.errors[error.code], error);
}

function describeFailure(words: Messages, { status, obstacle, refusal }: LaneView): string {
  if (status === "cancelled" || !refusal) return words.cancelled;
  return obstacle ? words.obstacles[obstacle] : words.error(words.errors.unsupported, refusal);
}

export function describeLength(words: Messages, { steps, cost }: PathView): string {
  return steps === cost ? words.steps(steps) : words.stepsAndCost(words.steps(steps), figure(cost));
}

function describeStep(words: Messages, now: StepView, outcome: Outcome): string {
  const { subject, rival, offered } = now;
  const [cell, store] = [place(subject?.cell), storeOf(outcome)];
  const tell = words.step;
  if (!subject) return tell.emptyPath;
  if (now.action === "begin")
    return outcome.isBidirectional ? tell.beginBothEnds : tell.begin(cell, words.stores[store]);
  if (now.action === "retreat") return tell.retreat(cell);
  if (now.action === "advance") {
    if (now.isGoal) return tell.advanceToGoal(cell, now.pathsFound);
    return now.bound === undefined
      ? tell.advance(cell)
      : tell.advanceWithin(cell, priority(subject), figure(now.bound));
  }
  const name = (cells: Known[]) =>
    cells.length > MOST_NAMED ? words.cells(cells.length) : words.list(cells.map((one) => place(one.cell)));
  const [added, improved] = (["added", "improved"] as const).map((news) =>
    offered.filter((one) => one.news === news),
  );
  const distance = store === "queue" && added?.length ? words.steps(subject.g + 1) : undefined;
  const deeds = [
    added?.length ? tell.added(name(added), distance) : [],
    improved?.length ? tell.improved(name(improved)) : [],
  ].flat();
  const why = tell.reasons[now.reason](priority(subject), place(rival?.cell));
  return tell.take({ cell, why, deeds, isGoal: now.isGoal, isBackward: now.isBackward });
}

function describeResult(words: Messages, view: View, outcome: Outcome, expanded: number): string {
  const { first, closest, cheapest, total, pathCount } = outcome;
  const tell = words.result;
  const sentences: string[] = [];
  if (!first) {
    sentences.push(tell.none(view.exitsOnBorder));
    if (closest) sentences.push(tell.closest(place(closest.goal), describeLength(words, closest)));
    return words.sentences(sentences);
  }
  const [goal, length] = [place(first.goal), describeLength(words, first)];
  const many = total === undefined ? words.moreThan(figure(pathCount)) : count(total);
  if (view.mode === "shortest") sentences.push(tell.reached(goal, length, words.cells(expanded)));
  if (view.mode === "all-exits")
    sentences.push(tell.exits({ many, goal, length, onBorder: view.exitsOnBorder }));
  if (view.mode === "all-shortest")
    sentences.push(tell.ties(many, first.steps === first.cost ? length : words.cost(figure(first.cost))));
  if (view.mode === "all-paths") sentences.push(tell.everyPath(many));
  if (outcome.isTruncated) sentences.push(tell.listed(figure(pathCount)));
  if (cheapest !== undefined && cheapest < first.cost) sentences.push(tell.beaten(figure(cheapest)));
  if (outcome.isCutShort) sentences.push(tell.cutShort(figure(view.stepCount)));
  return words.sentences(sentences);
}

function narrateExercise(words: Messages, quiz: QuizView, outcome: Outcome, mode: Mode): Narration {
  const { feedback } = quiz;
  const store = storeOf(outcome);
  const algorithm = words.algorithms[outcome.method];
  const task = store === "path" && quiz.exercise === "next-cell" ? "next-move" : quiz.exercise;
  if (!feedback) return { text: words.tasks[task](algorithm, words.stores[store]) };
  const sentences = [describeVerdict(words, feedback, outcome, mode)];
  for (const [cause, setting] of feedback.causes) sentences.push(words.causes[cause](setting));
  if (feedback.isCorrect && quiz.exercise === "next-cell") {
    sentences.push(quiz.isFinished ? words.score(quiz.rightFirstTime, quiz.stepsDone) : words.whichNext);
  }
  return { text: words.sentences(sentences), tone: feedback.isCorrect ? "good" : "bad" };
}

function describeVerdict(words: Messages, feedback: Feedback, outcome: Outcome, mode: Mode): string {
  const { verdict, subject, contest, at } = feedback;
  const [cell, before, expected] = [place(feedback.cell), place(feedback.before), place(feedback.expected)];
  const [given = "", right = ""] = feedback.figures?.map(figure) ?? [];
  const store = words.stores[storeOf(outcome)];
  if (verdict === "right")
    return words.right[subject === "path" && mode === "all-exits" ? "pathToItsGoal" : subject](cell);
  if (verdict !== "later")
    return words.verdicts[verdict]({ cell, before, expected, at, given, right, store });
  const [guess, first, reason] = contest as NonNullable<Feedback["contest"]>;
  return words.later(
    cell,
    store,
    words.outranked[reason](place(first.cell), priority(first), priority(guess)),
  );
}

/** A cell in a few words, for the inspector and for a screen reader. */
export function describeCell(
  words: Messages,
  { cell, state, isStart, isGoal, cost, known, parent }: CellView,
): string {
  const values = (["g", "h", "f"] as const).flatMap((name) => {
    const value = known?.[name];
    return value === undefined ? [] : `${name} = ${figure(value)}`;
  });
  return words.cell(place(cell), [
    ...(isStart ? [words.states.start] : []),
    ...(isGoal ? [words.states.goal] : []),
    words.states[state],
    ...(cost > 1 && state !== "wall" ? [words.cost(figure(cost))] : []),
    ...values,
    ...(parent ? [words.reachedFrom(place(parent))] : []),
  ]);
}
