// An exercise's controls. Its question and its feedback are the sentence.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { QuizView } from "../../model/view.ts";
import type { Context } from "./context.ts";
import { textButton } from "./controls.ts";

export function exerciseBar({ state, words: { exercise: words, steps }, commands }: Context, quiz: QuizView) {
  const { exercise, isRevealed, isFinished, mistakes } = quiz;
  const type = ({ target }: Event) => commands.typeAnswer((target as HTMLTextAreaElement).value);
  const check = exercise === "check" ? commands.checkAnswer : commands.checkRoute;
  const isOpen = !isRevealed && (exercise === "check" || !isFinished);
  // One button that changes its job, so that the focus stays on it.
  const revealOrRestart = isRevealed ? commands.restart : commands.reveal;
  const progress = exercise === "draw-path" ? [steps(quiz.moves)] : [];
  return html`<div class="exercise" role="group" aria-label=${words.title}>
    ${
      exercise === "check"
        ? html`<textarea class="answer" rows="3" aria-label=${words.answer} placeholder=${words.example}
            spellcheck="false" autocapitalize="off" autocorrect="off" ?readonly=${isRevealed}
            .value=${live(state.inputs.answer)} @input=${type}></textarea>`
        : nothing
    }
    ${isOpen && exercise !== "next-cell" ? textButton(words.check, check, "primary") : nothing}
    ${isOpen && exercise === "draw-path" ? textButton(words.noRoute, commands.claimNoRoute) : nothing}
    ${textButton(isRevealed ? words.restart : words.reveal, revealOrRestart)}
    ${!isRevealed && quiz.answers + quiz.moves > 0 ? textButton(words.restart, commands.restart) : nothing}
    <span class="tally">${[...progress, ...(mistakes > 0 ? [words.mistakes(mistakes)] : [])].join(" · ")}</span>
  </div>`;
}
