// Runs a student's Python in Pyodide.
import type { loadPyodide } from "pyodide";
import { replyOf } from "../../teach/testing/reply.ts";
import driverSource from "./driver.py";
import { type Outcome, type PythonFiles, TIME_LIMIT_SECONDS } from "./protocol.ts";
import { scriptUrl } from "./script-url.ts";
import { print, serve } from "./serve.ts";

/** driver.py's functions. Each returns JSON. */
interface Driver {
  load(code: string): string;
  solve(question: string): string;
}

let driver: Driver;

async function start(files: PythonFiles): Promise<Outcome> {
  // The worker can reach no server, so Pyodide gets the files that the page has fetched.
  const indexURL = "pyodide:/";
  // Only the wasm's type is looked at.
  const headers = { "content-type": "application/wasm" };
  const fetch = async (url: URL) => new Response(files[String(url).slice(indexURL.length)], { headers });
  Object.assign(globalThis, { fetch });
  const imported = (name: string) => import(scriptUrl(new TextDecoder().decode(files[name])));
  const load: typeof loadPyodide = (await imported("pyodide.mjs")).loadPyodide;
  const pyodide = await load({ indexURL, createPyodideModule: (await imported("pyodide.asm.mjs")).default });
  pyodide.setStdin({ stdin: () => null });
  pyodide.registerJsModule("host", { print, TIME_LIMIT_SECONDS });
  pyodide.FS.writeFile("driver.py", driverSource);
  driver = pyodide.pyimport("driver");
  return { kind: "ready" };
}

function outcomeOf(json: string): Outcome {
  const outcome: Outcome | { kind: "returned"; value: unknown; shown: string } = JSON.parse(json);
  if (outcome.kind !== "returned") return outcome;
  const reply = replyOf(outcome.value);
  return reply.kind === "unreadable" ? { ...reply, value: outcome.shown } : reply;
}

serve(async (request) => {
  if (request.kind === "start") return start(request.files);
  return outcomeOf(
    request.kind === "load" ? driver.load(request.code) : driver.solve(JSON.stringify(request.question)),
  );
});
