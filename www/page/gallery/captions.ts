// The captions that the page puts on examples and generated mazes. Each stays only for as long as it is sure to be
// true. A label that someone else wrote is theirs, and is never touched.
import { LANGUAGES } from "../messages/index.ts";
import { labelOf, mazeOf, withoutKeys } from "../scene-text.ts";
import { mainModel } from "../workbench.ts";

/** They change how a search is shown, but not what it finds. */
const PRESENTATION = [
  "step",
  "speed",
  "exercise",
  "coordinates",
  "frontier-paths",
  "cell-labels",
  "any-angle",
];

const isExampleCaption = (label?: string) =>
  LANGUAGES.some(({ gallery, graphs }) =>
    Object.values({ ...gallery, ...graphs.gallery }).some(([, point]) => point === label),
  );

function isGeneratorCaption(label?: string): boolean {
  const [seed = 0, loops = 0] = label?.match(/\d+/g)?.map(Number) ?? [];
  return LANGUAGES.some(({ generate }) =>
    Object.values({ ...generate.kinds, ...generate.graphKinds }).some(
      (kind) => generate.caption(kind, seed, loops) === label,
    ),
  );
}

/** Whether the scene is an example or a generated maze that nobody has worked on. */
export const isStock = (scene: string) =>
  isExampleCaption(labelOf(scene)) || isGeneratorCaption(labelOf(scene));

/** An example's caption is about its search, and a generated maze's only about the maze. */
function isOutdated(before: string, now: string): boolean {
  const label = labelOf(now);
  if (label !== labelOf(before)) return false;
  if (isGeneratorCaption(label)) return mazeOf(before) !== mazeOf(now);
  return (
    isExampleCaption(label) && withoutKeys(before, ...PRESENTATION) !== withoutKeys(now, ...PRESENTATION)
  );
}

let lastSeen = "";

/** Takes the caption on the board to be true of the scene there. */
export function trustCaption(): void {
  lastSeen = mainModel().text;
}

export function dropOutdatedCaption(): void {
  if (isOutdated(lastSeen, mainModel().text)) {
    mainModel().act((board) => {
      board.dropLabel();
      return true;
    });
  }
  trustCaption();
}
