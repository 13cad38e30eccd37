// The loops over JavaScript values, declared in src/js.rs. Run from Rust, each would cross the boundary once an
// element, which takes longer than most searches. They take what is plainly right and stop at anything else, which
// Rust then looks at and explains. A typed array from Rust is a view, valid only during the call.

/** @typedef {ArrayLike<unknown>} List */

/** @param {unknown} value */
export const kindOf = (value) => Object.prototype.toString.call(value).slice("[object ".length, -1);

/**
 * Whether it is an object whose content is its properties, which a Map's or an array's is not.
 * @param {unknown} value
 */
export const isRecord = (value) =>
  typeof value === "object" && value !== null && (value.constructor === Object || kindOf(value) === "Object");

/** @type {(value: unknown) => value is number} */
const isIndex = (value) => typeof value === "number" && (value & 0xffffff) === value;

/**
 * A cell as `row × 2²⁴ + col`, or -1.
 * @param {any} cell
 */
export function packCell(cell) {
  try {
    const isPair = Array.isArray(cell);
    if (isPair ? cell.length !== 2 : !isRecord(cell)) return -1;
    const row = isPair ? cell[0] : cell.row;
    const col = isPair ? cell[1] : cell.col;
    return isIndex(row) && isIndex(col) ? row * 2 ** 24 + col : -1;
  } catch {
    return -1;
  }
}

/**
 * @param {List} cells
 * @param {number} at
 */
export const packCellAt = (cells, at) => packCell(cells[at]);

/** @param {unknown} value */
export const arrayLength = (value) => (Array.isArray(value) ? value.length : undefined);

/**
 * @param {unknown} value
 * @param {number} longest
 */
export const wordIn = (value, longest) => (typeof value === "string" ? value.slice(0, longest) : undefined);

/**
 * The options that are not `undefined`, as a flat list of their places in `known` and their values. An unknown option
 * is given as -1 and its key. Undefined if `options` is not a record.
 * @param {Record<string, unknown>} options
 * @param {string[]} known
 */
export function optionsIn(options, known) {
  if (!isRecord(options)) return undefined;
  for (const key in options) {
    if (!known.includes(key) && Object.hasOwn(options, key) && options[key] !== undefined) return [-1, key];
  }
  // A literal inherits no option, and asking it for each that it lacks takes as long as a short search.
  const isLiteral = Object.getPrototypeOf(options) === Object.prototype;
  // A list that is pushed to takes room for seventeen, so the first option makes one that fits.
  let found;
  for (const key of isLiteral ? Object.getOwnPropertyNames(options) : known) {
    const at = known.indexOf(key);
    const value = at < 0 ? undefined : options[key];
    if (value === undefined) continue;
    if (found) found.push(at, value);
    else found = [at, value];
  }
  return found ?? [];
}

/**
 * Copies integers up to `mask`, which is all ones in binary, and booleans if `withFlags`.
 * Returns how many came before the first entry that is something else.
 * @param {List} from
 * @param {Uint8Array | Uint16Array} to
 * @param {number} offset
 * @param {number} count
 * @param {number} mask
 * @param {boolean} withFlags
 */
export function copyNumbers(from, to, offset, count, mask, withFlags) {
  for (let at = 0; at < count; at++) {
    const entry = from[at];
    if (typeof entry === "number" && (entry & mask) === entry) to[offset + at] = entry;
    else if (typeof entry === "boolean" && withFlags) to[offset + at] = entry ? 1 : 0;
    else return at;
  }
  return count;
}

/**
 * As `copyNumbers`, for rows of `cols` entries. It also stops at a row of another length.
 * @param {(List | undefined)[]} grid
 * @param {Uint16Array} to
 * @param {number} cols
 */
export function copyRows(grid, to, cols) {
  let copied = 0;
  for (let row = 0; copied === row * cols && copied < to.length; row++) {
    const entries = grid[row];
    if (typeof entries !== "object" || entries?.length !== cols) break;
    copied += copyNumbers(entries, to, copied, cols, 0xffff, true);
  }
  return copied;
}

/**
 * As `copyNumbers`, for the code points of characters, digits and booleans.
 * @param {List} from
 * @param {Uint32Array} to
 * @param {number} offset
 * @param {number} count
 */
export function copySymbols(from, to, offset, count) {
  for (let at = 0; at < count; at++) {
    const entry = from[at];
    const symbol = typeof entry === "number" || typeof entry === "boolean" ? String(Number(entry)) : entry;
    // U+FE0F only asks for an emoji to be drawn in colour.
    if (typeof symbol !== "string" || (symbol.length !== 1 && !/^.\ufe0f?$/u.test(symbol))) return at;
    to[offset + at] = /** @type {number} */ (symbol.codePointAt(0));
  }
  return count;
}

/**
 * The size of `text` in UTF-8, found without taking memory for it.
 * @param {string} text
 */
