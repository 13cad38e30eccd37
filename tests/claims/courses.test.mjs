// What the widget says under a course's conventions, on scenes whose answers are known.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/shell.mjs";
import { badge, chinese, compare, english, listConventions, sentence, withScene } from "./board.mjs";

const mediumMaze = join(root, "..", "shared", "data", "mazes", "pacman", "mediumMaze.lay");

function sentences(model) {
  return Array.from({ length: model.view.stepCount + 1 }, (_, step) => {
    model.seek(step);
    return sentence(english, model);
  });
}

test(
  "CS188's figures for mediumMaze leave the goal out",
  { skip: !existsSync(mediumMaze) && "no ../shared" },
  () =>
    withScene(`course: cs188\ncompare: dfs bfs astar\n${readFileSync(mediumMaze, "utf8")}`, (model) => {
      const [{ title, cells }] = compare(english, model.view);
      assert.deepEqual(
        [title, ...cells.map(({ text }) => text)],
        ["Expanded, goal not counted", "146", "269", "221"],
      );
      assert.match(
        sentence(english, model),
        /130 steps, after expanding 146 cells\. The goal is not counted among them\./,
      );
      assert.match(sentence(chinese, model), /共扩展 146 个格子。终点不计在内。/);
    }),
);

test("a course lists what it sets for the search on show, and what wins over it", async () => {
  const cases = {
    "course: cs50\nalgorithm: dfs":
      "marked when added; goal tested when taken; last neighbour next; order N S W E",
    "course: cs188\nalgorithm: astar\ntie-break: name":
      "marked when taken; goal tested when taken; ties to the first by name; order N S E W; goal not counted",
    "course: aima": "marked when added; goal tested when generated; order E S W N",
    "algorithm: dfs": "",
  };
  for (const [keys, rules] of Object.entries(cases))
    await withScene(`${keys}\nS.G`, ({ view }) =>
      assert.equal(listConventions(english, view).join("; "), rules),
    );
});

test("backtracking walks into a dead end and steps back out", async () => {
  const maze = "backtracking: true\nS.\n.#\nG#";
  await withScene(`algorithm: dfs\n${maze}`, (model) =>
    assert.deepEqual(sentences(model).slice(2, 5), [
      "Stepped onto (0,1), the next neighbour that is not marked.",
      "Stepped back from (0,1), which has no way on left to try, and left it marked.",
      "Stepped onto (1,0), the next neighbour that is not marked.",
    ]),
  );
  await withScene(`mode: all-paths\n${maze}`, (model) => {
    assert.match(sentences(model)[3], /^Stepped back from \(0,1\).*, and unmarked it\.$/);
    model.seek(3);
    assert.equal(model.queries.describe([0, 1]).state, "open");
  });
});

test("a search that never ends shows its steps so far, and why it was stopped", () =>
  withScene("algorithm: dfs\nrepeats: tree\nS.\n.#\nG#", (model) => {
    assert.match(
      sentence(english, model),
      /^Stopped with no answer after expanding [\d,]+ cells.* It remembers nothing/,
    );
    assert.match(badge(english, model), /^Stopped with no answer/);
    assert.deepEqual([model.solution, model.board.failure().code], [null, "too-large"]);
    model.seek(3);
    assert.match(
      sentence(english, model),
      /^Took \(0,0\), on top of the stack, and added \(0,1\) and \(1,0\)/,
    );
  }));

const REOPENING =
  "start: S\ngoals: G\nS -> A 2\nS -> B 1\nA -> C 1\nB -> C 4\nC -> G 6\nh(S) = 3\nh(A) = 7\nh(B) = 1\nh(C) = 2";

test("the search tree has every way that was tried, with its figures and its fate", async () => {
  const drawn = (model) =>
    model.queries
      .tree()
      .nodes.map(
        ({ level, name, figures, fate, isRepeat }) =>
          `${level} ${name} ${figures} ${fate}${isRepeat ? " again" : ""}`,
      );
  const early = ["0 S 3=0+3 expanded", "1 A 9=2+7 expanded", "1 B 2=1+1 expanded", "2 C 7=5+2 expanded"];
  await withScene(`algorithm: astar\n${REOPENING}`, (model) =>
    assert.deepEqual(drawn(model), [...early, "3 G 11=11+0 expanded", "2 C 5=3+2 repeated again"]),
  );
  await withScene(`algorithm: astar\nrepeats: reopen\n${REOPENING}`, (model) => {
    assert.deepEqual(drawn(model), [
      ...early,
      "3 G 11=11+0 replaced",
      "2 C 5=3+2 expanded again",
      "3 G 9=9+0 expanded again",
    ]);
    const last = model.queries.tree().nodes.map(({ x }) => x);
    model.seek(1);
    assert.deepEqual(
      model.queries.tree().nodes.map(({ x }) => x),
      last.slice(0, 3),
      "no node moves as the tree grows",
    );
  });
});

test("the scenes of docs/conventions.md find a path", async () => {
  const scenes = [
    ...readFileSync(join(root, "docs", "conventions.md"), "utf8").matchAll(/^```maze\n(.*?)^```/gms),
  ];
  assert.ok(scenes.length > 0);
  for (const [, scene] of scenes)
    await withScene(scene, ({ view }) => assert.equal(view.lanes[0].outcome.pathCount, 1));
});
