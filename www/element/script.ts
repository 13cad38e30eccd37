// mazewalk.js: the element, `window.mazewalk`, and `maze` code fences.
import "./index.ts";
import { Maze, MazeError, Network, solve, solveGraph } from "../api/index.ts";
import { upgradeFences } from "./fences.ts";

// An element with the id "mazewalk" shows up on the window too, but not as its own property.
if (!Object.hasOwn(window, "mazewalk")) {
  Object.assign(window, { mazewalk: { solve, solveGraph, Maze, Network, MazeError } });
  upgradeFences();
}
