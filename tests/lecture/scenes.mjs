/** 10×10. Its shortest path has 20 steps. */
export const TEN = `S...#.....
.##.#.###.
.#..#...#.
.#.####.#.
.#......#.
.####.#.#.
....#.#...
.##.#.###.
.#....#...
.#.##...#G`;

/** From gap to gap: the rooms (0,0) (0,1) (1,1) (1,2) (2,2). That is 4 moves, and 10 steps from cell to cell. */
export const DRAWING = `+  +--+--+
|     |  |
+--+  +  +
|        |
+  +--+  +
|     |  |
+--+--+  +`;

export const GRAPH =
  "start: S\ngoals: G\nS -> B 1\nS -> A 4\nB -> A 1\nA -> G 3\nB -> G 9\nh(S) = 4\nh(B) = 3\nh(A) = 2";
