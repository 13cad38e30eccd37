import { solve } from "mazewalk";

const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
worker.onmessage = ({ data }) => {
  const here = solve("S#G\n...", null, "shortest");
  window.answer = { page: here.paths[0].steps, worker: data.paths[0].steps };
};
