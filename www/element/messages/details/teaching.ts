import type { TeachProblem } from "#rust/TeachProblem.ts";
import type { Catalogue } from "./catalogue.ts";

export const teaching: Catalogue<TeachProblem> = {
  "answer-too-long": () => "答案超过了 1 MiB 的上限。",
  "answer-is-drawing": () => "这是一张图。请把路径的格子写成 (行,列)，或用“上下左右”写出每一步。",
  "answer-unreadable": () => "其中没有找到路径。请把格子写成 (行,列)，或用“上下左右”写出每一步。",
  "too-large-to-vary": () => "只能为不超过 2,500 个格子的迷宫生成变体。",
  "graph-too-large-to-vary": () => "只能为不超过 300 个节点、3,000 条边的图生成变体。",
  "nodes-out-of-range": () => "生成的图要有 2 到 300 个节点。",
};
