import { Chase, FRAME, type Point, WORLD } from "./chase.ts";
import { paint } from "./paint.ts";

/** After a stall, such as a hidden tab, the walkers must not leap over a cell. */
const LONGEST_FRAME_SECONDS = 0.05;

const byId = (id: string) => document.getElementById(id) as HTMLElement;
const canvas = byId("world") as HTMLCanvasElement;

let chase = new Chase(4);
let isPaused = matchMedia("(prefers-reduced-motion: reduce)").matches;
let stroke: { builds: boolean; last: Point } | null = null;

function worldPointOf({ offsetX, offsetY }: PointerEvent): Point {
  const scale = WORLD.width / canvas.clientWidth;
  return { x: FRAME.origin.x + offsetX * scale, y: FRAME.origin.y + offsetY * scale };
}

/** Takes in every cell on the way, so that a fast drag leaves no gap. */
function extendStroke(to: Point): void {
  if (!stroke) return;
  const { last: from, builds } = stroke;
  const samples = 1 + Math.ceil((2 * Math.hypot(to.x - from.x, to.y - from.y)) / FRAME.cellSize);
  for (let sample = 1; sample <= samples; sample++) {
    const share = sample / samples;
    const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    const cell = chase.maze.cellAt(point, FRAME);
    if (cell) chase.setWall(cell, builds);
  }
  stroke.last = to;
}

canvas.addEventListener("pointerdown", (event) => {
  const point = worldPointOf(event);
  const cell = chase.maze.cellAt(point, FRAME);
  if (!cell || event.button !== 0) return;
  canvas.setPointerCapture(event.pointerId);
  stroke = { builds: !chase.maze.isWall(cell), last: point };
  extendStroke(point);
});
canvas.addEventListener("pointermove", (event) => extendStroke(worldPointOf(event)));
canvas.addEventListener("lostpointercapture", () => {
  stroke = null;
});

byId("pause").addEventListener("click", () => {
  isPaused = !isPaused;
});
byId("clear").addEventListener("click", () => {
  for (const cell of chase.cells()) chase.setWall(cell, false);
});
byId("new").addEventListener("click", () => {
  chase.maze.dispose();
  chase = new Chase();
});

function show(id: string, value: string | number): void {
  if (byId(id).textContent !== String(value)) byId(id).textContent = String(value);
}

function frame(now: number, before: number): void {
  const plan = chase.plan();
  paint(canvas, chase, plan);
  show("cost", plan.paths[0]?.cost ?? "No route");
  show("searched", plan.stats.expanded);
  show("catches", chase.catches);
  show("pause", isPaused ? "Play" : "Pause");
  if (!isPaused) chase.advance(plan, Math.min((now - before) / 1000, LONGEST_FRAME_SECONDS));
  requestAnimationFrame((next) => frame(next, now));
}

requestAnimationFrame((now) => frame(now, now));
