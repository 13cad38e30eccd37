// Runs the English of the Code panel as a program, doing just what each line says.
//
// Where the words leave a choice, such as which are the jump points, it follows the board and checks what it can.
import { FRONTIER_LINES } from "./frontier.mjs";
import { Machine } from "./machine.mjs";
import { RECURSION_LINES } from "./recursion.mjs";
import { SHARED_LINES } from "./shared.mjs";

const MEANINGS = [...SHARED_LINES, ...FRONTIER_LINES, ...RECURSION_LINES];
const unused = new Set(MEANINGS.map(([pattern]) => pattern));

/** The kinds of line that have not been run yet. */
export const unusedLines = () => [...unused];

function meaningOf(text) {
  const meaning = MEANINGS.find(([pattern]) => pattern.test(text));
  if (!meaning) throw new Error(`What is "${text}"?`);
  unused.delete(meaning[0]);
  return meaning;
}

/**
 * @param lines each with its `depth` and `text`
 * @param shown for each of the board's steps: its `action`, its `cell`, and the cells `offered`
 */
export function interpret(world, lines, shown) {
  const machine = new Machine(world, lines, shown, meaningOf);
  machine.block(-1);
  machine.finish();
  return machine;
}
