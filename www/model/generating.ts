// A new maze, made in slices of time.
import { MazeDraft } from "#wasm";
import { guard } from "../api/guard.ts";

const SLICE_MS = 12;

export type Recipe = ConstructorParameters<typeof MazeDraft>;

/** Lends `use` the finished draft. A small one is done, and used, before this returns. */
export async function withDraft(recipe: Recipe, use: (draft: MazeDraft) => void): Promise<void> {
  const draft = guard(() => new MazeDraft(...recipe));
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  try {
    let [deadline, isLarge] = [performance.now() + SLICE_MS, false];
    while (guard(() => draft.work())) {
      if (performance.now() < deadline) continue;
      await pause();
      [deadline, isLarge] = [performance.now() + SLICE_MS, true];
    }
    if (isLarge) await pause();
    use(draft);
  } finally {
    draft.free();
  }
}
