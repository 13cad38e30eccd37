import type { Cell } from "mazewalk";
import { COLS, distance, type Point, ROWS } from "./arena.ts";
import type { Chase } from "./chase.ts";

/** A press that moves further than this many pixels is a drag. */
const CLICK_SLACK = 12;

const KEYS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/** A click runs and a drag builds. Both are ignored while `playing` returns no game. */
export function listenToPointer(canvas: HTMLCanvasElement, playing: () => Chase | undefined): void {
  let press: { last: Point; isDrag: boolean } | null = null;
  const cellsAPixel = () => COLS / canvas.clientWidth;
  const pointOf = ({ offsetX, offsetY }: PointerEvent) => ({
    x: offsetX * cellsAPixel(),
    y: offsetY * cellsAPixel(),
  });

  /** Off the map, `cellAt` gives null. */
  function at(point: Point, act: (chase: Chase, cell: Cell) => void): void {
    const chase = playing();
    const cell = chase?.arena.maze.cellAt(point);
    if (chase && cell) act(chase, cell);
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    press = { last: pointOf(event), isDrag: false };
  });
  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [press?.last, pointOf(event)];
    if (!from || (!press?.isDrag && distance(from, to) < CLICK_SLACK * cellsAPixel())) return;
    // Every cell on the way, so that a fast drag leaves no gap.
    const samples = 1 + Math.ceil(2 * distance(from, to));
    for (let sample = 0; sample <= samples; sample++) {
      const share = sample / samples;
      const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      at(point, (chase, cell) => chase.buildWall(cell));
    }
    press = { last: to, isDrag: true };
  });
  canvas.addEventListener("pointerup", () => {
    if (press && !press.isDrag) at(press.last, (chase, cell) => chase.click(cell));
  });
  canvas.addEventListener("lostpointercapture", () => {
    press = null;
  });
}

/** Returns a function to call in each frame, which sends the runner a little way along the arrows held down. */
export function listenToArrows(): (chase: Chase) => void {
  const held = new Set<Point>();
  addEventListener("keydown", (event) => {
    const way = KEYS[event.key];
    if (!way) return;
    event.preventDefault();
    held.add(way);
  });
  addEventListener("keyup", ({ key }) => held.delete(KEYS[key] as Point));
  addEventListener("blur", () => held.clear());
  return ({ runner, tank }) => {
    if (held.size === 0) return;
    const along = (axis: "x" | "y", from: number, count: number) =>
      Math.max(
        0,
        Math.min(
          [...held].reduce((sum, way) => sum + way[axis], from),
          count - 1,
        ),
      );
    runner.runTo(
      { row: along("y", runner.cell.row, ROWS), col: along("x", runner.cell.col, COLS) },
      tank.cells,
    );
  };
}
