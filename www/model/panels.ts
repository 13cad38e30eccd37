// Which panels are on show.
import type { State } from "./model.ts";
import { leavesRoomForTree } from "./view.ts";

export function hasPanel(state: State, name: string): boolean {
  const panels = state.settingOrDefault("panels").toLowerCase();
  return panels.split(/[\s,]+/).some((panel) => panel === name || panel === "all");
}

export function showsTree(state: State): boolean {
  const { view, inputs } = state;
  if (!view) return false;
  const isAllowed = hasPanel(state, "tree");
  // Under a host that shows every panel, the scene may still ask for the tree by name.
  const ofScene = isAllowed && view.settings.find(([key]) => key === "panels")?.[1];
  const isNamed = /\btree\b/i.test(`${state.setting("panels")} ${ofScene}`);
  return inputs.showsTree ?? (isNamed || (isAllowed && !inputs.isNarrow && leavesRoomForTree(view)));
}
