// Reads one long text, with an instance of the board's wasm that lasts no longer.
import type { Corrections } from "#rust/Corrections.ts";
import { initSync, previewText } from "#wasm";

export interface ReadingRequest {
  module: WebAssembly.Module;
  utf8: Uint8Array;
  corrections: Corrections;
}

addEventListener("message", ({ data: { module, utf8, corrections } }: MessageEvent<ReadingRequest>) => {
  initSync({ module });
  postMessage(previewText(utf8, corrections));
});
