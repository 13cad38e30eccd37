/**
 * The kind of mistake behind a wrong answer.
 *
 * - `illegal-move`: through a wall, off the edge, a jump, or along no edge
 * - `wrong-ends`: it does not run from the start to a goal
 * - `counts-cells`: a length that is one too many
 * - `ignores-costs`: it has the fewest steps, and is not the cheapest
 * - `not-cheapest`: it is legal, and another is better
 * - `wrong-length`: a length that fits none of the above
 * - `missed-route`: it says that there is none
 * - `phantom-route`: it gives a length where there is no route
 * - `wrong-order`: no run of the algorithm visits in this order
 * - `threw`: the solver threw
 * - `unreadable`: it is not known to be wrong, and a person should look
 */
export type Cause =
  | "illegal-move"
  | "wrong-ends"
  | "counts-cells"
  | "ignores-costs"
  | "not-cheapest"
  | "wrong-length"
  | "missed-route"
  | "phantom-route"
  | "wrong-order"
  | "threw"
  | "unreadable";
