import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { buildGame } from "../../scripts/game.mjs";
import { root } from "../../scripts/shell.mjs";
import { launchChromium } from "../support/browser.mjs";
import { seeded } from "./consumer/random.mjs";
import { project } from "./installed.mjs";

const FRAME_SECONDS = 1 / 30;

const rules = join(project, "chase.mjs");
await build({
  entryPoints: [join(root, "www", "examples", "game", "chase.ts")],
  outfile: rules,
  bundle: true,
  format: "esm",
  external: ["mazewalk"],
});
const { Chase } = await import(pathToFileURL(rules));

/** Plays a round with no screen. `act` is the player, who is asked twice a second. */
function play(t, act) {
  const { below } = seeded(1);
  const random = Math.random;
  Math.random = () => below(1e6) / 1e6;
  t.after(() => Object.assign(Math, { random }));
  const chase = new Chase();
  for (let frame = 0; !chase.isOver; frame++) {
    if (frame % 15 === 0) act(chase, below);
    chase.plan();
    chase.advance(FRAME_SECONDS);
  }
  return chase;
}

test("the game: a player who hides is caught by the swarm, and never by the tank", (t) => {
  const chase = play(t, ({ tank }) => assert.ok(!tank.route?.arrived));
  assert.ok(chase.time < 20 && chase.health <= 0, `${chase.time}`);
});

test("the game: whatever is clicked and built, 500 units and the tank stay off the walls", (t) => {
  const chase = play(t, (chase, below) => {
    const { arena, swarm, tank, runner } = chase;
    const near = ({ row, col }) => ({ row: Math.abs(row - below(3)), col: Math.abs(col - below(3)) });
    for (const cell of [runner.cell, tank.cell, swarm.biters[below(500)].cell]) chase.buildWall(near(cell));
    chase.click(below(4) === 0 ? arena.cells[below(arena.cells.length)] : chase.gems[0]);
    chase.health = 100;
    assert.equal(swarm.biters.length, 500);
    const cells = [runner.cell, ...tank.cells, ...swarm.biters.map(({ cell }) => cell)];
    assert.ok(cells.every((cell) => !arena.maze.isWall(cell)));
  });
  assert.ok(chase.time >= 60 && chase.score > 0);
});

test("the game, from file://: a click runs, and a wall that is drawn shuts the tank out", async (t) => {
  await buildGame(project);
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 640, height: 640 } });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.clock.install({ time: 0 });
  await page.goto(pathToFileURL(join(project, "examples", "game", "index.html")).href);
  await page.clock.pauseAt(600_000);
  await page.getByRole("button", { name: "Play" }).click();

  const { x, y, width } = await page.locator("canvas").boundingBox();
  const at = (row, col) => [x + ((col + 0.5) * width) / 50, y + ((row + 0.5) * width) / 50];
  async function tankAfter(millis) {
    await page.clock.runFor(millis);
    return page.textContent("#tank");
  }
  assert.equal(await tankAfter(50), "Shut out");
  await page.mouse.click(...at(22, 24));
  assert.equal(await tankAfter(1200), "Has a way");

  await page.mouse.move(...at(25, 21));
  await page.mouse.down();
  for (const corner of [at(20, 21), at(20, 27), at(25, 27), at(25, 21)]) await page.mouse.move(...corner);
  await page.mouse.up();
  assert.equal(await tankAfter(50), "Shut out");
  assert.match(await page.textContent("#paths"), /^\d+\.\d\d ms$/);
  assert.deepEqual(errors, []);
});
