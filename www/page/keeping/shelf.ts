// What the page remembers. Each visit saves under a key of its own, so no tab, link or corrupt entry ever
// overwrites another's work.
import { decodeScene } from "../link.ts";
import { attempt } from "../storage.ts";

const SCENE_PREFIX = "mazewalk:scene:";
/** In sessionStorage, which a reload keeps and other tabs do not see. */
const THIS_TAB = "mazewalk:tab";
const MOST_KEPT = 12;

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

export function savedScenes(): Saved[] {
  const time = (key: string) => new Date(Number.parseInt(key.slice(SCENE_PREFIX.length), 10) || 0);
  return sceneKeys().map((key) => ({ time: time(key), word: localStorage.getItem(key) ?? "" }));
}

/** This tab's scene or else the newest. It throws if that is corrupt. */
export function lastScene(): string | undefined {
  const word = attempt(() => sessionStorage.getItem(THIS_TAB)) ?? savedScenes()[0]?.word;
  return word === undefined ? undefined : decodeScene(word);
}

const visit = Math.random().toString(36).slice(2, 8);

/** Saves an encoded scene, and returns whether it will outlive the tab. */
export function saveScene(word: string): boolean {
  attempt(() => {
    sessionStorage.removeItem(THIS_TAB);
    sessionStorage.setItem(THIS_TAB, word);
  });
  const key = `${SCENE_PREFIX}${Date.now()}:${visit}`;
  const isSaved = attempt(() => {
    localStorage.setItem(key, word);
    const others = sceneKeys().filter((other) => other !== key);
    const isSuperseded = (other: string) =>
      other.endsWith(`:${visit}`) || localStorage.getItem(other) === word;
    const oldest = others.filter((other) => !isSuperseded(other)).slice(MOST_KEPT - 1);
    for (const other of [...others.filter(isSuperseded), ...oldest]) localStorage.removeItem(other);
    return true;
  });
  return isSaved === true;
}
