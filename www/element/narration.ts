// The one sentence under the board. It decides what to say; the messages have the words.
import type { MazeError } from "../api/error.ts";
import type { State } from "../model/model.ts";
import {
  type CellView,
  type Feedback,
  focusedLane,
  type Known,
  type LaneView,
  type Method,
  type Mode,
  type Outcome,
  type PathView,
  type QuizView,
  type StepView,
  type View,
} from "../model/view.ts";
import { count, figure, priority } from "./format.ts";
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
  if (view.graph?.nodeCount === 0) return { text: words.graph.empty };
  if (view.isSearching)
    return { text: words.searching(view.lanes.reduce((sum, one) => sum + one.expanded, 0)) };
  if (!lane.outcome) return { text: describeFailure(words, lane), tone: "bad" };
  if (
    view.quiz &&
    (!view.quiz.isRevealed || (view.quiz.isFinished && view.now?.isLast && view.quiz.stepsDone > 0))
  ) {
    return narrateExercise(words, view.quiz, lane.outcome.method, view.mode);
  }
  if (state.isQuestionOpen) return { text: askTheRoom(words, view, lane.outcome.method) };
  const text =
    view.now && !view.now.isLast
      ? describeStep(words, view.now, lane.outcome.method, view.goalCount)
      : describeResult(words, view, lane.outcome, lane.expanded);
  const { guess, isRight } = state.revealed ?? {};
  if (!guess) return { text };
  const verdict = isRight ? words.lecture.right : words.lecture.wrong(words.place(guess));
  return { text: words.sentences([verdict, text]), tone: isRight ? "good" : "bad" };
}

function askTheRoom(words: Messages, { inspected }: View, { algorithm, frontier }: Method): string {
  const { question, questionOfMove, guess } = words.lecture;
  const name = words.algorithms[algorithm];
  const asked = frontier === "path" ? questionOfMove(name) : question(name, words.stores[frontier]);
  return inspected ? words.sentences([asked, guess(words.place(inspected))]) : asked;
}

export function describeError(words: Messages, error: MazeError): string {
  return words.error(words.errors[error.code], error);
}

function describeFailure(words: Messages, { failure }: LaneView): string {
  if (!failure) return words.cancelled;
  const { obstacle, code, said } = failure;
  return obstacle ? words.obstacles[obstacle] : words.error(words.errors[code], said);
}

export function describeLength(words: Messages, { steps, cost }: PathView): string {
  return steps === cost ? words.steps(steps) : words.stepsAndCost(words.steps(steps), figure(cost));
}

function describeStep(words: Messages, now: StepView, method: Method, goalCount: number): string {
  const { subject, rival } = now;
  const cell = words.place(subject?.cell);
  const tell = words.step;
  if (!subject) return tell.emptyPath;
  if (now.action === "begin")
    return method.isBidirectional
      ? tell.beginBothEnds(goalCount)
      : tell.begin(cell, words.stores[method.frontier]);
  if (now.action === "retreat") return tell.retreat(cell);
  if (now.action === "advance") {
    if (now.isGoal) return tell.advanceToGoal(cell, now.pathsFound);
    if (now.bound !== undefined) return tell.advanceWithin(cell, priority(subject), figure(now.bound));
    return subject.g === 0 ? tell.advanceToStart(cell) : tell.advance(cell);
  }
  const why =
    now.reason === "alone" && method.isBidirectional
      ? tell.aloneOnItsSide
      : tell.reasons[now.reason](priority(subject), words.place(rival?.cell));
  const distance = method.frontier === "queue" ? words.steps(subject.g + 1) : undefined;
  const deeds = now.isExpanded ? describeOffers(words, now.offered, distance) : undefined;
  return tell.take({ cell, why, deeds, isGoal: now.isGoal, isBackward: now.isBackward });
}

function describeOffers(words: Messages, offered: Known[], distance?: string): string[] {
  return (["added", "improved", "moved"] as const).flatMap((news) => {
    const cells = offered.filter((one) => one.news === news).map((one) => words.place(one.cell));
    if (cells.length === 0) return [];
    const names = cells.length > MOST_NAMED ? words.cells(cells.length) : words.list(cells);
    return news === "added" ? words.step.added(names, distance) : words.step[news](names);
  });
}

