import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { compress } from "lzma1";
import { seeded } from "./consumer/random.mjs";

const entryPoints = [fileURLToPath(new URL("../../www/api/lzma.ts", import.meta.url))];
const [compiled] = buildSync({ entryPoints, write: false }).outputFiles;
const { unpack } = await import(`data:text/javascript,${encodeURIComponent(compiled.text)}`);

test("the wasm's unpacker restores what an independent LZMA encoder packs", () => {
  const { below, pick } = seeded("lzma");
  for (const size of [1, 2, 300, 5000, 100_000]) {
    const bytes = [below(256)];
    const distances = [1];
    while (bytes.length < size) {
      if (below(2)) distances.unshift(1 + below(Math.min(bytes.length, pick([4, 128, size]))));
      const distance = pick(distances.slice(0, 5));
      for (let left = pick([0, 1, 2, 5, 12, 40, 300]); left > 0; left--) bytes.push(bytes.at(-distance));
      for (let left = below(4); left > 0; left--) bytes.push(below(256));
    }
    const original = Uint8Array.from(bytes);
    assert.deepEqual(unpack(compress(original, 3)), original);
  }
});
