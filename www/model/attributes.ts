// Every attribute of <maze-walk>, declared once. The element, the iframe and the JSX types are derived from this.

interface Attribute {
  /**
   * - `scene`: laid over the scene key of the same name
   * - `reading`: a scene key too, but it changes how the text is read
   * - `host`: a scene key too, but about the host page, so that undo leaves it alone
   * - `source`: no scene key, for it says where the scene is
   * - `display`: no scene key, for it says how this one element shows any scene
   */
  scope: "scene" | "reading" | "host" | "source" | "display";
  /** A flag is on when present. Any other value is text here, and Rust checks it as it does the key's. */
  type?: "flag" | "number";
  /** Where it is the same for every scene. */
  default?: string;
}

const TABLE = {
  src: { scope: "source" },
  value: { scope: "source" },
  present: { scope: "display", type: "flag" },
  numbers: { scope: "reading" },
  panels: { scope: "host", default: "none" },
  lang: { scope: "host" },
  theme: { scope: "host", default: "auto" },
  readonly: { scope: "host", type: "flag" },
  start: { scope: "scene" },
  goals: { scope: "scene" },
  label: { scope: "scene" },
  mode: { scope: "scene" },
  algorithm: { scope: "scene" },
  compare: { scope: "scene" },
  course: { scope: "scene" },
  repeats: { scope: "scene" },
  "goal-test": { scope: "scene" },
  "dfs-order": { scope: "scene" },
  "depth-limit": { scope: "scene", type: "number" },
  backtracking: { scope: "scene", type: "flag" },
  diagonal: { scope: "scene", default: "never" },
  "move-cost": { scope: "scene", default: "sqrt2" },
  heuristic: { scope: "scene" },
  "heuristic-weight": { scope: "scene", type: "number", default: "1" },
  bidirectional: { scope: "scene", type: "flag" },
  "neighbor-order": { scope: "scene" },
  "tie-break": { scope: "scene", default: "low-h" },
  "max-paths": { scope: "scene", type: "number", default: "1000" },
  closest: { scope: "scene", type: "flag" },
  exercise: { scope: "scene" },
  "frontier-paths": { scope: "scene", type: "flag" },
  coordinates: { scope: "scene" },
  "wall-style": { scope: "scene" },
  "cell-labels": { scope: "scene", default: "auto" },
  "any-angle": { scope: "scene", type: "flag" },
  step: { scope: "scene", type: "number" },
  speed: { scope: "scene", type: "number", default: "auto" },
  loop: { scope: "scene", type: "flag" },
  autoplay: { scope: "scene", type: "flag" },
} satisfies Record<string, Attribute>;

export type AttributeName = keyof typeof TABLE;

export const ATTRIBUTES: Record<AttributeName, Attribute> = TABLE;

export const ATTRIBUTE_NAMES = Object.keys(TABLE) as AttributeName[];

/** The attributes that stand for a scene key, in the order that they are applied. */
export const KEY_ATTRIBUTES = ATTRIBUTE_NAMES.filter(
  (name) => !["source", "display"].includes(ATTRIBUTES[name].scope),
);

/** An attribute's text as a scene would spell it. A flag is set by being present, unless it says "false". */
export function parseAttribute(name: AttributeName, text: string | null): string | undefined {
  if (text === null || ATTRIBUTES[name].type !== "flag") return text || undefined;
  return String(text.toLowerCase() !== "false");
}
