// Text and pictures that are being imported, and are on no board yet.
import type { Corrections } from "#rust/Corrections.ts";
import type { GraphCorrections } from "#rust/GraphCorrections.ts";
import type { GraphPreview } from "#rust/GraphPreview.ts";
import type { PictureReading } from "#rust/PictureReading.ts";
import type { Preview } from "#rust/Preview.ts";
import type { TextKind } from "#rust/TextKind.ts";
import { kindOfText, previewGraph, previewText, readPicture } from "#wasm";
import { guard, load } from "../api/guard.ts";
import { checkTextSize } from "../api/text-limit.ts";
import { toUtf8 } from "./utf8.ts";

export const readers = {
  /** For a worker that is to read instead. */
  module: load,

  maze: (utf8: Uint8Array, corrections: Corrections): Preview => guard(() => previewText(utf8, corrections)),

  kind(text: string): TextKind {
    checkTextSize(text.length);
    return guard(() => kindOfText(toUtf8(text)));
  },

  graph: (text: string, corrections: GraphCorrections): GraphPreview =>
    guard(() => previewGraph(toUtf8(text), corrections)),

  picture: ({ width, height, data }: ImageData): PictureReading =>
    guard(() => readPicture(width, height, new Uint8Array(data.buffer))),
};
