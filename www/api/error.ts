import type { Detail } from "./said.ts";

// The package and the widget are separate bundles, each with its own copy of the class.
const BRAND = Symbol.for("mazewalk.MazeError");

/**
 * The only thing thrown. The message names the cause and the fix; the module stays usable afterwards.
 *
 * Limits, refused at once with "too-large": 16,777,216 cells of any shape; 128 MiB of text; 1,000,000 graph
 * nodes. An exact "all-paths" count or an ida-star run beyond its work budget is refused the same way.
 * Listing stops, with `truncated`, at `maxPaths` or once 10,000,000 cells have been returned.
 */
export class MazeError extends Error {
  /**
   * - `invalid-grid`: not a grid, an empty or ragged one, or a negative, fractional, NaN or null entry
   * - `ambiguous-input`: the grid has several readings; the message names the option that picks one
   * - `invalid-cell`: a malformed cell, or a start or goal on a wall or outside the grid
   * - `invalid-option`: a bad mode, an unknown option key or a bad value
   * - `unsupported`: a combination with no meaning, such as jps over cell costs
   * - `too-large`: past a limit, or out of memory
   * - `disposed`: the maze was used after `dispose()`
   * - `load-failed`: WebAssembly is missing or blocked
   * - `internal`: anything else, with the original in `cause`
   */
  readonly code:
    | "invalid-grid"
    | "ambiguous-input"
    | "invalid-cell"
    | "invalid-option"
    | "unsupported"
    | "too-large"
    | "disposed"
    | "load-failed"
    | "internal";
  /** One-based line in text input. */
  declare readonly line?: number;
  /** One-based column in text input, in characters. */
  declare readonly column?: number;

  /** @internal */
  declare readonly detail?: Detail;

  /** @internal */
  constructor(code: MazeError["code"], message: string, options?: ErrorOptions & { detail?: Detail }) {
    super(message, options);
    // Not enumerable, since it is no part of the interface.
    if (options?.detail) Object.defineProperty(this, "detail", { value: options.detail });
    this.code = code;
  }

  static {
    Object.defineProperties(MazeError.prototype, {
      name: { value: "MazeError", writable: true, configurable: true },
      [BRAND]: { value: true },
    });
    Object.defineProperties(MazeError, {
      // Minifying renames the class, and consoles show this name.
      name: { value: "MazeError" },
      [Symbol.hasInstance]: { value: (value: unknown) => BRAND in Object(value) },
    });
  }
}
