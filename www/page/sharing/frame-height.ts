// How tall an iframe must be. A frame cannot size itself, so the scene is laid out here as embed.html would.
import { INTERNALS } from "../../element/internals.ts";
import type { OwnElement } from "../workbench.ts";

/** A learning platform's column of text, in CSS pixels. Panels go under the board, so a wider one needs less. */
const COLUMN = 700;
/** A frame's border and the padding in embed.css. */
const [SPARE_ACROSS, SPARE_DOWN] = [28, 20];
/** For a reader whose font or language takes a line or two more. */
const SLACK = 48;

export async function frameHeight(scene: string): Promise<number> {
  const copy = document.createElement("maze-walk") as OwnElement;
  copy.style.cssText = `position: fixed; visibility: hidden; width: ${COLUMN - SPARE_ACROSS}px; font: 16px system-ui, sans-serif`;
  copy.value = scene;
  const widget = copy[INTERNALS];
  // The board would otherwise shrink to suit this window.
  widget.stage.element.style.setProperty("--room", "100000px");
  const height = () => {
    widget.restyle();
    widget.render();
    return copy.offsetHeight;
  };
  document.body.append(copy);
  try {
    await widget.model.solved();
    const asked = height();
    // An exercise holds some panels back until its answer is shown.
    widget.model.apply((board) => board.reveal());
    return Math.ceil((Math.max(asked, height()) + SPARE_DOWN + SLACK) / 10) * 10;
  } finally {
    copy.remove();
  }
}
