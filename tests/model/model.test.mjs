// The model in Node, where there is no DOM.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { root } from "../../scripts/shell.mjs";
import { boardBindings, inlineWasm } from "../../scripts/wasm.mjs";

const { outputFiles } = await build({
  stdin: {
    contents: 'export * from "./model.ts"; export * from "./commands.ts"; export * from "./tools.ts"',
    resolveDir: join(root, "www/model"),
  },
  bundle: true,
  format: "esm",
  write: false,
  plugins: [inlineWasm(boardBindings)],
});
const { Model, activeTool, commandsFor } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

/** Its one corridor runs (0,0) (1,0) (2,0) (2,1) (2,2) (1,2) (0,2). */
const MAZE = "S#G.\n.#.#\n...#";

async function opened(text) {
  const model = new Model();
  model.load({ text });
  await model.solved();
  return model;
}

function click(model, ...cells) {
  for (const cell of cells) {
    model.act((board) => {
      board.press(Uint32Array.from(cell), activeTool(model), 1);
      return board.release();
    });
  }
}

/** Another model, given only what storage would hold. It is restored at once, while it may still be searching. */
async function reloaded(model) {
  const next = new Model();
  next.load({ text: model.text });
  next.restoreProgress(JSON.parse(JSON.stringify(model.saveProgress())));
  await next.solved();
  return next;
}

test("it solves, edits, undoes and draws", async () => {
  const model = await opened(MAZE);
  const heard = [];
  model.subscribe((news) => heard.push(news));
  assert.equal(model.solution.paths[0].steps, 6);
  click(model, [0, 1]);
  await model.solved();
  assert.deepEqual([model.solution.paths[0].steps, heard[0]], [2, "edited"]);
  commandsFor(model).undo();
  assert.equal(model.text, `version: 1\n${MAZE}\n`);
  assert.match(model.toSVG({ colors: new Uint32Array(17), titles: [] }, "A title"), /^<svg.*A title/s);
});

test("the step is restored, also when the search takes several tasks", async () => {
  const model = await opened(`S${`${".".repeat(399)}\n.`.repeat(399)}${".".repeat(398)}G`);
  model.seek(1234);
  assert.equal((await reloaded(model)).view.step, 1234);
});

test("next-cell is restored with its score and its last verdict", async () => {
  const model = await opened(`exercise: next-cell\n${MAZE}`);
  click(model, [1, 0], [0, 2], [2, 0], [1, 1]);
  const { step, quiz } = (await reloaded(await reloaded(model))).view;
  assert.deepEqual(
    [step, quiz.answers, quiz.mistakes, quiz.rightFirstTime, quiz.feedback.mistake],
    [3, 4, 2, 1, "wall"],
  );
});

test("draw-path is restored with a route that is half drawn, and can be finished", async () => {
  const model = await opened(`exercise: draw-path\n${MAZE}`);
  click(model, [1, 0]);
  commandsFor(model).checkRoute();
  click(model, [2, 0], [2, 2]);
  const next = await reloaded(model);
  assert.deepEqual([next.view.quiz.moves, next.view.quiz.mistakes], [4, 1]);
  click(next, [0, 2]);
  assert.equal((await reloaded(next)).view.quiz.isFinished, true);
});

test("check is restored with its mark, what was typed since, and whether it was revealed", async () => {
  const model = await opened(`exercise: check\n${MAZE}`);
  const { typeAnswer, checkAnswer, reveal } = commandsFor(model);
  typeAnswer("DR");
  checkAnswer();
  typeAnswer("DDRR");
  const next = await reloaded(model);
  assert.deepEqual([next.inputs.answer, next.view.quiz.mistakes, next.isSecret], ["DDRR", 1, true]);
  reveal();
  assert.equal((await reloaded(model)).isSecret, false);
});

test("progress that does not fit is left out", async () => {
  const model = await opened(`exercise: next-cell\n${MAZE}`);
  const attempts = [{ guess: { step: 1, cell: [9, 9] } }, { written: { text: "6" } }];
  for (const quiz of ["nonsense", { attempts, draft: [[9, 9]], isRevealed: false }]) {
    model.restoreProgress({ step: "two", answer: 3, quiz });
    assert.deepEqual([model.problem, model.view.step, model.view.quiz.answers], [undefined, 1, 0]);
  }
});

test("an answer that was marked elsewhere is shown beside a right one, and counts for nothing", async () => {
  const model = await opened(`exercise: check\n${MAZE}`);
  model.showAnswer("(0,0) (0,-1)");
  const { isDisplay, replay, answers, feedback } = model.view.quiz;
  assert.deepEqual([isDisplay, replay.step, answers, feedback.verdict.cause], [true, 2, 0, "illegal-move"]);
});
