// The loops over JavaScript values, declared in src/js.rs. Run from Rust, each would cross the boundary once an
// element, which takes longer than most searches. A typed array from Rust is a view, valid only during the call.

/** @typedef {ArrayLike<unknown>} List */

/** @param {unknown} value */
export const kindOf = (value) => Object.prototype.toString.call(value).slice("[object ".length, -1);

/**
 * Whether it is an object whose content is its properties, which a Map's or an array's is not.
 * @param {unknown} value
 */
export const isRecord = (value) =>
  typeof value === "object" && value !== null && (value.constructor === Object || kindOf(value) === "Object");

/**
 * The options that are not `undefined`, as a flat list of keys and values. A known key is given as its place in
 * `known`.
 * @param {Record<string, unknown>} options
 * @param {string[]} known
 */
export function optionsIn(options, known) {
  const found = [];
  for (const key of Object.keys(options)) {
    if (!known.includes(key) && options[key] !== undefined) found.push(key, options[key]);
  }
  for (let at = 0; at < known.length; at++) {
    const value = options[/** @type {string} */ (known[at])];
    if (value !== undefined) found.push(at, value);
  }
  return found;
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

/** @param {Float64Array} view */
export const newFloats = (view) => view.slice();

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
 * @param {unknown[]} paths
 * @param {boolean} truncated
 * @param {boolean} optimal
 * @param {string} algorithm
 * @param {number} expanded
 * @param {number} maxFrontier
 */
export function newSolution(paths, truncated, optimal, algorithm, expanded, maxFrontier) {
  return { paths, truncated, optimal, algorithm, stats: { expanded, maxFrontier } };
}
