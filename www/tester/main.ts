// "Test my program": a student's own search, tried on trap mazes and random ones.
import "../element/index.ts";
import { render } from "lit-html";
import { applyPreferences } from "../page/keeping/preferences.ts";
import { Bench } from "./bench.ts";
import { testerWords } from "./messages/index.ts";
import { Editor } from "./views/editor.ts";
import { page } from "./views/page.ts";

applyPreferences();
const bench = new Bench(drawSoon);
const editor = new Editor({ write: (code) => bench.write(code), run: () => void bench.run() });

let isDue = false;
let drawn = bench.status;

/** A run reports each of its hundreds of mazes. */
function drawSoon(): void {
  if (!isDue) requestAnimationFrame(draw);
  isDue = true;
}

function draw(): void {
  isDue = false;
  const words = testerWords();
  document.title = `${words.title} · mazewalk`;
  render(page({ bench, editor, words, redraw: draw }), document.body);
  const { status } = bench;
  if (status !== drawn) {
    const fault =
      status.kind === "judged" ? status.report.failure?.reply : "outcome" in status && status.outcome;
    editor.markLine(fault && "line" in fault ? fault.line : undefined);
    // On a phone the result is below the fold.
    if (status.kind !== "idle" && (status.kind !== "running" || drawn.kind !== "running"))
      document.querySelector(".result h2")?.scrollIntoView({ block: "nearest" });
  }
  drawn = status;
}

addEventListener("hashchange", () => bench.followAddress());
bench.followAddress();
draw();
