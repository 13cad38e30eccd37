// A first visit: the opening search plays once, and a line says what to try.
import { LAST_STEP } from "../model/view.ts";
import { pageMessages } from "./messages/index.ts";
import { recall, remember } from "./storage.ts";
import { mainElement, mainModel } from "./workbench.ts";

/** Leaving counts too, or the next visit would open halfway through the search. */
const INTERRUPTIONS = [
  "pointerdown",
  "click",
  "keydown",
  "wheel",
  "paste",
  "drop",
  "beforeprint",
  "beforeunload",
];
const PLAYBACK_KEYS = ["p", ",", "."];

const invitation = Object.assign(document.createElement("p"), { className: "invitation" });

export function translateInvitation(): void {
  invitation.textContent = pageMessages().invitation(matchMedia("(pointer: coarse)").matches);
}

/** The line stays while the opening maze does, so that the board never moves between two clicks. */
function invite(): void {
  const model = mainModel();
  translateInvitation();
  mainElement().before(invitation);
  for (const type of INTERRUPTIONS)
    addEventListener(type, () => invitation.classList.add("seen"), {
      capture: true,
      passive: true,
      once: true,
    });
  const unsubscribe = model.subscribe((news) => {
    if (news !== "loaded" && model.board?.replacements() === 0 && model.canEdit) return;
    invitation.remove();
    unsubscribe();
  });
}

/** Someone who reaches for Pause or a step means to stop at what they see. */
const isForPlayback = (event: Event) =>
  event instanceof KeyboardEvent
    ? PLAYBACK_KEYS.includes(event.key.toLowerCase())
    : event.composedPath().some((node) => node instanceof Element && node.matches(".transport"));

function playOnce(): void {
  const model = mainModel();
  const listening = new AbortController();
  const unsubscribe = model.subscribe(() => model.view?.isPlaying || listening.abort());
  listening.signal.addEventListener("abort", unsubscribe);
  const giveWay = (event: Event) => {
    listening.abort();
    if (isForPlayback(event)) return;
    model.act((board) => {
      board.pause();
      board.seek(LAST_STEP);
    });
  };
  // Captured, so that the input then acts on the finished search.
  for (const type of INTERRUPTIONS)
    addEventListener(type, giveWay, { capture: true, passive: true, signal: listening.signal });
  model.act((board) => board.play());
}

/** To be called when the page shows its opening maze, and neither a link nor earlier work. */
export async function welcome(): Promise<void> {
  if (recall("visited") || !mainModel().board) return;
  remember("visited", "true");
  invite();
  const { revision } = mainModel();
  await mainModel().solved();
  if (revision === mainModel().revision && !matchMedia("(prefers-reduced-motion: reduce)").matches)
    playOnce();
}
