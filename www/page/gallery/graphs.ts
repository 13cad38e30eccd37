// Graphs that each make one point. Their titles and captions are in messages/.
import { ROMANIA } from "./romania.ts";

export const GRAPHS = {
  romania: `
    algorithm: astar${ROMANIA}`,
  tolls: `
    compare: bfs dijkstra
    start: S
    goals: G
    S -> A 6
    S -> B 1
    A -> G 7
    B -> C 2
    C -> D 1
    D -> G 2`,
  secondThoughts: `
    algorithm: dijkstra
    start: S
    goals: G
    S -> A 1
    S -> G 12
    A -> B 2
    A -> G 9
    B -> C 1
    B -> G 5
    C -> G 2`,
  tooSoon: `
    algorithm: dijkstra
    goal-test: generation
    start: S
    goals: G
    S -> A 1
    S -> B 3
    A -> G 9
    B -> C 1
    C -> G 1`,
  diamonds: `
    algorithm: bfs
    repeats: tree
    start: S
    goals: G
    S -> A
    S -> B
    A -> C
    B -> C
    C -> D
    C -> E
    D -> F
    E -> F
    F -> H
    F -> I
    H -> G
    I -> G`,
  deepening: `
    compare: dfs iddfs
    start: S
    goals: G
    S -> A
    S -> B
    A -> C
    C -> D
    D -> E
    E -> G
    B -> G`,
  tooHigh: `
    algorithm: astar
    start: S
    goals: G
    S -> A 2
    S -> B 3
    A -> G 3
    B -> G 5
    h(S) = 5
    h(A) = 8
    h(B) = 4
    h(G) = 0`,
  suddenDrop: `
    algorithm: astar
    start: S
    goals: G
    S -> A 1
    S -> B 2
    A -> C 2
    B -> C 3
    C -> G 5
    h(S) = 3
    h(A) = 7
    h(B) = 2
    h(C) = 1
    h(G) = 0`,
};
