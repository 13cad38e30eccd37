import "mazewalk/element";
import type { MazeWalkElement } from "./released.js";

const element = document.createElement("maze-walk");
element satisfies MazeWalkElement;
element.addEventListener("solve", ({ detail }) => detail.paths[0]?.steps);
// @ts-expect-error: it is read-only
element.stepCount = 1;
