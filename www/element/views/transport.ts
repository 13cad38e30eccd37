import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { View } from "../../model/view.ts";
import { figure } from "../format.ts";
import type { Context } from "./context.ts";
import { iconButton, select } from "./controls.ts";

const SPEEDS = [1, 2, 5, 10, 30, 100, 1000, 10_000, 100_000];

export function transport({ state, words, commands }: Context, { step, stepCount, isPlaying }: View) {
  const { controls } = words;
  const goTo = (target: number) => () => commands.seek(target);
  const speed = state.settingOrDefault("speed");
  const speeds = [...new Set([...SPEEDS, Number(speed) || 1])].sort((one, other) => one - other);
  const options = speeds.map((one): [string, string] => [String(one), words.perSecond(figure(one))]);
  const [now, total] = [figure(step), figure(stepCount)];
  // How long the search takes is part of its outcome.
  const counter = state.inputs.isPresenting ? words.lecture.step(now) : `${now} / ${total}`;
  const playing = isPlaying ? "pause" : "play";
  return html`<div class="transport">
    <div class="cluster">
      ${iconButton("first", controls.first, goTo(0), step > 0)}
      ${iconButton("back", controls.back, goTo(step - 1), step > 0)}
      ${iconButton(playing, controls[playing], commands.togglePlaying, stepCount > 0 || isPlaying)}
      ${iconButton("forward", controls.forward, goTo(step + 1), step < stepCount)}
      ${iconButton("last", controls.last, goTo(stepCount), step < stepCount)}
    </div>
    <div class="scrubber">
      <input type="range" aria-label=${controls.step} min="0" max=${stepCount} .value=${live(String(step))}
        ?disabled=${stepCount === 0} .style=${`--done: ${(100 * step) / (stepCount || 1)}%`}
        @input=${({ target }: Event) => commands.seek((target as HTMLInputElement).valueAsNumber)} />
      <span class="counter" .style=${`min-width: ${2 * total.length + 2}ch`}>${counter}</span>
    </div>
    ${select(controls.speed, [["auto", controls.autoSpeed], ...options], String(Number(speed) || "auto"), (chosen) => commands.prefer("speed", chosen))}
  </div>`;
}
