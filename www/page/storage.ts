// The browser's storage, which may be blocked or full.

/** Storage throws when it is blocked or full. */
export function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const recall = (name: string) => attempt(() => localStorage.getItem(`mazewalk:${name}`)) ?? undefined;

export const remember = (name: string, value: string) =>
  attempt(() => localStorage.setItem(`mazewalk:${name}`, value));

/** A part of a key that no other tab will choose. */
export const newName = () => Math.random().toString(36).slice(2, 10);
