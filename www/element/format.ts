// Numbers and cells read the same in every language that the widget speaks.
import type { Known, Place } from "../model/view.ts";

const decimal = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const exact = new Intl.NumberFormat("en", { maximumFractionDigits: 6 });

/** To two decimals, unless a few more say it exactly, as they do a graph's cost of 0.125. */
export const figure = (value: number | bigint) =>
  (typeof value === "number" && Number(value.toFixed(6)) === value ? exact : decimal).format(value);

export const place = (cell?: Place) => (typeof cell === "object" ? `(${cell[0]},${cell[1]})` : (cell ?? ""));

/** An exact count. One too long to read is cut to a power of ten. */
export function count(digits: string): string {
  if (digits.length <= 18) return figure(BigInt(digits));
  const exponent = [...String(digits.length - 1)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("");
  return `${digits[0]}.${digits.slice(1, 3)}…×10${exponent}`;
}

/** What a frontier orders this cell by, such as "f = 12". */
export function priority({ g, h, f }: Known): string {
  return f !== undefined ? `f = ${figure(f)}` : h !== undefined ? `h = ${figure(h)}` : `g = ${figure(g)}`;
}

/** What that number is made of. */
export const formula = (name: string) => (name === "f" ? "f = g + h" : name);
