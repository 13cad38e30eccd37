// A reader cannot be paused, so a long text is read on another thread.
import type { Preview } from "#rust/Preview.ts";
import type { ReadingRequest } from "./reader-worker.ts";

/** The worker's source. It is inside this script, since a page opened from a file can fetch nothing. */
declare const READER_WORKER: string;

export async function previewInWorker(request: ReadingRequest): Promise<Preview> {
  const url = URL.createObjectURL(new Blob([READER_WORKER], { type: "text/javascript" }));
  const worker = new Worker(url);
  try {
    return await new Promise((resolve, reject) => {
      worker.addEventListener("message", ({ data }) => resolve(data));
      worker.addEventListener("error", (event) => {
        event.preventDefault();
        reject(new Error(event.message));
      });
      worker.postMessage(request);
    });
  } finally {
    worker.terminate();
    URL.revokeObjectURL(url);
  }
}
