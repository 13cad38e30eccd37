// `import "mazewalk/element"`.
import { MazeWalk } from "./element.ts";

if (!customElements.get("maze-walk")) customElements.define("maze-walk", MazeWalk);
