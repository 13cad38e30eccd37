// The `key: value` lines of a scene as the board writes it: one to a line, with `version` first.

const keyLines = (keys: string[]) => new RegExp(`^(?:${keys.join("|")}): .*\\n`, "gm");

export const withoutKeys = (scene: string, ...keys: string[]) => scene.replace(keyLines(keys), "");

/** An empty value takes the key out. */
export function withKey(scene: string, key: string, value: string): string {
  const rest = withoutKeys(scene, key);
  return value ? rest.replace("\n", () => `\n${key}: ${value}\n`) : rest;
}

export const labelOf = (scene: string) => /^label: (.*)$/m.exec(scene)?.[1];

/** The maze and its markers, without any setting. */
export const mazeOf = (scene: string) => scene.replace(/^(?!start|goals|walls)[a-z-]+: .*\n/gm, "");