function describeResult(words: Messages, view: View, outcome: Outcome, expanded: number): string {
  const { first, closest, detour, pathCount } = outcome;
  const tell = words.result;
  const sentences = [
    first ? describeFinds(words, view, outcome, first, expanded) : tell.none(view.exitsOnBorder),
  ];
  if (view.graph?.undrawn && first?.nodes && pathCount === 1)
    sentences.push(words.graph.route(first.nodes.join("–")));
  if (closest) sentences.push(tell.closest(words.place(closest.goal), describeLength(words, closest)));
  if (outcome.isTruncated) sentences.push(tell.listed(pathCount));
  if (detour) {
    const { path, cheapest } = detour;
    const isAlone = view.mode === "shortest" || outcome.total === "1";
    sentences.push(
      isAlone
        ? tell.beaten(figure(cheapest))
        : tell.beatenTo(words.place(path.goal), figure(cheapest), figure(path.cost)),
    );
  }
  if (outcome.isCutShort) sentences.push(tell.cutShort(figure(view.stepCount)));
  return words.sentences(sentences);
}

function describeFinds(
  words: Messages,
  view: View,
  outcome: Outcome,
  first: PathView,
  expanded: number,
): string {
  const tell = words.result;
  const [goal, length] = [words.place(first.goal), describeLength(words, first)];
  const known = outcome.total ?? String(outcome.pathCount);
  const many = { digits: count(known), isOne: known === "1", isExceeded: outcome.total === undefined };
  switch (view.mode) {
    case "shortest":
      return tell.reached(goal, length, words.cells(expanded), outcome.method.frontier === "path");
    case "all-exits":
      return tell.exits({ many, goal, length, onBorder: view.exitsOnBorder });
    case "all-shortest":
      return tell.ties(
        many,
        outcome.areTiesAsLong && first.steps === first.cost ? length : words.cost(figure(first.cost)),
      );
    case "all-paths":
      return tell.everyPath(many);
  }
}

function narrateExercise(words: Messages, quiz: QuizView, method: Method, mode: Mode): Narration {
  const { feedback } = quiz;
  const store = method.frontier;
  const algorithm = words.algorithms[method.algorithm];
  const task = store === "path" && quiz.exercise === "next-cell" ? "next-move" : quiz.exercise;
  if (!feedback) return { text: words.tasks[task](algorithm, words.stores[store]) };
  const sentences = [describeVerdict(words, feedback, method, mode)];
  for (const [cause, setting] of feedback.causes) sentences.push(words.causes[cause](setting));
  if (feedback.isCorrect && quiz.exercise === "next-cell") {
    sentences.push(quiz.isFinished ? words.score(quiz.rightFirstTime, quiz.stepsDone) : words.whichNext);
  }
  return { text: words.sentences(sentences), tone: feedback.isCorrect ? "good" : "bad" };
}

function describeVerdict(words: Messages, feedback: Feedback, method: Method, mode: Mode): string {
  const { mistake, subject = "cell", contest, at } = feedback;
  const [cell, before, expected] = [
    words.place(feedback.cell),
    words.place(feedback.before),
    words.place(feedback.expected),
  ];
  const [given = "", right = ""] = feedback.figures?.map(figure) ?? [];
  const store = words.stores[method.frontier];
  if (!mistake)
    return words.right[subject === "path" && mode === "all-exits" ? "pathToItsGoal" : subject](cell);
  if (mistake !== "later")
    return words.verdicts[mistake]({ cell, before, expected, at, given, right, store });
  const [guess, first, reason] = contest as NonNullable<Feedback["contest"]>;
  return words.later(
    cell,
    store,
    words.outranked[reason](words.place(first.cell), priority(first), priority(guess)),
  );
}

/** A cell in a few words, for the inspector and for a screen reader. */
export function describeCell(
  words: Messages,
  { cell, state, isStart, isGoal, cost, walls, known, parent }: CellView,
): string {
  const values = (["g", "h", "f"] as const).flatMap((name) => {
    const value = known?.[name];
    return value === undefined ? [] : `${name} = ${figure(value)}`;
  });
  return words.cell(words.place(cell), [
    ...(isStart ? [words.states.start] : []),
    ...(isGoal ? [words.states.goal] : []),
    words.states[state],
    ...(cost > 1 && state !== "wall" ? [words.cost(figure(cost))] : []),
    ...(walls.length > 0
      ? [words.look.walledOn(words.list(walls.map((side) => words.look.sides[side] ?? side)))]
      : []),
    ...values,
    ...(parent !== undefined ? [words.reachedFrom(words.place(parent))] : []),
  ]);
}
