import type { TeachProblem } from "#rust/TeachProblem.ts";
import type { Catalogue } from "./catalogue.ts";

export const teaching: Catalogue<TeachProblem> = {
  "too-large-to-mark": () => "只能评判不超过 4,194,304 个格子或节点的场景。",
  "too-large-to-vary": () => "只能为不超过 2,500 个格子的迷宫生成变体。",
  "graph-too-large-to-vary": () => "只能为不超过 300 个节点、3,000 条边的图生成变体。",
  "nodes-out-of-range": () => "生成的图要有 2 到 300 个节点。",
};
