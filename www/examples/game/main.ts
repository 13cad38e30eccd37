import { Chase, ROUND_SECONDS } from "./chase.ts";
import { listenToArrows, listenToPointer } from "./input.ts";
import { paint } from "./paint.ts";

/** After a stall, such as a hidden tab, nobody must leap over a cell. */
const LONGEST_FRAME_SECONDS = 0.05;
/** Browsers blur their clocks, so the time on paths is a mean over this many frames. */
const FRAMES_A_READING = 30;

const byId = (id: string) => document.getElementById(id) as HTMLElement;
const canvas = byId("world") as HTMLCanvasElement;

let chase = new Chase();
let isPlaying = false;
let best = 0;
let frames = 0;

function show(id: string, value: string | number): void {
  if (byId(id).textContent !== String(value)) byId(id).textContent = String(value);
}

function setPlaying(playing: boolean): void {
  isPlaying = playing;
  byId("card").hidden = playing;
  byId("pause").hidden = !playing;
  if (!playing) byId("play").focus();
}

function stop(headline: string, action: string): void {
  show("headline", headline);
  show("play", action);
  setPlaying(false);
}

function finish(): void {
  const outcome =
    chase.health > 0 ? "You lasted the minute" : `Caught after ${Math.floor(chase.time)} seconds`;
  best = Math.max(best, chase.score);
  stop(`${outcome}. Score ${chase.score}, best ${best}.`, "Play again");
}

byId("play").addEventListener("click", () => {
  if (chase.isOver) {
    chase.arena.maze.dispose();
    chase = new Chase();
  }
  setPlaying(true);
});
byId("pause").addEventListener("click", () => stop("Paused", "Play"));
listenToPointer(canvas, () => (isPlaying ? chase : undefined));
const steer = listenToArrows();

function frame(now: number, before: number): void {
  chase.plan();
  if (isPlaying) {
    steer(chase);
    chase.advance(Math.min((now - before) / 1000, LONGEST_FRAME_SECONDS));
    if (chase.isOver) finish();
  }
  paint(canvas, chase);
  show("score", chase.score);
  show("health", Math.max(Math.ceil(chase.health), 0));
  show("time", Math.max(Math.ceil(ROUND_SECONDS - chase.time), 0));
  show("tank", chase.tank.route?.arrived ? "Has a way" : "Shut out");
  if (++frames % FRAMES_A_READING === 0) {
    show("paths", `${(chase.arena.pathTime / FRAMES_A_READING).toFixed(2)} ms`);
    chase.arena.pathTime = 0;
  }
  requestAnimationFrame((next) => frame(next, now));
}

requestAnimationFrame((now) => frame(now, now));
