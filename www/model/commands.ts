// What a user can ask of a model by name, whether by a button or by a key.
import type { Change } from "#rust/Change.ts";
import type { Part } from "#rust/Part.ts";
import type { AttributeName } from "./attributes.ts";
import { lectureCommands } from "./lecture.ts";
import type { Model } from "./model.ts";
import type { Place, Tool } from "./view.ts";

const ZOOM_STEP = 1.5;
const MAX_COST = 65535;

export function commandsFor(model: Model) {
  const zoom = (factor: number) => model.act((board) => board.zoom(factor));
  return {
    choose: (settings: Record<string, string>) => model.choose(settings),
    prefer: (key: AttributeName, value: string) => model.act((board) => board.prefer(key, value)),
    aimAtOppositeCorner: () => model.act((board) => board.aimAtOppositeCorner()),
    resize: (rows: number, cols: number) => model.act((board) => board.resize(rows, cols)),
    clear: () => model.act((board) => board.clear()),
    undo: () => model.act((board) => board.undo()),
    redo: () => model.act((board) => board.redo()),
    reset: () =>
      model.act((board) => {
        board.reset();
        return true;
      }),
    pickTool: (tool: Tool) => {
      model.setInputs({ tool });
      if (model.view?.graph) model.act((board) => board.deselect());
    },
    pickCost: (cost: number) => model.setInputs({ cost: Math.max(1, Math.min(MAX_COST, Math.round(cost))) }),

    changePart: (part: Part, change: Change) => model.act((board) => board.changePart(part, change)),
    beginEdge: (tail: number) => model.act((board) => board.beginEdge(tail)),
    deselect: () => model.act((board) => board.deselect()),
    arrangeGraph: () => model.act((board) => board.arrangeGraph()),
    rewriteGraph: (text: string) => model.act((board) => board.rewriteGraph(text)),
    clearGraph: () => model.act((board) => board.clearGraph()),

    seek: (step: number) => model.seek(step),
    stepBy: (steps: number) => model.seek((model.view?.step ?? 0) + steps),
    togglePlaying: () => model.act((board) => (model.view?.isPlaying ? board.pause() : board.play())),
    cancelSearch: () => model.act((board) => board.cancel()),
    restart: () => model.act((board) => board.restart()),

    showTree: (showsTree: boolean) => model.setInputs({ showsTree }),
    zoomIn: () => zoom(ZOOM_STEP),
    zoomOut: () => zoom(1 / ZOOM_STEP),
    fit: () => zoom(0),
    focusLane: (lane: number) => model.act((board) => board.focusLane(lane)),
    hover: (place?: Place) => model.look((board) => board.hover(place, true)),
    inspect: (place?: Place) => model.act((board) => board.inspect(place)),
    hoverPath: (index?: number) => model.act((board) => board.hoverPath(index)),
    choosePath: (index?: number) => model.act((board) => board.choosePath(index)),
    ...lectureCommands(model),

    typeAnswer: (answer: string) => model.setInputs({ answer }),
    pickAnswerKind: (answerKind: string) => model.setInputs({ answerKind }),
    checkAnswer: () => model.act((board) => board.check(model.inputs.answer, model.inputs.answerKind)),
    seekReplay: (step: number) => model.act((board) => board.seekReplay(step)),
    checkRoute: () => model.act((board) => board.judgeRoute()),
    claimNoRoute: () => model.act((board) => board.check("-1")),
    reveal: () => model.act((board) => board.reveal()),
  };
}

export type Commands = ReturnType<typeof commandsFor>;
