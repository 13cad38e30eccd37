// An exercise's controls. Its question and its feedback are the sentence.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { ReplayView } from "#rust/ReplayView.ts";
import type { QuizView, View } from "../../../model/view.ts";
import { figure } from "../../format.ts";
import type { Context } from "../context.ts";
import { select, textButton } from "../controls.ts";

export function exerciseBar(context: Context, quiz: QuizView) {
  const { state, commands } = context;
  const { exercise: words, steps } = context.words;
  const { exercise, isRevealed, isFinished, mistakes } = quiz;
  if (quiz.isDisplay) return nothing;
  const check = exercise === "check" ? commands.checkAnswer : commands.checkRoute;
  const isOpen = !isRevealed && (exercise === "check" || !isFinished);
  // One button that changes its job, so that the focus stays on it.
  const revealOrRestart = isRevealed ? commands.restart : commands.reveal;
  const progress = exercise === "draw-path" ? [steps(quiz.moves)] : [];
  const kinds = Object.entries(words.kinds);
  return html`<div class="exercise" role="group" aria-label=${words.title}>
    ${quiz.replay ? replayBar(context, quiz.replay) : nothing}
    ${exercise === "check" ? answerBox(context, isRevealed) : nothing}
    ${isOpen && exercise !== "next-cell" ? textButton(words.check, check, "primary") : nothing}
    ${isOpen && exercise === "check" ? select(words.kind, kinds, state.inputs.answerKind ?? "either", commands.pickAnswerKind) : nothing}
    ${isOpen && exercise === "draw-path" ? textButton(words.noRoute, commands.claimNoRoute) : nothing}
    ${textButton(isRevealed ? words.restart : words.reveal, revealOrRestart)}
    ${!isRevealed && quiz.answers + quiz.moves > 0 ? textButton(words.restart, commands.restart) : nothing}
    <span class="tally">${[...progress, ...(mistakes > 0 ? [words.mistakes(mistakes)] : [])].join(" · ")}</span>
  </div>`;
}

function answerBox({ state, words: { exercise: words }, commands }: Context, isRevealed: boolean) {
  const type = ({ target }: Event) => commands.typeAnswer((target as HTMLTextAreaElement).value);
  return html`<textarea class="answer" rows="3" aria-label=${words.answer}
    placeholder=${words.example(state.view?.graph !== undefined)}
    spellcheck="false" autocapitalize="off" autocorrect="off" ?readonly=${isRevealed}
    .value=${live(state.inputs.answer)} @input=${type}></textarea>`;
}

function replayBar(
  { state, words, commands }: Context,
  { step, stepCount, frontier, frontierSize }: ReplayView,
) {
  const seek = ({ target }: Event) => commands.seekReplay((target as HTMLInputElement).valueAsNumber);
  const store = words.stores[(state.view as View).lanes[0].outcome?.method.frontier ?? "queue"];
  const names = [...frontier.map(words.place), ...(frontierSize > frontier.length ? ["…"] : [])];
  // It keeps its room at every step, so that nothing below it moves while the replay runs.
  const waiting = html`<p class="waiting-then" .style=${step < stepCount ? "visibility: hidden" : ""}>
    ${words.exercise.waiting(store)} <b>${names.join(", ")}</b></p>`;
  return html`<div class="replay">
    ${frontier.length > 0 ? waiting : nothing}
    <div class="scrubber">
      <input type="range" aria-label=${words.exercise.replayStep} min="1" max=${stepCount} .value=${live(String(step))}
        .style=${`--done: ${(100 * (step - 1)) / (stepCount - 1 || 1)}%`} @input=${seek} />
      <span class="counter">${figure(step)} / ${figure(stepCount)}</span>
    </div>
  </div>`;
}
