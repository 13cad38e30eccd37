/** How long a select takes further keys as the rest of a word. */
const WORD_MS = 1000;

/** Returns a test of whether a key is typed into a select to choose an option by its name. */
export function typeaheadWatcher(): (event: KeyboardEvent) => boolean {
  let lastTyped = -Infinity;
  return ({ target, key, ctrlKey, metaKey, timeStamp }) => {
    if (!(target instanceof HTMLSelectElement) || ctrlKey || metaKey) return false;
    // Keys with names move through its list, or close it.
    if (key.length > 1) return true;
    const beginsName = ({ text }: HTMLOptionElement) => text.toLowerCase().startsWith(key.toLowerCase());
    const isTyped = timeStamp - lastTyped < WORD_MS || [...target.options].some(beginsName);
    if (isTyped) lastTyped = timeStamp;
    return isTyped;
  };
}
