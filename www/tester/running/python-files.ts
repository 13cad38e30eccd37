// Downloading Pyodide, from this site alone.
import type { PythonFiles } from "./protocol.ts";
import { StartError } from "./start-error.ts";

/** Each file's name and size, which scripts/tester.mjs defines. A compressed response does not tell its size. */
declare const PYODIDE_FILES: Record<string, number>;

export const PYTHON_BYTES = Object.values(PYODIDE_FILES).reduce((sum, size) => sum + size);

export async function fetchPython(onProgress: (bytes: number) => void): Promise<PythonFiles> {
  if (location.protocol === "file:") throw new StartError({ kind: "from-file" });
  let received = 0;
  async function fetchFile([name, size]: [string, number]): Promise<[string, ArrayBuffer]> {
    const counter = new TransformStream<Uint8Array>({
      transform(chunk, stream) {
        received += chunk.length;
        onProgress(received);
        stream.enqueue(chunk);
      },
    });
    const bytes = await fetch(`pyodide/${name}`)
      .then(({ body }) => new Response(body?.pipeThrough(counter)).arrayBuffer())
      .catch(() => undefined);
    // The size also catches a host that answers every unknown address with its home page.
    if (bytes?.byteLength !== size) throw new StartError({ kind: "not-fetched", file: `pyodide/${name}` });
    return [name, bytes];
  }
  return Object.fromEntries(await Promise.all(Object.entries(PYODIDE_FILES).map(fetchFile)));
}
