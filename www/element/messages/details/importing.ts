import type { Cell } from "#rust/Cell.ts";
import type { ImportNote } from "#rust/ImportNote.ts";
import type { Catalogue } from "./catalogue.ts";

const at = ({ row, col }: Cell) => `(${row},${col})`;

export const importing: Catalogue<ImportNote> = {
  "goal-off-corner": ({ corner, goal }) => `角上的 ${at(corner)} 是墙，因此终点取最近的空地 ${at(goal)}。`,
  "start-off-corner": ({ start }) => `没有标出起点，而角上的 (0,0) 是墙，因此起点取 ${at(start)}。`,
};
