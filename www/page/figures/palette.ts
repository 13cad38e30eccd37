// A figure in a GIF's 256 colours. It is flat fills and their blends at the edges, so the commonest colours are kept
// exactly, and a rarer blend takes the nearest of them.
const MOST_COLORS = 256;

type Rgb = [number, number, number];

const toRgb = (pixel: number) => [...new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3)] as Rgb;

function forEachRun(pixels: Uint32Array, visit: (pixel: number, from: number, to: number) => void): void {
  for (let from = 0, to = 0; from < pixels.length; from = to) {
    const pixel = pixels[from] as number;
    while (pixels[to] === pixel) to++;
    visit(pixel, from, to);
  }
}

function nearest(palette: Rgb[], [red, green, blue]: Rgb): number {
  let [best, least] = [0, Infinity];
  palette.forEach((color, index) => {
    const distance = (color[0] - red) ** 2 + (color[1] - green) ** 2 + (color[2] - blue) ** 2;
    if (distance >= least) return;
    best = index;
    least = distance;
  });
  return best;
}

export function toIndexed(rgba: Uint8ClampedArray): { indices: Uint8Array; palette: Rgb[] } {
  const pixels = new Uint32Array(rgba.buffer);
  const counts = new Map<number, number>();
  forEachRun(pixels, (pixel, from, to) => counts.set(pixel, (counts.get(pixel) ?? 0) + to - from));
  const commonestFirst = [...counts].sort(([, one], [, other]) => other - one).map(([pixel]) => pixel);
  const palette = commonestFirst.slice(0, MOST_COLORS).map(toRgb);
  const indexOf = new Map(commonestFirst.map((pixel) => [pixel, nearest(palette, toRgb(pixel))]));
  const indices = new Uint8Array(pixels.length);
  forEachRun(pixels, (pixel, from, to) => indices.fill(indexOf.get(pixel) as number, from, to));
  return { indices, palette };
}
