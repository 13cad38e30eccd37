export const cell = ([row, col]: [number, number]) => `(${row},${col})`;

/** Three decimals tell apart any two costs that are judged to differ. */
export const figure = (value: number) => String(Number(value.toFixed(3)));
