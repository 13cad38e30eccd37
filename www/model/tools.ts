// What a press or a drag on the board does.
import { isAsking } from "./lecture.ts";
import type { State } from "./model.ts";
import { type Exercise, editingTools, type Tool } from "./view.ts";

export function activeTool(state: State): Tool {
  const { tool } = state.inputs;
  if (tool === "pan" && !state.view?.graph) return tool;
  if (tool === "inspect" || !state.canEdit || isAsking(state)) return "inspect";
  const tools = editingTools(state.view);
  return tools.includes(tool) ? tool : tools[0];
}

/** The exercise that a press on the board answers, if any. */
export function openExercise({ view }: State): Exercise | undefined {
  const quiz = view?.quiz;
  return quiz && !quiz.isRevealed && !quiz.isFinished && quiz.exercise !== "check"
    ? quiz.exercise
    : undefined;
}

export function usesDrags(state: State): boolean {
  const [tool, { view }] = [activeTool(state), state];
  if (tool === "pan") return view?.isZoomed === true;
  if (view?.graph && view.isZoomed) return true;
  return tool !== "inspect" || openExercise(state) === "draw-path";
}
