// A press on the board that closes a menu means no more than that.

/** Returns a function to call on each press. It closes any menu, and returns whether one was open. */
export function watchMenus(root: ShadowRoot): () => boolean {
  /** Chromium closes a select's list before it reports the press, so this is as of the pointer's last move. */
  let wasListOpen = false;
  if (CSS.supports("selector(:open)")) {
    for (const type of ["pointermove", "change", "keyup"])
      root.addEventListener(type, () => {
        wasListOpen = type === "pointermove" && root.querySelector("select:open") !== null;
      });
  }
  return () => {
    const menu = root.querySelector<HTMLDetailsElement>(".menu[open]");
    const wasOpen = wasListOpen || menu !== null;
    if (menu) menu.open = false;
    wasListOpen = false;
    return wasOpen;
  };
}
