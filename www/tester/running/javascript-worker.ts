// Runs a student's JavaScript as a classic script, so that it need not be strict and its lines keep their numbers.
import { replyOf, shown } from "../../teach/testing/reply.ts";
import { scriptUrl } from "./script-url.ts";
import { print, send, serve } from "./serve.ts";

declare function importScripts(url: string): void;
/** The program declares it. */
declare const solve: (...question: unknown[]) => unknown;

for (const level of ["log", "info", "debug", "warn", "error", "table", "dir"] as const) {
  console[level] = (...values: unknown[]) =>
    print(`${values.map((value) => (typeof value === "string" ? value : shown(value))).join(" ")}\n`);
}

// A file written for Node or as a module may export its function.
const exports = {};
Object.assign(globalThis, { module: { exports }, exports });
const withoutExports = (code: string) => code.replace(/^export (\{.*\};?|default )?/gm, "");

let programUrl = "";

// Only this event has the line of any exception, syntax errors included, in every browser.
addEventListener("error", (event) => {
  event.preventDefault();
  const error = String(event.error ?? event.message).replace(
    /Failed to execute 'importScripts' on '\w+': /,
    "",
  );
  send({ kind: "threw", error, line: event.filename === programUrl ? event.lineno : undefined });
});

serve((request) => {
  if (request.kind === "solve") {
    const { grid, start, goal } = request.question;
    return replyOf(solve(grid, start, goal));
  }
  if (request.kind === "load") {
    programUrl = scriptUrl(withoutExports(request.code));
    importScripts(programUrl);
    if (typeof solve !== "function") return { kind: "no-function" };
  }
  return { kind: "ready" };
});
