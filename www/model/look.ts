import { LookHandle } from "#wasm";

/** What a picture of the board needs besides the board. */
export interface Look {
  /** As 0xRRGGBB, in the order of `Palette::new` in crates/board. */
  colors: Uint32Array;
  /** One for each pane. */
  titles: string[];
  /** A standalone figure has none, and names fonts that any reader has. */
  font?: string;
  /** For a figure. Each entry of the legend is a `Swatch` of crates/board, and its words. */
  legend?: [swatch: string, words: string][];
  caption?: string;
}

/** The width that a standalone figure may take, in CSS pixels. */
export const FIGURE_WIDTH = 960;
const FIGURE_FONT = "system-ui, 'Segoe UI', 'Helvetica Neue', Arial, sans-serif";

export function withLook<T>(given: Look, draw: (look: LookHandle) => T): T {
  const { colors, titles, font = FIGURE_FONT, legend = [], caption = "" } = given;
  const look = new LookHandle(colors, font, titles);
  try {
    look.annotate(caption, legend.flat());
    return draw(look);
  } finally {
    look.free();
  }
}
