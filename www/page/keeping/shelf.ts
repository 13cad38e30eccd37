// The scenes that outlive a tab. Each draft has a key of its own in localStorage, so no tab, link or corrupt entry
// ever overwrites another's work.
import { attempt } from "../storage.ts";

const SCENE_PREFIX = "mazewalk:scene:";
const MOST_KEPT = 24;

export interface Saved {
  time: Date;
  word: string;
}

/** Newest first: a key holds the time of its save. */
function sceneKeys(): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(SCENE_PREFIX))
    .sort()
    .reverse();
}

const timeOf = (key: string) => Number.parseInt(key.slice(SCENE_PREFIX.length), 10) || 0;
const draftOf = (key: string) => key.slice(key.lastIndexOf(":") + 1);
const wordAt = (key: string) => localStorage.getItem(key) ?? "";

export const savedScenes = (): Saved[] =>
  sceneKeys().map((key) => ({ time: new Date(timeOf(key)), word: wordAt(key) }));

function tryToStore(key: string, word: string): boolean {
  return (
    attempt(() => {
      localStorage.setItem(key, word);
      return true;
    }) ?? false
  );
}

/**
 * Saves an encoded scene as the newest, in place of the last save of its draft. Returns how many of the oldest were
 * dropped to make room, or nothing if it could not be saved. The scene `spared` is never dropped.
 */
export function shelve(word: string, draft: string, spared?: string): { dropped: number } | undefined {
  const keys = sceneKeys();
  // A scene that is here already stays in its own draft, or the next edit would take it away.
  const twin = keys.find((key) => wordAt(key) === word);
  const superseded = keys.filter((key) => key === twin || draftOf(key) === draft);
  const others = keys.filter((key) => !superseded.includes(key));
  const time = Math.max(Date.now(), ...keys.map((key) => timeOf(key) + 1));
  const newKey = `${SCENE_PREFIX}${time}:${twin ? draftOf(twin) : draft}`;

  const removed = new Map<string, string>();
  const remove = (key: string) => {
    removed.set(key, wordAt(key));
    localStorage.removeItem(key);
  };
  for (const key of [...superseded, ...others.splice(MOST_KEPT - 1)]) remove(key);
  for (let dropped = 0; ; dropped++) {
    if (tryToStore(newKey, word)) return { dropped };
    const oldest = others.findLast((key) => !removed.has(key) && wordAt(key) !== spared);
    if (!oldest) break;
    remove(oldest);
  }
  // It does not fit even so, and then nothing is given up for it.
  for (const [key, old] of removed) tryToStore(key, old);
  return undefined;
}
