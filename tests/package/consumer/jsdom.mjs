import { solve } from "mazewalk";

test("it solves with no TextDecoder", () => {
  expect(typeof TextDecoder).toBe("undefined");
  expect(solve("S#G\n...", null, "shortest").paths[0].steps).toBe(4);
});
