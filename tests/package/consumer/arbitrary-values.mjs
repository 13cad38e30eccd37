import { seeded } from "./random.mjs";

export const { below, pick } = seeded(process.env.SEED ?? "arbitrary");

/** What a hostile value throws. */
export const SABOTAGE = new Error("sabotage");

function sabotage() {
  throw SABOTAGE;
}

const words = (text) => text.split(" ");
const NUMBERS = [
  ...words(
    "0 0 1 1 2 3 -0 -1 0.5 1.5 1e-320 9 10 255 256 65535 65536 65537 1e21 1e308 NaN Infinity -Infinity",
  ).map(Number),
  ...[2 ** 24 + 1, 2 ** 31, 2 ** 32, 2 ** 32 + 1, 2 ** 53, 1 - 2 ** 32],
];
const STRINGS = [
  ...words(
    "0 1 2 1e0 # . S G N E SW border shortest all-paths astar jps always 10-14 octile costs prim __proto__",
  ),
  ...["", " ", "\0", "\ud800", "🧱", "S.\n.G", "[[0,1],[0,0]]", "x".repeat(300)],
];
const KEYS = words(
  "row col x y rows cols walls costs length width height data goals algorithm origin cellSize seed a b",
);
const SCRAPS = [
  ...words('# # . . S G 0 1 2 9 65536 -1 0.5 , , [ ] { } " + - | 🧱 █ \t \r \n \n \n \ufeff'),
  ...[
    " ",
    "version: 1\n",
    "start: 0,0\n",
    "goals: 9,9\n",
    "99999 99999\n",
    "type octile\n",
    "height 2\n",
    "map\n",
  ],
];

const ODDITIES = [
  () => undefined,
  () => null,
  () => true,
  () => false,
  () => 1n,
  () => Symbol("odd"),
  () => () => 1,
  () => Object(1),
  () => Object("shortest"),
  () => Object.create(null),
  () => new Date(1),
  () => new Map([["a", ["b"]]]),
  () => new Set([0, 1]),
  () => new ArrayBuffer(8),
  () => new BigInt64Array(2),
  () => new Array(2),
  () => new Array(2 ** 32 - 1),
  () => ({ length: pick(NUMBERS) }),
  () => ({ valueOf: () => 1, toString: () => "shortest" }),
  () => ({ [Symbol.toPrimitive]: sabotage }),
  () => new Proxy(pick([{}, []]), { get: sabotage, has: sabotage, ownKeys: sabotage }),
  () => Object.defineProperty({}, pick(KEYS), { get: sabotage, enumerable: true }),
  () => {
    const loop = [];
    loop.push(loop, loop);
    return loop;
  },
  () => {
    const detached = new Uint8Array(4);
    structuredClone(detached, { transfer: [detached.buffer] });
    return detached;
  },
];

const some = (most, make) => Array.from({ length: below(most + 1) }, make);

export const arbitraryText = () => some(30, () => pick(SCRAPS)).join("");

/** Any JavaScript value, leaning towards those that are nearly right. */
export function arbitrary(depth = 0) {
  const inner = () => arbitrary(depth + 1);
  const leaves = [() => pick(NUMBERS), () => pick(NUMBERS), () => pick(STRINGS), () => pick(ODDITIES)()];
  const branches = [
    arbitraryText,
    () => some(3, inner),
    () => Object.fromEntries(some(3, () => [pick(KEYS), inner()])),
    () => pick([Uint8Array, Int32Array, Float64Array]).from(some(4, () => pick(NUMBERS))),
  ];
  return pick(depth < 3 && below(2) ? branches : leaves)();
}
