// Present: the widget's lecture layout, alone on the screen.
import { nothing, render } from "lit-html";
import { iconButton } from "../element/views/controls.ts";
import { pageMessages } from "./messages/index.ts";
import { mainElement, mainWidget } from "./workbench.ts";

const wayOut = Object.assign(document.createElement("div"), { className: "way-out" });

const isPresenting = () => mainElement().hasAttribute("present");

export function present(): void {
  mainElement().setAttribute("present", "");
  render(iconButton("close", pageMessages().stopPresenting, stopPresenting), wayOut);
  mainElement().after(wayOut);
  mainWidget().stage.element.focus();
  // An iPhone has no full screen, and a frame may forbid it. The window is filled either way.
  if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
}

function stopPresenting(): void {
  if (!isPresenting()) return;
  mainElement().removeAttribute("present");
  render(nothing, wayOut);
  mainWidget().stage.element.focus();
  if (document.fullscreenElement) document.exitFullscreen();
}

export function listenForEndOfPresenting(): void {
  // In full screen the browser keeps Escape for itself.
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || stopPresenting());
  const onKey = (event: KeyboardEvent) => {
    const isInDialog = event.composedPath().some((node) => node instanceof HTMLDialogElement);
    if (event.key === "Escape" && !isInDialog) stopPresenting();
  };
  // The widget lets no key bubble out.
  document.addEventListener("keydown", onKey, { capture: true });
}
