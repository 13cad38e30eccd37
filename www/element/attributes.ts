/** About the host page rather than the scene. */
export const HOST_KEYS = ["panels", "lang", "theme", "readonly"];

export const SCENE_KEYS = [
  ...["numbers", "start", "goals", "label", "mode", "algorithm", "compare", "diagonal", "move-cost"],
  ...[
    "heuristic",
    "heuristic-weight",
    "bidirectional",
    "neighbor-order",
    "tie-break",
    "max-paths",
    "closest",
  ],
  ...["exercise", "step", "speed", "loop", "autoplay"],
];

const FLAGS = ["bidirectional", "closest", "autoplay", "loop", "readonly"];

/** An attribute as a scene would spell it. A flag is set by being present, unless it says "false". */
export function readAttribute(element: Element, key: string): string | undefined {
  const value = element.getAttribute(key) ?? undefined;
  if (value === undefined || !FLAGS.includes(key)) return value || undefined;
  return String(value.toLowerCase() !== "false");
}

export function readAttributes(element: Element, keys: string[]): Map<string, string> {
  const pairs = keys.map((key) => [key, readAttribute(element, key)] as const);
  return new Map(pairs.filter((pair): pair is [string, string] => pair[1] !== undefined));
}
