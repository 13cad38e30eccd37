// The current step as SVG or PNG, and the whole run as a GIF.
import { GIFEncoder } from "gifenc/dist/gifenc.esm.js";
import { html } from "lit-html";
import type { BoardHandle } from "#wasm";
import { newContext } from "../../element/canvas/surfaces.ts";
import type { Look } from "../../model/look.ts";
import type { Model } from "../../model/model.ts";
import { openDialog } from "../dialog.ts";
import { pageMessages } from "../messages/index.ts";
import { download } from "../sharing/handover.ts";
import { mainElement, mainModel, mainWidget, nextTask } from "../workbench.ts";
import { figureOptions } from "./options.ts";
import { toIndexed } from "./palette.ts";

const PNG_PIXEL_RATIO = 3;
/** A longer run shows evenly spaced steps. */
const MOST_FRAMES = 100;
const GIF_MS = { run: 6000, shortestFrame: 50, longestFrame: 250, lastFrame: 2000 };

/** It is for handouts, so it is light whatever the theme. */
export function saveSvg(): void {
  const [widget, model] = [mainWidget(), mainModel()];
  const look = { ...widget.paperLook(model), ...widget.annotations(model, figureOptions()) };
  download("svg", model.toSVG(look, widget.title), "image/svg+xml");
}

export function savePng(): void {
  const [widget, model] = [mainWidget(), mainModel()];
  if (!model.board) throw model.problem;
  const context = newContext();
  widget.stage.paintFigure(model.board, context, PNG_PIXEL_RATIO, widget.annotations(model, figureOptions()));
  context.canvas.toBlob((png) => png && download("png", png, "image/png"));
}

/** Every frame is the same size, so the caption is about the whole run. */
function runAnnotations(run: Model): Partial<Look> {
  const [widget, { legend, caption }] = [mainWidget(), figureOptions()];
  const { titles } = widget.paperLook(run);
  return {
    titles,
    ...widget.annotations(run, {
      legend,
      caption: caption && (run.setting("label") ?? widget.words.list(titles)),
    }),
  };
}

/** Closing the dialog cancels it. */
export async function saveGif(): Promise<void> {
  const { making } = pageMessages().share;
  const dialog = openDialog(making, "narrow");
  const showProgress = (share: number) =>
    dialog.update(html`<progress aria-label=${making} value=${share}></progress>`);
  const context = newContext({ willReadFrequently: true });
  const gif = GIFEncoder();
  showProgress(0);
  try {
    await mainModel().withCopy(
      mainElement().value,
      (board) => board.choose(["exercise", ""]),
      async (copy, { stepCount }) => {
        const annotations = runAnnotations(copy);
        const last = Math.min(stepCount, MOST_FRAMES);
        const pace = Math.max(GIF_MS.shortestFrame, Math.min(GIF_MS.longestFrame, GIF_MS.run / last));
        for (let frame = 0; frame <= last && dialog.element.open; frame++) {
          copy.seek(frame === last ? stepCount : Math.floor((frame * stepCount) / last));
          mainWidget().stage.paintFigure(copy.board as BoardHandle, context, 1, annotations);
          const { data, width, height } = context.getImageData(
            0,
            0,
            context.canvas.width,
            context.canvas.height,
          );
          const { indices, palette } = toIndexed(data);
          gif.writeFrame(indices, width, height, {
            palette,
            delay: frame === last ? GIF_MS.lastFrame : pace,
          });
          showProgress(frame / (last || 1));
          await nextTask();
        }
      },
    );
    gif.finish();
    if (dialog.element.open) download("gif", gif.bytes(), "image/gif");
  } finally {
    dialog.element.close();
  }
}
