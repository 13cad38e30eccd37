// The stylesheet owns the colours. This reads them back for the canvas, which cannot use CSS variables.
import { html } from "lit-html";

/** In the order of `Palette::new` in crates/board. Each is a variable in styles/theme.css. */
const COLORS = [
  ...[
    "paper",
    "ink",
    "muted",
    "floor",
    "wall",
    "explored",
    "backward",
    "costly",
    "frontier",
    "accent",
    "wrong",
  ],
  ...["path-0", "path-1", "path-2", "path-3", "path-4", "path-5"],
];

/** An element for each colour. Each ends a transition when its colour changes. */
export const probes = html`<span class="probes" aria-hidden="true"
  >${COLORS.map((name) => html`<i .style=${`--probed: var(--${name})`}></i>`)}</span
>`;

const parsed = new Map<string, number>();

/** Any CSS colour as 0xRRGGBB, over white. A canvas knows every syntax that a host may use. */
function toRgb(color: string): number {
  let rgb = parsed.get(color);
  if (rgb === undefined) {
    const context = newContext({ willReadFrequently: true });
    for (const fill of ["white", color]) {
      context.fillStyle = fill;
      context.fillRect(0, 0, 1, 1);
    }
    rgb = new DataView(context.getImageData(0, 0, 1, 1).data.buffer).getUint32(0) >>> 8;
    parsed.set(color, rgb);
  }
  return rgb;
}

export function newContext(settings?: CanvasRenderingContext2DSettings): CanvasRenderingContext2D {
  return document.createElement("canvas").getContext("2d", settings) as CanvasRenderingContext2D;
}

export function readColors(root: ParentNode): Uint32Array {
  return Uint32Array.from(root.querySelectorAll(".probes i"), (probe) =>
    toRgb(getComputedStyle(probe).color),
  );
}

/** Whether the text around `host` is light. That tells a dark page however it was made dark. */
export function isOnDark(host: Element): boolean {
  const rgb = toRgb(getComputedStyle(host).color || "black");
  return 0.3 * (rgb >> 16) + 0.59 * ((rgb >> 8) & 255) + 0.11 * (rgb & 255) > 140;
}
