import { MazeError } from "./error.ts";

export const MAX_TEXT_BYTES = 128 * 2 ** 20;

/** Rust has the same limit, but can apply it only once the text has been copied in. */
export function checkTextSize(bytes: number): void {
  if (bytes > MAX_TEXT_BYTES) {
    const detail = { kind: "text-past-limit" };
    throw new MazeError("too-large", "The text is past the limit of 128 MiB.", { detail });
  }
}
