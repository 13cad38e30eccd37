export { MazeError } from "./error.ts";
export { solveGraph } from "./graph.ts";
export { type GridInput, Maze, solve } from "./maze.ts";
export { Network, type NetworkInput, type NetworkOptions, type NetworkSolution } from "./network.ts";
export type * from "./types.ts";
