// Unpacks the inlined wasm. LZMA makes it a fifth smaller than deflate does, but lzma1's own decoder would
// spend half of that gain, and is slower. This one is under 1 KB because it trusts its input, which is always our
// own build: a `.lzma` stream that states its size, with the default lc = 3, lp = 0 and pb = 2.

const HEADER_BYTES = 13;
const SIGN = 1 << 31;
/** Probabilities are out of 2¹¹, and start at a half. */
const newModel = (size: number) => new Uint16Array(size).fill(1024);

export function unpack(packed: Uint8Array): Uint8Array<ArrayBuffer> {
  const header = new DataView(packed.buffer, packed.byteOffset);
  const out = new Uint8Array(header.getUint32(5, true));
  // `range` and `code` are unsigned, but held as signed: engines box a larger number.
  let range = -1;
  let code = header.getInt32(HEADER_BYTES + 1);
  let read = HEADER_BYTES + 5;

  /** Decodes one bit, which is 0 when the code lies below `bound`. `above` is the range left after a 1. */
  function split(bound: number, above: number): number {
    const value = (code ^ SIGN) < (bound ^ SIGN) ? 0 : 1;
    range = value ? above : bound;
    if (value) code = (code - bound) | 0;
    if (range >> 24 === 0) {
      range <<= 8;
      code = (code << 8) | (packed[read++] as number);
    }
    return value;
  }

  function bit(model: Uint16Array, at: number): number {
    const chance = model[at] as number;
    const bound = Math.imul(range >>> 11, chance);
    const value = split(bound, (range - bound) | 0);
    model[at] = value ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    return value;
  }

  /** A number whose bits each depend on those before, highest bit first. */
  function tree(model: Uint16Array, at: number, bits: number): number {
    let node = 1;
    while (node < 1 << bits) node = 2 * node + bit(model, at + node);
    return node - (1 << bits);
  }

  function reversedTree(model: Uint16Array, at: number, bits: number): number {
    const forwards = tree(model, at, bits);
    let value = 0;
    for (let place = 0; place < bits; place++) value = 2 * value + ((forwards >> place) & 1);
    return value;
  }

  function length(model: Uint16Array, phase: number): number {
    if (!bit(model, 0)) return 2 + tree(model, 8 + 8 * phase, 3);
    return bit(model, 1) ? 18 + tree(model, 128, 8) : 10 + tree(model, 64 + 8 * phase, 3);
  }

  const [isCopy, isRepeat, isLong, ages] = [newModel(48), newModel(12), newModel(48), newModel(36)];
  const [literals, newLengths, repeatLengths] = [newModel(8 * 768), newModel(384), newModel(384)];
  const [slots, lowBits] = [newModel(256), newModel(144)];

  /** Straight after a copy, the byte that would have come next is context for as long as their bits agree. */
  function literal(previous: number, expected: number | undefined): number {
    const at = 768 * (previous >> 5);
    let node = 1;
    for (let place = 7; place >= 0; place--) {
      const agrees = expected !== undefined && (256 | expected) >> (place + 1) === node;
      node = 2 * node + bit(literals, at + node + (agrees ? 256 << ((expected >> place) & 1) : 0));
    }
    return node & 255;
  }

  function distance(count: number): number {
    const slot = tree(slots, 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return slot + 1;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + reversedTree(lowBits, 16 + base - slot, bits) + 1;
    let middle = 0;
    for (let left = bits - 4; left > 0; left--) middle = 2 * middle + split(range >>> 1, range >>> 1);
    return base + 16 * middle + reversedTree(lowBits, 0, 4) + 1;
  }

  /** The last four distances, newest first. */
  const recent: [number, ...number[]] = [1, 1, 1, 1];

  function promote(newest: number, age: number): void {
    for (let place = age; place > 0; place--) recent[place] = recent[place - 1] as number;
    recent[0] = newest;
  }

  /** Sums up the last few items. Below 7, the last was a literal. */
  let state = 0;
  for (let at = 0; at < out.length; ) {
    const phase = at & 3;
    if (!bit(isCopy, 4 * state + phase)) {
      out[at] = literal(at && (out[at - 1] as number), state < 7 ? undefined : out[at - recent[0]]);
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      at++;
      continue;
    }
    let count = 1;
    if (bit(isRepeat, state)) {
      let age = 0;
      while (age < 3 && bit(ages, 3 * state + age)) age++;
      if (age > 0) promote(recent[age] as number, age);
      if (age > 0 || bit(isLong, 4 * state + phase)) count = length(repeatLengths, phase);
      state = state >= 7 ? 11 : count === 1 ? 9 : 8;
    } else {
      count = length(newLengths, phase);
      promote(distance(count), 3);
      state = state >= 7 ? 10 : 7;
    }
    for (const end = at + count; at < end; at++) out[at] = out[at - recent[0]] as number;
  }
  return out;
}
