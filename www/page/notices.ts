// A line at the foot of the window for what just happened.
import { html, nothing, render } from "lit-html";
import type { MazeError } from "../api/error.ts";
import { iconButton, textButton } from "../element/views/controls.ts";
import { LinkError } from "./link.ts";
import { pageMessages } from "./messages/index.ts";
import { mainWidget, nextTask } from "./workbench.ts";

const BRIEF_MS = 2500;
const MOST_UNANNOUNCED = 250_000;

const bar = document.body.appendChild(Object.assign(document.createElement("aside"), { ariaLive: "polite" }));
let shown: unknown;
let fading: ReturnType<typeof setTimeout> | undefined;

function show(content: unknown): void {
  clearTimeout(fading);
  shown = content;
  render(content, bar);
}

export const dismiss = () => show(nothing);

/** Good news, which goes by itself. */
export function mention(text: string): void {
  show(html`<p class="notice">${text}</p>`);
  fading = setTimeout(dismiss, BRIEF_MS);
}

/** Stays until it is dismissed. Returns a function that takes it back, unless another notice has its place by then. */
export function warn(text: string, remedy?: [label: string, action: () => void]): () => void {
  const warning = html`<p class="notice" role="alert">
    <span>${text}</span>${remedy ? textButton(...remedy) : nothing}${iconButton("close", pageMessages().close, dismiss)}
  </p>`;
  show(warning);
  return () => shown === warning && dismiss();
}

/** Whether a job of this many cells or characters takes long enough to notice. */
export const isSlow = (size: number) => size > MOST_UNANNOUNCED;

/**
 * Runs a job that holds the thread for as long as its `size`, in cells or characters, demands. A large one first
 * says that it is working.
 */
export async function whileBusy<T>(size: number, job: () => T | Promise<T>): Promise<T> {
  if (!isSlow(size)) return job();
  const sign = Object.assign(document.createElement("p"), {
    className: "notice busy",
    role: "status",
    textContent: pageMessages().working,
  });
  // A modal dialog covers everything outside it.
  (document.querySelector("dialog[open]") ?? document.body).append(sign);
  try {
    await new Promise(requestAnimationFrame);
    await nextTask();
    return await job();
  } finally {
    sign.remove();
  }
}

export function explain(error: unknown): string {
  if (error instanceof LinkError) return pageMessages().links[error.fault];
  const { words } = mainWidget();
  const said = error as MazeError;
  return said.code in words.errors ? words.error(words.errors[said.code], said) : said.message;
}
