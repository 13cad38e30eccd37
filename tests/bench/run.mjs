// `npm run bench -- [folder] [options]`. docs/performance.md explains the tables.
import { cpus, loadavg } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { provision } from "../../scripts/provision.mjs";
import { run } from "../../scripts/shell.mjs";

const PARTS = [
  "8-way",
  "4-way",
  "one-shot",
  "others",
  "native",
  "scenarios",
  "scale",
  "short",
  "edits",
  "size",
  "start",
];
const USAGE = `Usage: npm run bench -- [folder of Moving AI maps] [options]
  --only a,b    parts to run, of ${PARTS.join(", ")}
  --maps a,b    maps to use, by name
  --queries n   queries a map (default 100)
  --rounds n    rounds of each race (default 5)
  --no-build    use pkg/ as it is`;

function stop(message) {
  console.error(`${message}\n${USAGE}`);
  process.exit(1);
}

function readArguments() {
  const text = (fallback) => ({ type: "string", default: fallback });
  const options = { only: text(PARTS.join()), maps: text(""), queries: text("100"), rounds: text("5") };
  try {
    return parseArgs({ options: { ...options, "no-build": { type: "boolean" } }, allowPositionals: true });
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

provision();
if (!values["no-build"]) await import("../../scripts/build.mjs");

// These load the package and the peers, which may not have existed until now.
const { generateMaps, readMaps } = await import("./maps.mjs");
const peers = await import("./peers.mjs");
const growth = await import("./growth.mjs");
const weight = await import("./weight.mjs");

let loaded;
function maps() {
  // npm runs scripts in the project's root, but a relative path means where the user was.
  const folder = () =>
    positionals[0] ? resolve(process.env.INIT_CWD ?? "", positionals[0]) : generateMaps();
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
  scale: () => growth.scale(settings),
  short: () => growth.short(settings),
  edits: () => growth.edits(settings),
  size: () => weight.size(),
  start: () => weight.start(settings),
};

console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`);
for (const part of parts) {
  actions[part]();
  console.log(`\nLoad average: ${loadavg()[0].toFixed(1)}`);
}
