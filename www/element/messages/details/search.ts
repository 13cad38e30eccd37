import type { Cell } from "#rust/Cell.ts";
import type { GridProblem } from "#rust/GridProblem.ts";
import type { Catalogue } from "./catalogue.ts";

const ROLES = { cell: "格子", start: "起点", goal: "终点" };

const place = ({ row, col }: Cell) => `(${row},${col})`;

export const search: Catalogue<GridProblem> = {
  "empty-grid": () => "网格是空的。至少要有一行一列。",
  "too-many-cells": ({ rows, cols }) => `${rows}×${cols} 的网格超过了 16,777,216 个格子的上限。`,
  "zero-cost": () => "代价是 1 到 65535 的整数，不能是 0。",
  outside: ({ role, cell, rows, cols, fitsSwapped }) =>
    `${ROLES[role]} ${place(cell)} 在 ${rows}×${cols} 的网格之外。${fitsSwapped ? "格子写作 (行,列)，是不是写反了？" : "请从 0 开始数。"}`,
  "on-wall": ({ role, cell }) =>
    `${ROLES[role]} ${place(cell)} 在墙上。请选一块空地；格子写作 (行,列)，从 0 开始数。`,
  "no-start": () => "没有标出起点，边界上也没有入口。请给出起点。",
  "no-goals": () => "终点列表是空的。请给出一个格子，或写 border。",
  "weight-out-of-range": () => "启发函数的权重应在 0 到 1,000,000 之间。",
  "no-paths-allowed": () => "路径上限至少为 1。",
  "loops-out-of-range": () => "回路的比例应在 0 到 1 之间。",
  "repeated-direction": ({ direction }) => `邻居顺序中 ${direction} 出现了两次。每个方向只写一次。`,
  "wrong-algorithm": ({ algorithm, mode, accepted }) =>
    `${algorithm} 不适用于“${mode}”。可用的有：${accepted.join(", ")}。`,
  "cannot-list-cheapest": ({ algorithm }) =>
    `在这些设置下 ${algorithm} 可能漏掉最优路径，因此无法列出它们。请改用 auto 或 dijkstra。`,
  "jps-over-costs": () => "jps 要求网格没有格子代价。请改用 auto 或 astar。",
  "one-end-only": ({ algorithm, mode }) =>
    `双向搜索只适用于 shortest 模式下的 bfs、dijkstra 和 astar，不适用于 ${mode} 模式下的 ${algorithm}。`,
  "ida-star-over-budget": () => "IDA* 已进入 8,000,000 个格子，仍未结束。请改用 A*。",
  "order-too-long": () => "访问顺序超过了 16,777,216 个格子。请不要记录顺序。",
  "too-many-loops": () => "这个迷宫的回路太多，无法数清全部路径。请加一些墙，或改数全部最短路径。",
};
