import { initSync } from "#wasm";
import packed from "#wasm/binary";
import { MazeError } from "./error.ts";

let isLoaded = false;

/** Instantiates the wasm on first use, so that importing costs nothing and never throws. */
export function load(): void {
  if (isLoaded) return;
  try {
    const text = atob(packed);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    initSync({ module: bytes });
    isLoaded = true;
  } catch (cause) {
    throw new MazeError(
      "load-failed",
      "WebAssembly is missing or blocked here. Under a Content Security Policy, add 'wasm-unsafe-eval' to script-src.",
      { cause, detail: { kind: "wasm-blocked" } },
    );
  }
}

/** Whatever was thrown, as a MazeError. */
export function toMazeError(cause: unknown): MazeError {
  if (cause instanceof MazeError) return cause;
  if (cause instanceof RangeError && /allocation failed|invalid \w+ length/i.test(cause.message)) {
    const message = "There is not enough memory for this. Use a smaller input.";
    return new MazeError("too-large", message, { cause, detail: { kind: "out-of-memory" } });
  }
  const detail = cause instanceof Error ? ` (${cause.message})` : "";
  return new MazeError("internal", `The call failed unexpectedly${detail}. See this error's cause.`, {
    cause,
  });
}

/** Runs `action` with the wasm loaded, and lets nothing but a MazeError out. */
export function guard<T>(action: () => T): T {
  load();
  try {
    return action();
  } catch (thrown) {
    throw toMazeError(thrown);
  }
}
