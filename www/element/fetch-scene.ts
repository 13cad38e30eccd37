import { MazeError } from "../api/error.ts";
import { checkTextSize } from "../api/text-limit.ts";

export async function fetchScene(src: string, signal: AbortSignal): Promise<string | MazeError> {
  try {
    const response = await fetch(src, { signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    checkTextSize(Number(response.headers.get("content-length")));
    return await response.text();
  } catch (cause) {
    const advice =
      "Check the address. A page opened as a file cannot fetch: put the maze inside the element.";
    const message = `Could not load ${src} (${(cause as Error).message}). ${advice}`;
    const detail = { kind: "fetch-failed", src, reason: (cause as Error).message };
    return cause instanceof MazeError ? cause : new MazeError("load-failed", message, { cause, detail });
  }
}
