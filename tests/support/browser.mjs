// A real browser, and a static server on loopback for it to visit.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { chromium } from "playwright-core";

const CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

const CONTENT_TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".mjs": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

/** The first of these programs that is on PATH. */
export function findOnPath(names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Playwright's `Browser`, for the program in the CHROMIUM variable or on PATH. Close it when done. */
export function launchChromium(options = {}) {
  const executablePath = process.env.CHROMIUM || findOnPath(CHROMIUM_NAMES);
  if (!executablePath)
    throw new Error("Install Chromium, or set CHROMIUM to the path of Chrome or Chromium.");
  return chromium.launch({ executablePath, ...options });
}

/**
 * Serves a folder on a free port, with `headers` on every response.
 * Resolves to `{ url, close }`, where `url` ends with a slash.
 */
export async function serve(folder, headers = {}) {
  const server = createServer(async (request, response) => {
    try {
      const path = decodeURIComponent(new URL(request.url, "http://127.0.0.1").pathname);
      // Joining to the root first resolves any ".." before it can leave the folder.
      const file = join(folder, join("/", path), path.endsWith("/") ? "index.html" : "");
      const body = await readFile(file);
      const type = CONTENT_TYPES[extname(file)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, ...headers }).end(body);
    } catch {
      response.writeHead(404, headers).end("Not found");
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
