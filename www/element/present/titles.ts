// What stands above each board of a comparison.
import type { State } from "../../model/model.ts";
import { figure } from "../format.ts";
import type { Messages } from "../messages/index.ts";

/** A lecture has no room for the table of figures, so each search shows its own once it is over. */
export function paneTitles(words: Messages, { view, inputs }: State): string[] {
  if (view?.quiz?.replay) return words.exercise.panes;
  return (view?.lanes ?? []).map(({ algorithm, outcome, expanded }) => {
    const name = words.algorithms[algorithm];
    if (!view || !outcome || !inputs.isPresenting || view.step < outcome.stepCount) return name;
    return words.lecture.finished(name, figure(expanded), outcome.first && figure(outcome.first.cost));
  });
}
