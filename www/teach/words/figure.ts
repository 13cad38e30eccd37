import type { MarkedPriority } from "#rust/MarkedPriority.ts";

/** With enough places that two lengths which differ do not read the same, and no commas that could part a cell. */
export const figure = (value: number) => String(Number(value.toFixed(value < 100 ? 4 : 2)));

/** Such as "f = 12". */
export const priority = ({ name, value }: MarkedPriority) => `${name} = ${figure(value)}`;
