import assert from "node:assert/strict";
import { FIRST_SCENE, pageTest } from "./site.mjs";

/** Runs in the page. It works the controls by dispatched events, which are a hundred times quicker than real ones. */
async function meddle(element, { seed, actions }) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    return (state >>> 8) % limit;
  };
  const pick = (items) => items[below(items.length)];
  const all = (selector, root = element.shadowRoot) => [...root.querySelectorAll(selector)];
  const button = (label) => all(`[aria-label="${label}"]`)[0]?.click();
  const task = () => new Promise((done) => setTimeout(done));
  const stage = all(".stage")[0];
  // Only a real pointer can be captured.
  stage.setPointerCapture = () => {};
  const pointer = (type) => {
    const { x, y, width, height } = stage.getBoundingClientRect();
    const place = {
      clientX: x + width * (0.2 + below(600) / 1000),
      clientY: y + (height * below(1000)) / 1000,
    };
    stage.dispatchEvent(new PointerEvent(type, { ...place, pointerType: "mouse", buttons: 1 }));
  };
  const stroke = () => ["pointerdown", ...Array(below(3)).fill("pointermove"), "pointerup"].forEach(pointer);
  const change = (control, value) => Object.assign(control, { value }).dispatchEvent(new Event("change"));
  const keys = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", ..."wesgi37.,+-0"];
  const moves = [
    ...Array(5).fill(stroke),
    () => pick(all(".tool")).click(),
    () => stage.dispatchEvent(new KeyboardEvent("keydown", { key: pick(keys), bubbles: true })),
    () => Object.assign(element, { step: below(element.stepCount + 2) }),
    () => button(pick(["Undo", "Undo", "Redo", "Next path", "Play", "Remove from the comparison"])),
    () => pick(all(".settings :is([type=checkbox], .text-button)")).click(),
    ...Array(2).fill(() => {
      const select = pick(all(".settings select"));
      change(select, pick(select.options).value);
    }),
    () => {
      // Small, so that even IDA* and every path take little time.
      for (const field of all(".menu input")) field.value = 1 + below(7);
      pick(all(".menu button")).click();
    },
    async () => {
      if (below(3) > 0) return;
      const clipboardData = new DataTransfer();
      const row = () => Array.from({ length: 5 }, () => pick([0, 0, 1])).join(pick(["", " "]));
      clipboardData.setData("text/plain", pick([`0,0,1\n1,0,0`, `${row()}\n${row()}`, "S.#\n#.G", "???"]));
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
      all("body > dialog .primary", document).at(-1).click();
      for (const dialog of all("body > dialog", document)) dialog.close();
      await task();
    },
  ];

  function freshAnswer() {
    const lines = element.value.matchAll(/^([a-z-]+): (.*)$/gm);
    const scene = Object.fromEntries(
      Array.from(lines, ([, key, value]) => [
        key.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
        value,
      ]),
    );
    const [mode, algorithm] = ["Find", "Using"].map((name) => all(`select[aria-label=${name}]`)[0].value);
    const { diagonal, moveCost, heuristic, tieBreak, course, repeats, goalTest, dfsOrder } = scene;
    const options = {
      algorithm,
      diagonal,
      moveCost,
      heuristic,
      tieBreak,
      // In a comparison, each algorithm takes the conventions that mean something for it.
      ...(["auto", "jps", "ida-star"].includes(algorithm) ? {} : { course, repeats, goalTest }),
      ...(["dfs", "iddfs"].includes(algorithm) ? { dfsOrder } : {}),
      bidirectional: "bidirectional" in scene,
      closest: "closest" in scene,
    };
    try {
      return [
        algorithm === "auto" && mode === "shortest",
        mazewalk.solve(element.value, null, mode, options),
      ];
    } catch (error) {
      if (error.code === "internal") throw error;
      return [false, null];
    }
  }

  const settle = async () => {
    await Promise.resolve();
    while (all("progress").length > 0) await task();
  };
  const compared = [];
  for (let action = 0; action < actions; action++) {
    await pick(moves)();
    await settle();
    // auto promises the cost, not which tied path.
    const [isAuto, fresh] = freshAnswer();
    // Watched backtracking walks into the dead ends that `solve` prunes, so its work differs.
    const isUnpruned = element.value.includes("backtracking: true");
    const [shown, expected] = [element.solution, fresh].map((one) =>
      JSON.stringify(isAuto ? one?.paths.map((path) => path.cost) : isUnpruned ? one?.paths : one),
    );
    if (shown !== expected) return { action, scene: element.value, shown, expected };
    if (fresh) compared.push(fresh.algorithm);
  }
  while (all('[aria-label="Undo"][aria-disabled="false"]').length > 0) {
    button("Undo");
    await Promise.resolve();
  }
  return {
    isMostlySolvable: compared.length > actions / 2,
    hasRunIdaStar: compared.includes("ida-star"),
    // Like the speed, a way of looking is no entry in the history.
    scene: element.value
      .replace(/^(cell-labels|any-angle|coordinates|frontier-paths): .*\n/gm, "")
      .replace("version: 2", "version: 1"),
  };
}

for (const seed of [1, 2]) {
  pageTest(
    `random use never leaves a stale answer, and all of it can be undone: seed ${seed}`,
    {},
    async (tab) => {
      assert.deepEqual(await tab.ask(meddle, { seed, actions: 1500 }), {
        isMostlySolvable: true,
        hasRunIdaStar: true,
        scene: FIRST_SCENE,
      });
    },
  );
}
