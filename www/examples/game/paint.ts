import type { Cell, Solution } from "mazewalk";
import { type Chase, FRAME, type Point, WORLD } from "./chase.ts";

const SIZE = FRAME.cellSize;

/** Draws in world units, in the colours that the style sheet names. */
export function paint(
  canvas: HTMLCanvasElement,
  chase: Chase,
  { paths, closest, order = [] }: Solution,
): void {
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const style = getComputedStyle(canvas);
  const colour = (name: string) => style.getPropertyValue(`--${name}`);
  const centerOf = (cell: Cell) => chase.maze.centerOf(cell, FRAME);

  function fillSquares(cells: Cell[], side: number, rounding: number, name: string): void {
    pen.beginPath();
    for (const { x, y } of cells.map(centerOf))
      pen.roundRect(x - side / 2, y - side / 2, side, side, rounding);
    pen.fillStyle = colour(name);
    pen.fill();
  }

  function drawRoute(cells: Cell[], isComplete: boolean): void {
    const points = [chase.seeker, ...cells.slice(1).map(centerOf)];
    if (isComplete && points.length > 1) points.splice(-1, 1, chase.target);
    pen.beginPath();
    for (const { x, y } of points) pen.lineTo(x, y);
    pen.lineCap = pen.lineJoin = "round";
    pen.lineWidth = SIZE * 0.16;
    pen.strokeStyle = colour("seeker");
    pen.setLineDash(isComplete ? [] : [0, SIZE * 0.35]);
    pen.stroke();
  }

  /** A square turned on its corner: rounded fully it is a disc, and slightly, a diamond. */
  function drawWalker({ x, y }: Point, side: number, rounding: number, name: string): void {
    pen.save();
    pen.translate(x, y);
    pen.rotate(Math.PI / 4);
    pen.beginPath();
    pen.roundRect(-side / 2, -side / 2, side, side, rounding);
    pen.fillStyle = pen.shadowColor = colour(name);
    pen.shadowBlur = SIZE * scale;
    pen.fill();
    pen.restore();
  }

  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const scale = width / WORLD.width;
  if (canvas.width !== width) Object.assign(canvas, { width, height: Math.round(WORLD.height * scale) });
  pen.setTransform(scale, 0, 0, scale, -FRAME.origin.x * scale, -FRAME.origin.y * scale);
  pen.clearRect(FRAME.origin.x, FRAME.origin.y, WORLD.width, WORLD.height);

  const cells = chase.cells();
  const walls = cells.filter((cell) => chase.maze.isWall(cell));
  fillSquares(cells, SIZE * 0.08, SIZE, "wall");
  fillSquares(order, SIZE * 0.88, SIZE * 0.2, "searched");
  fillSquares(walls, SIZE * 0.92, SIZE * 0.2, "wall");
  drawRoute((paths[0] ?? closest)?.cells ?? [], paths.length > 0);
  drawWalker(chase.target, SIZE * 0.68, SIZE * 0.1, "target");
  drawWalker(chase.seeker, SIZE * 0.85, SIZE, "seeker");
}
