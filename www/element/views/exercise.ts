// An exercise's controls. Its question and its feedback are the sentence.
import { html, nothing } from "lit-html";
import type { QuizView } from "../view.ts";
import type { Widget } from "../widget.ts";
import { textButton } from "./controls.ts";

export function exerciseBar(widget: Widget, quiz: QuizView) {
  const words = widget.words.exercise;
  const { exercise, isRevealed, isFinished, mistakes } = quiz;
  const answer = () => widget.root.querySelector<HTMLTextAreaElement>(".answer")?.value ?? "";
  const check = () =>
    widget.act((board) => (exercise === "check" ? board.check(answer()) : board.judgeRoute()));
  const isOpen = !isRevealed && (exercise === "check" || !isFinished);
  // One button that changes its job, so that the focus stays on it.
  const revealOrRestart = () => widget.act((board) => (isRevealed ? board.restart() : board.reveal()));
  const progress = exercise === "draw-path" ? [widget.words.steps(quiz.moves)] : [];
  return html`<div class="exercise" role="group" aria-label=${words.title}>
    ${
      exercise === "check"
        ? html`<textarea class="answer" rows="3" aria-label=${words.answer} placeholder=${words.example}
            spellcheck="false" autocapitalize="off" autocorrect="off" ?readonly=${isRevealed}></textarea>`
        : nothing
    }
    ${isOpen && exercise !== "next-cell" ? textButton(words.check, check, "primary") : nothing}
    ${isOpen && exercise === "draw-path" ? textButton(words.noRoute, () => widget.act((board) => board.check("-1"))) : nothing}
    ${textButton(isRevealed ? words.restart : words.reveal, revealOrRestart)}
    ${!isRevealed && quiz.answers + quiz.moves > 0 ? textButton(words.restart, () => widget.act((board) => board.restart())) : nothing}
    <span class="tally">${[...progress, ...(mistakes > 0 ? [words.mistakes(mistakes)] : [])].join(" · ")}</span>
  </div>`;
}
