// Presenting to a room: a search is shown from its beginning, and each choice can be put as a question first.
import type { Inputs } from "./inputs.ts";
import type { Model, State } from "./model.ts";
import { isSamePlace } from "./view.ts";

export const isAsking = ({ inputs, view }: State): boolean => inputs.isAsking === true && !view?.quiz;

/** The answer to the lecturer's question, while its step is the one on show. */
export function revealedAnswer(state: State): Inputs["revealed"] {
  const { revealed } = state.inputs;
  const isOnShow = revealed?.revision === state.revision && revealed?.step === state.view?.step;
  return isAsking(state) && isOnShow ? revealed : undefined;
}

/** Whether the room is being asked for the next choice. */
export const isQuestionOpen = (state: State): boolean =>
  isAsking(state) && !revealedAnswer(state) && state.view?.now?.isLast === false && !state.view.isPlaying;

/** A finished search would give its outcome away, so while presenting each new one waits at step 0. */
export function rewindWhilePresenting(model: Model): void {
  let rewound: number | undefined;
  model.subscribe((news) => {
    if (news !== "changed") return;
    const { view, inputs } = model;
    const revision = inputs.isPresenting ? model.revision : undefined;
    if (revision === rewound) return;
    rewound = revision;
    if (revision === undefined || !view || view.quiz || view.isPlaying) return;
    const isAtEnd = view.isSearching || view.step === view.stepCount;
    if (isAtEnd && model.setting("step") === undefined) model.apply((board) => board.seek(0));
  });
}

export function lectureCommands(model: Model) {
  const forgetGuess = () => model.act((board) => board.inspect(undefined));

  /** The room's guess is the place that was clicked while the question stood. */
  function revealNext(): void {
    const guess = model.view?.inspected;
    forgetGuess();
    model.seek((model.view?.step ?? 0) + 1);
    const { view, revision } = model;
    if (!view) return;
    const isRight = isSamePlace(guess, view.now?.subject?.cell);
    model.setInputs({ revealed: { revision, step: view.step, guess, isRight } });
  }

  function ask(isOn: boolean): void {
    forgetGuess();
    model.act((board) => board.pause());
    model.setInputs({ isAsking: isOn, revealed: undefined });
  }

  return {
    toggleAsking: () => model.inputs.isPresenting && ask(!model.inputs.isAsking),
    /** One click of a clicker: the next step or, while asking, a question and its answer in turn. */
    advance(): void {
      if (isQuestionOpen(model)) revealNext();
      else if (isAsking(model) && model.view?.now?.isLast === false) ask(true);
      else model.seek((model.view?.step ?? 0) + 1);
    },
    placeNotes: (areBeside: boolean) => model.setInputs({ areNotesBeside: areBeside }),
  };
}
