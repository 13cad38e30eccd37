// An example's picture is its own finished search, drawn when its menu first opens and again in another theme.
import { parseSvg } from "../../element/canvas/surfaces.ts";
import type { Model } from "../../model/model.ts";
import { LAST_STEP } from "../../model/view.ts";
import { mainModel, mainWidget, nextTask } from "../workbench.ts";

const frames = new Map<string, HTMLElement>();

/** The place for a scene's picture, which is empty until it is drawn. */
export function thumbnail(scene: string): HTMLElement {
  const frame =
    frames.get(scene) ??
    Object.assign(document.createElement("span"), { className: "thumbnail", ariaHidden: "true" });
  frames.set(scene, frame);
  return frame;
}

async function draw(copy: Model, colors: Uint32Array): Promise<string> {
  const last = copy.view?.lanes.at(-1);
  // Two graphs side by side would be too small to make out.
  if (copy.view?.graph && last) copy.choose({ compare: "", algorithm: last.algorithm });
  await copy.solved();
  return copy.toSVG({ colors, titles: [] }, "");
}

export async function drawThumbnails(scenes: string[]): Promise<void> {
  if (!mainModel().board) return;
  const { colors } = mainWidget().stage.figureLook();
  for (const scene of scenes) {
    const frame = thumbnail(scene);
    if (frame.dataset.colors === colors.join()) continue;
    frame.dataset.colors = colors.join();
    const svg = await mainModel().withCopy(
      scene,
      (board) => board.seek(LAST_STEP),
      (copy) => draw(copy, colors),
    );
    frame.replaceChildren(parseSvg(svg));
    await nextTask();
  }
}
