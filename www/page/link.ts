// A scene as one word, for a share link's fragment and for the saved state: "v1." and then base64url of gzip.
// Stored work depends on this, so a new form gets a new version and this one stays readable.
import { Gunzip, Gzip, gzipSync } from "fflate";

const VERSION = 1;
const MAX_SCENE_BYTES = 20 * 2 ** 20;
/** Firefox opens no address past 1,048,576 characters. The rest is left for a longer host name or a query. */
export const MAX_LINK_LENGTH = 1_000_000;
/** Deflate grows at most a thousandfold, so a lie about the size is caught within this many kilobytes. */
const CHUNK = 4096;
const SLICE = 65_536;

export class LinkError extends Error {
  readonly fault: "damaged" | "oversized" | "newer";

  constructor(fault: LinkError["fault"]) {
    super(`The link is ${fault}.`);
    this.fault = fault;
  }
}

/** Yields now and then, so that a large scene can be encoded between frames. */
export function* encoding(text: string): Generator<void, string> {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length > MAX_SCENE_BYTES) throw new LinkError("oversized");
  let binary = "";
  const stream = new Gzip({ level: bytes.length > SLICE ? 1 : 9, mtime: 0 }, (zipped) => {
    for (const byte of zipped) binary += String.fromCharCode(byte);
  });
  for (let at = 0; at <= bytes.length; at += SLICE) {
    if (at > 0) yield;
    stream.push(bytes.subarray(at, at + SLICE), at + SLICE > bytes.length);
  }
  return `v${VERSION}.${btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export function encodeScene(text: string): string {
  for (const slices = encoding(text); ; ) {
    const { done, value } = slices.next();
    if (done) return value;
  }
}

export function decodeScene(word: string): string {
  const [, version, base64 = ""] = /^v(\d+)\.(.*)$/s.exec(word) ?? [];
  if (Number(version) > VERSION) throw new LinkError("newer");
  try {
    const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
    return new TextDecoder().decode(unzip(Uint8Array.from(binary, (letter) => letter.charCodeAt(0))));
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError("damaged");
  }
}

/** gzip ends with a checksum and the size. fflate reads neither, but it writes both. */
function unzip(zipped: Uint8Array): Uint8Array {
  const trailer = zipped.slice(-8);
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Gunzip((chunk) => {
    size += chunk.length;
    if (size > MAX_SCENE_BYTES) throw new LinkError("oversized");
    chunks.push(chunk);
  });
  for (let at = 0; at < zipped.length; at += CHUNK)
    stream.push(zipped.subarray(at, at + CHUNK), at + CHUNK >= zipped.length);
  const bytes = new Uint8Array(size);
  let filled = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  if (gzipSync(bytes, { level: 0 }).slice(-8).join() !== trailer.join()) throw new LinkError("damaged");
  return bytes;
}
