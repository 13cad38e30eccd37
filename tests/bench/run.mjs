// `npm run bench -- [folder] [options]`. docs/performance.md explains the tables.
import { cpus, loadavg } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { provision } from "../../scripts/provision.mjs";
import { root, run } from "../../scripts/shell.mjs";
import { measureCpuTime } from "./timing.mjs";

const PARTS = [
  "8-way",
  "4-way",
  "one-shot",
  "others",
  "native",
  "scenarios",
  "cliffs",
  "terrain",
  "network",
  "counting",
  "named",
  "calls",
  "scale",
  "short",
  "edits",
  "games",
  "page",
  "size",
  "start",
];
const USAGE = `Usage: npm run bench -- [folder of Moving AI maps] [options]
  --only a,b    parts to run, of ${PARTS.join(", ")}
  --maps a,b    maps to use, by name
  --queries n   queries a map (default 40)
  --rounds n    rounds of each race (default 3)
  --against p   another build's index.js, to race in the parts "named" and "calls"
  --cpu         measure CPU time, for a busy machine
  --no-build    use pkg/ as it is`;

function stop(message) {
  console.error(`${message}\n${USAGE}`);
  process.exit(1);
}

function readArguments() {
  const text = (fallback) => ({ type: "string", default: fallback });
  const options = {
    only: text(PARTS.join()),
    maps: text(""),
    queries: text("40"),
    rounds: text("3"),
    against: text(""),
  };
  const flag = { type: "boolean" };
  try {
    return parseArgs({ options: { ...options, "no-build": flag, cpu: flag }, allowPositionals: true });
  } catch (error) {
    stop(error.message);
  }
}

const { values, positionals } = readArguments();
const parts = values.only.split(",");
const settings = { queries: Number(values.queries), rounds: Number(values.rounds) };
for (const part of parts) if (!PARTS.includes(part)) stop(`There is no part "${part}".`);
for (const [name, count] of Object.entries(settings)) {
  if (!Number.isInteger(count) || count < 1) stop(`--${name} takes a positive integer.`);
}

if (values.cpu) measureCpuTime();
provision();
if (!values["no-build"]) await import("../../scripts/build.mjs");

// These load the package and the peers, which may not have existed until now.
const { generateMaps, readMaps } = await import("./maps.mjs");
const builds = await import("./builds.mjs");
const cliffs = await import("./cliffs.mjs");
const { network } = await import("./network.mjs");
const peers = await import("./peers.mjs");
const growth = await import("./growth.mjs");
const { games } = await import("./games.mjs");
const { tasks } = await import("./tasks.mjs");
const weight = await import("./weight.mjs");

// npm runs scripts in the project's root, but a relative path means where the user was.
const fromUser = (path) => resolve(process.env.INIT_CWD ?? "", path);
const otherBuild = values.against ? await import(pathToFileURL(fromUser(values.against))) : undefined;

let loaded;
function maps() {
  const folder = () => (positionals[0] ? fromUser(positionals[0]) : generateMaps());
  try {
    loaded ??= readMaps(folder(), values.maps.split(",").filter(Boolean));
  } catch (error) {
    stop(error.message);
  }
  return loaded;
}

function native() {
  const files = maps().map((map) => map.file);
  const counts = [settings.queries, settings.rounds].map(String);
  run(
    "cargo",
    "bench",
    "--quiet",
    "--package",
    "mazewalk-core",
    "--bench",
    "astar",
    "--",
    ...counts,
    ...files,
  );
}

const actions = {
  "8-way": () => peers.eightWay(maps(), settings),
  "4-way": () => peers.fourWay(maps(), settings),
  "one-shot": () => peers.oneShot(maps(), settings),
  others: () => peers.others(maps(), settings),
  native,
  scenarios: () => peers.scenarios(maps()),
  cliffs: () => cliffs.cliffs(maps(), settings),
  terrain: () => cliffs.terrain(maps(), settings),
  network: () => network(settings),
  counting: () => run(process.execPath, join(root, "tests", "bench", "counting.mjs")),
  named: () => builds.named(maps(), otherBuild, settings),
  calls: () => builds.calls(otherBuild, settings),
  scale: () => growth.scale(),
  short: () => growth.short(settings),
  edits: () => growth.edits(settings),
  games: () => games(maps(), settings),
  page: () => tasks(settings),
  size: () => weight.size(),
  start: () => weight.start(settings),
};

console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`);
for (const part of parts) {
  const began = performance.now();
  await actions[part]();
  const seconds = Math.round((performance.now() - began) / 1000);
  console.log(`\n"${part}" took ${seconds} s, at a load average of ${loadavg()[0].toFixed(1)}.`);
}
