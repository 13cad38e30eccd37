// The one sentence under the board. It decides what to say; the messages have the words.
import type { MazeError } from "../api/error.ts";
import { isQuestionOpen, revealedAnswer } from "../model/lecture.ts";
import type { State } from "../model/model.ts";
import {
  type CellView,
  type Feedback,
  focusedLane,
  type LaneView,
  type Method,
  type Outcome,
  type PathView,
  type QuizView,
  type View,
} from "../model/view.ts";
import { describeMarked } from "../teach/words/marking.ts";
import { count, figure, priority } from "./format.ts";
import type { Messages } from "./messages/index.ts";
import { describeStep } from "./step-narration.ts";

interface Narration {
  text: string;
  tone?: "good" | "bad";
}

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
    return narrateExercise(words, view.quiz, lane.outcome.method, view.graph !== undefined);
  }
  if (isQuestionOpen(state)) return { text: askTheRoom(words, view, lane.outcome.method) };
  const text =
    view.now && !view.now.isLast
      ? describeStep(words, view.now, lane.outcome.method, view.goalCount)
      : describeResult(words, view, lane.outcome, lane.expanded);
  const { guess, isRight } = revealedAnswer(state) ?? {};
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

export function describeFailure(words: Messages, { failure }: LaneView): string {
  if (!failure) return words.cancelled;
  const { obstacle, code, said } = failure;
  return obstacle ? words.obstacles[obstacle] : words.error(words.errors[code], said);
}

export function describeLength(words: Messages, { steps, cost }: PathView): string {
  return steps === cost ? words.steps(steps) : words.stepsAndCost(words.steps(steps), figure(cost));
}

function describeResult(words: Messages, view: View, outcome: Outcome, expanded: number): string {
  const { first, closest, detour, pathCount } = outcome;
  const tell = words.result;
  const sentences = first
    ? [describeFinds(words, view, outcome, first, expanded)]
    : describeNone(words, view, outcome, expanded);
  if (first && outcome.countsGoal !== undefined)
    sentences.push(words.conventions.goalCounted(outcome.countsGoal));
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

function describeNone(
  words: Messages,
  view: View,
  { isStopped, method }: Outcome,
  expanded: number,
): string[] {
  const tell = words.conventions;
  const { repeats, depthLimit } = method.rules;
  if (isStopped) {
    const why = repeats === "path" || repeats === "tree" ? repeats : "other";
    return [tell.stopped(words.cells(expanded)), tell.whyStopped[why]];
  }
  return [
    depthLimit === undefined ? words.result.none(view.exitsOnBorder) : tell.noneWithin(figure(depthLimit)),
  ];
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
      return tell.reached(goal, length, words.cells(expanded), outcome.method.hasRepeats);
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

function narrateExercise(words: Messages, quiz: QuizView, method: Method, isGraph: boolean): Narration {
  const { feedback, exercise } = quiz;
  if (!feedback) {
    const isMove = exercise === "next-cell" && method.frontier === "path";
    const task = isMove ? "next-move" : exercise === "draw-path" && isGraph ? "click-path" : exercise;
    const [algorithm, store] = [words.algorithms[method.algorithm], words.stores[method.frontier]];
    return { text: words.exercise.tasks[task](algorithm, store, words.node) };
  }
  const { verdict, isCorrect } = feedback;
  const tone = isCorrect ? "good" : verdict?.cause === "unreadable" ? undefined : "bad";
  if (verdict) return { text: describeMarked(verdict, words.language), tone };
  const next = quiz.isFinished ? words.score(quiz.rightFirstTime, quiz.stepsDone) : words.whichNext;
  return {
    text: words.sentences([describeGuess(words, feedback, method), ...(isCorrect ? [next] : [])]),
    tone,
  };
}

function describeGuess(words: Messages, feedback: Feedback, method: Method): string {
  const { mistake, contest, takenAt } = feedback;
  const [cell, store] = [words.place(feedback.cell), words.stores[method.frontier]];
  if (!mistake) return words.exercise.right(cell);
  if (mistake !== "later") return words.exercise.misses[mistake]({ place: cell, takenAt, store });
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
