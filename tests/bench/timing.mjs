const WARM_UP_MS = 150;

/** In milliseconds. */
let now = () => performance.now();

/** For a busy machine. Reading this clock takes a microsecond or so, which is added to each query. */
export function measureCpuTime() {
  now = () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  };
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** What `make` returns, and how many milliseconds it took. */
export function timed(make) {
  const began = now();
  return [make(), now() - began];
}

/**
 * The contenders take turns, each answering every query once a round. Only `solve(query)` is timed;
 * `check(answer, query)` follows each call and says whether the answer was the cheapest.
 * Returns for each the median round's mean µs a query, and how many answers in a round were not the cheapest.
 */
export function race(contenders, queries, rounds) {
  for (const { solve, check } of contenders) {
    const until = now() + WARM_UP_MS;
    for (let at = 0; now() < until; at = (at + 1) % queries.length) {
      check(solve(queries[at]), queries[at]);
    }
  }
  const results = contenders.map(() => ({ means: [], dearer: 0 }));
  for (let round = 0; round < rounds; round++) {
    contenders.forEach(({ solve, check }, at) => {
      let total = 0;
      results[at].dearer = 0;
      for (const query of queries) {
        const began = now();
        const answer = solve(query);
        total += now() - began;
        if (!check(answer, query)) results[at].dearer++;
      }
      results[at].means.push((1000 * total) / queries.length);
    });
  }
  return results.map(({ means, dearer }) => ({ micros: median(means), dearer }));
}

/** Three significant digits. */
export const figure = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

export const times = (ratio) => `${figure(ratio)}×`;

/** A row of a table: each ratio, and then their geometric mean. */
export const ratioRow = (name, ratios) => [name, ...[...ratios, geometricMean(ratios)].map(times)];

/** Prints a Markdown table. Numbers are rounded, and all columns but the first align right. */
export function printTable(title, header, rows) {
  const cells = [header, ...rows].map((row) =>
    header.map((_, at) => (typeof row[at] === "number" ? figure(row[at]) : (row[at] ?? ""))),
  );
  const widths = header.map((_, at) => Math.max(3, ...cells.map((row) => row[at].length)));
  const rule = widths.map((width, at) => (at ? ":" : "").padStart(width, "-"));
  const line = (row) => row.map((cell, at) => (at ? cell.padStart(widths[at]) : cell.padEnd(widths[at])));
  console.log(`\n${title}\n`);
  for (const row of cells.toSpliced(1, 0, rule)) console.log(`| ${line(row).join(" | ")} |`);
}
