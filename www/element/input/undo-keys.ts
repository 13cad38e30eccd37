/** What a key press asks of the history, if anything. */
export function historyCommand({
  key,
  ctrlKey,
  metaKey,
  shiftKey,
}: KeyboardEvent): "undo" | "redo" | undefined {
  const letter = ctrlKey || metaKey ? key.toLowerCase() : "";
  if (letter === "z") return shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : undefined;
}
