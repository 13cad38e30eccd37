import { initSync, setErrorClass, takePanic } from "#wasm";
import wasm from "#wasm/binary";
import { MazeError } from "./error.ts";

let loaded: WebAssembly.Module | undefined;

/** Instantiates the wasm on first use, so that importing never throws. */
export function load(): WebAssembly.Module {
  if (loaded) return loaded;
  let module: WebAssembly.Module;
  try {
    const source = wasm();
    module = source instanceof WebAssembly.Module ? source : new WebAssembly.Module(source);
    initSync({ module });
  } catch (cause) {
    const advice =
      "Under a Content Security Policy, add 'wasm-unsafe-eval' to script-src. " +
      'In Cloudflare Workers, bundle with the export condition "workerd", as Wrangler does.';
    const detail = { kind: "wasm-blocked" };
    throw new MazeError("load-failed", `WebAssembly is missing or blocked here. ${advice}`, {
      cause,
      detail,
    });
  }
  setErrorClass(MazeError);
  loaded = module;
  return module;
}

/** Rust traps at `unreachable` after a panic, and when an allocation that cannot fail does. */
function isOutOfMemory(cause: unknown): boolean {
  if (cause instanceof RangeError) return /allocation failed|invalid \w+ length/i.test(cause.message);
  const isTrap =
    loaded !== undefined && cause instanceof WebAssembly.RuntimeError && /unreachable/i.test(cause.message);
  return isTrap && !takePanic();
}

/** Whatever was thrown, as a MazeError. */
export function toMazeError(cause: unknown): MazeError {
  if (cause instanceof MazeError) return cause;
  if (isOutOfMemory(cause)) {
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
