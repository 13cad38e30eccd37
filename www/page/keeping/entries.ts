// What each entry of the tab's history showed. It is in sessionStorage, which a reload keeps and other tabs do not
// see. `history.state` holds only the entry's name, since browsers limit how often that may be written.
import type { Progress } from "../../model/progress.ts";
import { attempt, newName } from "../storage.ts";

const ENTRY_PREFIX = "mazewalk:entry:";
/** Names the entry that was last worked in. */
const LATEST = "mazewalk:latest-entry";
/** The first release kept one encoded scene for the whole tab. */
const WHOLE_TAB = "mazewalk:tab";

export interface Entry {
  /** Encoded, as in a link. */
  scene: string;
  progress?: Progress;
}

/** The name of the entry that the tab is on. A new entry is given one. */
export function currentEntryName(): string {
  if (typeof history.state?.entry !== "string") history.replaceState({ entry: newName() }, "");
  return history.state.entry;
}

export const readEntry = (name: string | null): Entry | undefined =>
  attempt(() => JSON.parse(sessionStorage.getItem(ENTRY_PREFIX + name) ?? "") ?? undefined);

/** Where this tab's own work had got to. */
export function latestEntry(): Entry | undefined {
  return attempt(() => {
    const scene = sessionStorage.getItem(WHOLE_TAB);
    return readEntry(sessionStorage.getItem(LATEST)) ?? (scene === null ? undefined : { scene });
  });
}

export function writeEntry(name: string, entry: Entry, isOwnWork: boolean): void {
  const write = () => {
    sessionStorage.setItem(ENTRY_PREFIX + name, JSON.stringify(entry));
    if (isOwnWork) sessionStorage.setItem(LATEST, name);
    return true;
  };
  if (attempt(write)) return;
  // Storage is full. The other entries give way, since their edited scenes are on the shelf too.
  attempt(() => {
    for (const key of Object.keys(sessionStorage))
      if (key.startsWith(ENTRY_PREFIX) || key === WHOLE_TAB) sessionStorage.removeItem(key);
    write();
  });
}
