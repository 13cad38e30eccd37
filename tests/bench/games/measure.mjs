import { getHeapStatistics } from "node:v8";
import { median } from "../timing.mjs";

const SHORTEST_TURN_MICROS = 25_000;

function cpuMicros() {
  const { user, system } = process.cpuUsage();
  return user + system;
}

/**
 * The contenders take turns, each answering every query at least once a round. `check(answer, query)` throws at a
 * wrong answer, and sees each query's before the timing. Returns each one's median round, in µs of CPU time a query.
 */
export function raceOnCpu(contenders, queries, rounds) {
  for (const { solve, check } of contenders) for (const query of queries) check(solve(query), query);
  const turn = ({ solve }) => {
    const began = cpuMicros();
    for (let passes = 1; ; passes++) {
      for (const query of queries) solve(query);
      const spent = cpuMicros() - began;
      if (spent >= SHORTEST_TURN_MICROS) return spent / passes / queries.length;
    }
  };
  const turns = Array.from({ length: rounds }, () => contenders.map(turn));
  return contenders.map((_, at) => median(turns.map((round) => round[at])));
}

/** The bytes of JavaScript heap that a query takes. The median passes over rounds in which the collector ran. */
export function garbage({ solve }, queries) {
  const rounds = Array.from({ length: 51 }, () => {
    const before = getHeapStatistics().used_heap_size;
    for (const query of queries) solve(query);
    return (getHeapStatistics().used_heap_size - before) / queries.length;
  });
  return median(rounds);
}
