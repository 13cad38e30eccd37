/** From digits in base 2³², least significant first. Printing a number that long would cost wasm 25 KB. */
export function toBigInt(digits: Iterable<number>): bigint {
  return [...digits].reduceRight((number, digit) => (number << 32n) | BigInt(digit), 0n);
}
