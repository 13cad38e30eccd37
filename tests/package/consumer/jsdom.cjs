const { Maze, MazeError, solve } = require("mazewalk");

test("text crosses both ways with no TextDecoder", () => {
  expect(typeof TextDecoder).toBe("undefined");
  expect(
    solve("S🧱G\n...", null, "shortest", { tiles: { "🧱": "wall", ".": 1, S: "start", G: "goal" } }).paths[0]
      .steps,
  ).toBe(4);
  expect(String(new Maze([[0, 1]]))).toBe(".#");
  expect(() => solve("S.G", null, "迷宫🧱")).toThrow(/"迷宫🧱"/);
  expect(() => solve("S.G", [5, 5], "shortest")).toThrow(MazeError);
});
