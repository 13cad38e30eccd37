import { createHash } from "node:crypto";

/** Seeded choices: the bytes of a hash chain. */
export function seeded(seed) {
  let bytes = Buffer.from(String(seed));
  let used = bytes.length;
  function below(bound) {
    if (used === bytes.length) [bytes, used] = [createHash("sha512").update(bytes).digest(), 0];
    used += 4;
    return bytes.readUInt32LE(used - 4) % bound;
  }
  return { below, pick: (list) => list[below(list.length)] };
}
