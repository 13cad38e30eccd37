import type { Cell } from "mazewalk";
import { COLS, type Point, ROWS } from "./arena.ts";
import { type Chase, FLASH_SECONDS, type Flash, WALL_SECONDS } from "./chase.ts";
import { middleOf } from "./tank.ts";

const centerOf = ({ row, col }: Cell): Point => ({ x: col + 0.5, y: row + 0.5 });

/** Draws in cells, in the colours that the style sheet names. */
class Brush {
  readonly #pen: CanvasRenderingContext2D;
  readonly #style: CSSStyleDeclaration;
  readonly #scale: number;

  constructor(canvas: HTMLCanvasElement) {
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    this.#scale = width / COLS;
    if (canvas.width !== width) Object.assign(canvas, { width, height: Math.round(ROWS * this.#scale) });
    this.#style = getComputedStyle(canvas);
    this.#pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.#pen.setTransform(this.#scale, 0, 0, this.#scale, 0, 0);
    this.#pen.clearRect(0, 0, COLS, ROWS);
  }

  #dip(colour: string, opacity: number): CanvasRenderingContext2D {
    const pen = this.#pen;
    pen.fillStyle = pen.strokeStyle = pen.shadowColor = this.#style.getPropertyValue(`--${colour}`);
    pen.globalAlpha = opacity;
    pen.beginPath();
    return pen;
  }

  squares(middles: Point[], side: number, colour: string, opacity = 1): void {
    const pen = this.#dip(colour, opacity);
    for (const { x, y } of middles) pen.fillRect(x - side / 2, y - side / 2, side, side);
  }

  line(points: Point[], width: number, colour: string, opacity = 1, dashes: number[] = []): void {
    const pen = this.#dip(colour, opacity);
    for (const { x, y } of points) pen.lineTo(x, y);
    pen.lineCap = pen.lineJoin = "round";
    pen.lineWidth = width;
    pen.setLineDash(dashes);
    pen.stroke();
  }

  /** A glowing square. Rounded fully it is a disc, and turned, a diamond. */
  token({ x, y }: Point, side: number, rounding: number, colour: string, turn = 0): void {
    const pen = this.#dip(colour, 1);
    pen.save();
    pen.translate(x, y);
    pen.rotate(turn);
    pen.roundRect(-side / 2, -side / 2, side, side, rounding);
    pen.shadowBlur = 0.8 * this.#scale;
    pen.fill();
    pen.restore();
  }

  text(text: string, { x, y }: Point, colour: string, opacity: number): void {
    const pen = this.#dip(colour, opacity);
    pen.font = "700 2px system-ui, sans-serif";
    pen.textAlign = "center";
    pen.fillText(text, Math.max(2.5, Math.min(x, COLS - 2.5)), Math.max(2, y));
  }
}

function paintFlash(brush: Brush, flash: Flash, age: number): void {
  if (flash.kind === "shell") {
    brush.line([flash.from, flash.to], 0.5 * (1 - age), "tank", 1 - age);
    return;
  }
  const { from, cells, victims } = flash;
  const thrown = ({ x, y }: Point) => ({ x: x + (x - from.x) * age, y: y + (y - from.y) * age });
  brush.squares(cells.map(centerOf), 0.92, "gem", 0.55 * (1 - age) ** 2);
  brush.squares(victims.map(thrown), 0.3, "gem", 1 - age);
  brush.text(`+${victims.length}`, { x: from.x, y: from.y - 1 - 2 * age }, "text", 1 - age ** 3);
}

function paintTank(brush: Brush, { tank, runner }: Chase): void {
  const from = tank.position;
  const to = runner.position;
  const turn = Math.atan2(to.y - from.y, to.x - from.x);
  brush.line([from, ...(tank.route?.waypoints ?? []).map(middleOf)], 0.16, "tank", 0.6, [0, 0.5]);
  if (tank.aim > 0) brush.line([from, to], 0.04 + 0.12 * tank.aim, "tank", 0.3 + 0.7 * tank.aim);
  brush.token(from, 1.8, 0.3, "tank");
  brush.line([from, { x: from.x + 1.15 * Math.cos(turn), y: from.y + 1.15 * Math.sin(turn) }], 0.3, "turret");
  brush.token(from, 0.9, 0.45, "turret");
}

export function paint(canvas: HTMLCanvasElement, chase: Chase): void {
  const { arena, runner, time } = chase;
  const brush = new Brush(canvas);
  if (chase.selected === runner) brush.squares(chase.range.map(centerOf), 0.92, "runner", 0.13);
  else brush.squares(chase.range.map(middleOf), 0.92, "tank", 0.18);
  brush.squares(arena.rock.map(centerOf), 0.92, "rock");
  for (const { cell, at } of chase.walls) {
    brush.squares([centerOf(cell)], 0.92, "wall", 1 - 0.8 * ((time - at) / WALL_SECONDS) ** 3);
  }
  brush.squares(chase.swarm.biters, 0.3, "swarm");
  for (const gem of chase.gems)
    brush.token(centerOf(gem), 0.8 + 0.08 * Math.sin(5 * time), 0.1, "gem", Math.PI / 4);
  paintTank(brush, chase);
  brush.line([runner.position, ...runner.waypoints.map(centerOf)], 0.12, "runner", 0.8);
  brush.token(runner.position, 0.95, 0.5, chase.isBitten ? "swarm" : "runner");
  for (const flash of chase.flashes) paintFlash(brush, flash, (time - flash.at) / FLASH_SECONDS);
}
