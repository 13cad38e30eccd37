import { html } from "lit-html";

/** On a 24×24 square: the strokes, then any filled part. */
const ICONS = {
  wall: ["M4 5h16v14H4zM4 12h16M12 5v7M8.5 12v7M15.5 12v7"],
  erase: [
    "M9 19l-4.5-4.5a1.5 1.5 0 010-2L12 5a1.5 1.5 0 012 0l5.5 5.5a1.5 1.5 0 010 2L13 19zM8 9l7.5 7.5M13 19h7",
  ],
  cost: ["M3 19l6.5-12 4 7 2.5-3.5 5 8.5z"],
  start: ["M6 21V4", "M6 4l13 4.5L6 13z"],
  goal: ["M4 12a8 8 0 1016 0 8 8 0 10-16 0", "M9.5 12a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0"],
  inspect: ["M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0M15.5 15.5L20 20"],
  answer: ["M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5"],
  pan: [
    "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5",
  ],
  select: ["M6 3.5l12.5 9-5.6 1.2 3 6-2.6 1.3-3-6-4.3 3.8z"],
  node: ["M4 12a8 8 0 1016 0 8 8 0 10-16 0M12 8.5v7M8.5 12h7"],
  edge: ["M3 18a3 3 0 106 0 3 3 0 10-6 0M8.2 15.8L19.5 4.5M13 4.5h6.5V11"],
  bothWays: ["M3.5 12h17M7.5 8l-4 4 4 4M16.5 8l4 4-4 4"],
  reverse: ["M4 8h15M15.5 4.5L19 8l-3.5 3.5M20 16H5M8.5 12.5L5 16l3.5 3.5"],
  arrange: [
    "M9.5 5.5a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0M3 18a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0M16 18a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0M10.8 7.8l-4.1 7.9M13.2 7.8l4.1 7.9",
  ],
  text: ["M6 3.5h12v17H6zM9 8h6M9 12h6M9 16h3.5"],
  undo: ["M8 5L4 9l4 4M4 9h10.5a5 5 0 010 10H10"],
  redo: ["M16 5l4 4-4 4M20 9H9.5a5 5 0 000 10H14"],
  size: ["M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16"],
  plus: ["M12 5v14M5 12h14"],
  minus: ["M5 12h14"],
  fit: ["M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"],
  reset: ["M4.5 4.5v5h5M4.5 9.5A8 8 0 114 13"],
  keys: ["M3 6h18v12H3zM7 10h.1M11 10h.1M15 10h2M8 14h8"],
  close: ["M6 6l12 12M18 6L6 18"],
  first: ["M6 6v12", "M18 6v12l-8.5-6z"],
  last: ["M18 6v12", "M6 6v12l8.5-6z"],
  back: ["M14.5 6l-6 6 6 6"],
  forward: ["M9.5 6l6 6-6 6"],
  play: ["", "M8.5 5.5v13L19 12z"],
  pause: ["", "M7.5 6h2.5v12H7.5zM14 6h2.5v12H14z"],
  copy: ["M9 9h11v11H9zM15 5.5V4H4v11h1.5"],
  ask: ["M4 5h16v11H11l-4.5 4v-4H4zM10 9a2 2 0 113 1.7c-.7.4-1 .7-1 1.1M12 13.9v.1"],
  beside: ["M3 5h18v14H3zM15 5v14"],
  below: ["M3 5h18v14H3zM3 15h18"],
  sliders: ["M4 7h8M16 7h4M4 17h4M12 17h8M12 7a2 2 0 104 0 2 2 0 10-4 0M8 17a2 2 0 104 0 2 2 0 10-4 0"],
  tick: ["M5 12.5l4.5 4.5L19 7.5"],
  warning: ["M12 4l9 15.5H3zM12 10v4M12 16.8v.1"],
} satisfies Record<string, [string, string?]>;

export type IconName = keyof typeof ICONS;

export function icon(name: IconName) {
  const [strokes, filled = ""] = ICONS[name];
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${strokes} /><path fill="currentColor" d=${filled} /></svg>`;
}
