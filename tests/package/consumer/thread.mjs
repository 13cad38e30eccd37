import { isMainThread, parentPort, Worker } from "node:worker_threads";
import { solve } from "mazewalk";

if (isMainThread)
  new Worker(new URL(import.meta.url)).on("message", ({ paths }) => console.log(paths[0].steps));
else parentPort.postMessage(solve("S#G\n...", null, "shortest"));
