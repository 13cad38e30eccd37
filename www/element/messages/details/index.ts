// Errors and notes in Chinese. Their English is written beside their types, in Rust.
import type { Said } from "../../../api/said.ts";
import { basics } from "./basics.ts";
import { graphs } from "./graphs.ts";
import { importing } from "./importing.ts";
import { pictures } from "./pictures.ts";
import { reading } from "./reading.ts";
import { scenes } from "./scenes.ts";
import { search } from "./search.ts";
import { teaching } from "./teaching.ts";
import { testing } from "./testing.ts";

export const CATALOGUES = [basics, graphs, importing, pictures, reading, scenes, search, teaching, testing];

const SENTENCES: Record<string, (detail: never) => string> = Object.assign({}, ...CATALOGUES);

/** What has no typed form stays in English. */
export function inChinese({ message, detail, line, column }: Said): string {
  const sentence = detail && SENTENCES[detail.kind]?.(detail as never);
  if (sentence === undefined) return message;
  return line === undefined ? sentence : `第 ${line} 行第 ${column} 列：${sentence}`;
}
