// The stylesheet owns the colours. This reads them back for the canvas, which cannot use CSS variables.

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

const newElement = (tag: string, className: string) =>
  Object.assign(document.createElement(tag), { className });

/** An element for each colour, to go inside a frame. Each ends a transition when its colour changes. */
export function newProbes(): HTMLElement {
  const probes = Object.assign(newElement("span", "probes"), { ariaHidden: "true" });
  for (const name of COLORS) {
    probes.appendChild(document.createElement("i")).style.setProperty("--probed", `var(--${name})`);
  }
  return probes;
}

/** It ends a transition when the host's colour or font changes. */
export function addHostProbe(root: ShadowRoot): void {
  root.append(newElement("i", "host-probe"));
}

/**
 * A probe's colour as 0xRRGGBB, over white. The stylesheet mixes it in sRGB, so whatever syntax the host used, it
 * computes to `color(srgb r g b / alpha)`. A canvas would convert it too, but privacy settings scramble its pixels.
 */
function readProbe(probe: Element): number {
  const numbers = getComputedStyle(probe).color.match(/-?[\d.]+(e[+-]?\d+)?/g) ?? [];
  const [red = 0, green = 0, blue = 0, alpha = 1] = numbers.map(Number);
  const toByte = (share: number) => Math.round(255 * (1 - alpha + alpha * Math.max(0, Math.min(1, share))));
  return (toByte(red) << 16) | (toByte(green) << 8) | toByte(blue);
}

export const readColors = (probes: Element) => Uint32Array.from(probes.children, readProbe);

/** The colours of a theme that is not on show, or of a widget outside the document, which has no computed styles. */
export function readThemeColors(root: ShadowRoot, isDark: boolean): Uint32Array {
  const standIn = document.documentElement.appendChild(document.createElement("div"));
  const shadow = standIn.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = [...root.adoptedStyleSheets];
  const frame = shadow.appendChild(newElement("div", isDark ? "frame dark" : "frame"));
  const colors = readColors(frame.appendChild(newProbes()));
  standIn.remove();
  return colors;
}

/** Whether the text around the widget is light. That tells a dark page however it was made dark. */
export function isOnDark(root: ShadowRoot): boolean {
  // A new probe each time, since Chromium keeps a colour mixed from `currentColor` when that changes.
  const probe = root.appendChild(newElement("i", "text-probe"));
  const rgb = readProbe(probe);
  probe.remove();
  return 0.3 * (rgb >> 16) + 0.59 * ((rgb >> 8) & 255) + 0.11 * (rgb & 255) > 140;
}
