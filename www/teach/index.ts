export { check } from "./check.ts";
export { testSolver } from "./testing/test-solver.ts";
export type * from "./testing/types.ts";
export type * from "./types.ts";