export function utf8Length(text) {
  let bytes = text.length;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    // A surrogate is half of four bytes.
    if (unit >= 0x80) bytes += unit < 0x800 || unit >> 11 === 0x1b ? 1 : 2;
  }
  return bytes;
}

/**
 * NaN is no number here.
 * @param {unknown} rows
 */
export function isSquareOfNumbers(rows) {
  /** @type {(list: unknown, isFit: (entry: any) => boolean) => boolean} */
  const isSide = (list, isFit) =>
    Array.isArray(rows) &&
    Array.isArray(list) &&
    list.length === rows.length &&
    list.findIndex((entry) => !isFit(entry)) < 0;
  const isNumber = (/** @type {unknown} */ entry) => typeof entry === "number" && !Number.isNaN(entry);
  return Array.isArray(rows) && rows.length > 0 && isSide(rows, (row) => isSide(row, isNumber));
}

/**
 * Numbers the nodes of adjacency lists, those with an entry first, and lists the edges as source, target and cost.
 * It stops at an entry that is no list, with its `source`, or at a wrong edge, with its `target` and `cost` too.
 * @param {Record<string, any>} graph
 * @param {string[]} sources
 * @param {number} leastCost
 * @param {number} mostNodes
 */
export function numberGraph(graph, sources, leastCost, mostNodes) {
  const numbers = new Map(sources.map((name, number) => [name, number]));
  const edges = [];
  for (let from = 0; from < sources.length && numbers.size <= mostNodes; from++) {
    const source = /** @type {string} */ (sources[from]);
    const entry = graph[source];
    const isPlain = Array.isArray(entry);
    if (!isPlain && !isRecord(entry)) return { source, entry };
    for (const target of isPlain ? entry : Object.keys(entry)) {
      const cost = isPlain ? 1 : entry[target];
      if (typeof target !== "string" || !Number.isFinite(cost) || cost < leastCost)
        return { source, target, cost };
      if (!numbers.has(target)) numbers.set(target, numbers.size);
      edges.push(from, numbers.get(target), cost);
    }
  }
  return { names: [...numbers.keys()], edges: new Float64Array(edges) };
}

/** @param {Float64Array} view */
export const newFloats = (view) => view.slice();

/**
 * @param {string} text the names, run together
 * @param {Uint32Array} lengths
 */
export function newNames(text, lengths) {
  const names = new Array(lengths.length);
  for (let at = 0, from = 0; at < names.length; at++) {
    const to = from + /** @type {number} */ (lengths[at]);
    names[at] = text.slice(from, to);
    from = to;
  }
  return names;
}

/**
 * @param {{ paths: unknown[] }} solution
 * @param {string[]} nodes
 * @param {number} cost
 */
export function addNetworkPath(solution, nodes, cost) {
  solution.paths.push({ nodes, steps: nodes.length - 1, cost });
}

/** @param {Uint32Array} pairs the row and column of each cell */
export function newCells(pairs) {
  const cells = new Array(pairs.length >> 1);
  for (let at = 0; at < cells.length; at++) cells[at] = { row: pairs[2 * at], col: pairs[2 * at + 1] };
  return cells;
}

/**
 * @param {Uint32Array} pairs
 * @param {number} cost
 */
export const newPath = (pairs, cost) => ({ cells: newCells(pairs), steps: (pairs.length >> 1) - 1, cost });

/**
 * @param {boolean} truncated
 * @param {boolean} optimal
 * @param {string} algorithm
 * @param {number} expanded
 * @param {number} maxFrontier
 */
export function newSolution(truncated, optimal, algorithm, expanded, maxFrontier) {
  return { paths: [], truncated, optimal, algorithm, stats: { expanded, maxFrontier } };
}

/**
 * @param {{ paths: unknown[] }} solution
 * @param {Uint32Array} pairs
 * @param {number} cost
 */
export function addPath(solution, pairs, cost) {
  solution.paths.push(newPath(pairs, cost));
}

/**
 * @param {Uint32Array} pairs
 * @param {number} cost
 * @param {boolean} arrived
 */
export const newRoute = (pairs, cost, arrived) => ({ waypoints: newCells(pairs), cost, arrived });

/**
 * @param {Uint32Array} pairs
 * @param {Float64Array} costs
 */
export function newRange(pairs, costs) {
  const cells = new Array(costs.length);
  for (let at = 0; at < cells.length; at++) {
    cells[at] = { row: pairs[2 * at], col: pairs[2 * at + 1], cost: costs[at] };
  }
  return cells;
}

/**
 * @param {Float64Array} costs
 * @param {Uint8Array} headings
 * @param {Int32Array} offsets
 */
export function newField(costs, headings, offsets) {
  return { costs: costs.slice(), headings: headings.slice(), offsets: offsets.slice() };
}
