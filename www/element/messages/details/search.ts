import type { Cell } from "#rust/Cell.ts";
import type { GraphSearchProblem } from "#rust/GraphSearchProblem.ts";
import type { GridProblem } from "#rust/GridProblem.ts";
import type { SearchProblem } from "#rust/SearchProblem.ts";
import type { Catalogue } from "./catalogue.ts";

const ROLES = { cell: "格子", start: "起点", goal: "终点" };

const place = ({ row, col }: Cell) => `(${row},${col})`;

const onGrids: Catalogue<GridProblem> = {
  "empty-grid": () => "网格是空的。至少要有一行一列。",
  "too-many-cells": ({ rows, cols }) => `${rows}×${cols} 的网格超过了 16,777,216 个格子的上限。`,
  "zero-cost": () => "代价是 1 到 65535 的整数，不能是 0。",
  outside: ({ role, cell, rows, cols, fitsSwapped }) =>
    `${ROLES[role]} ${place(cell)} 在 ${rows}×${cols} 的网格之外。${fitsSwapped ? "格子写作 (行,列)，是不是写反了？" : "请从 0 开始数。"}`,
  "on-wall": ({ role, cell }) =>
    `${ROLES[role]} ${place(cell)} 在墙上。请选一块空地；格子写作 (行,列)，从 0 开始数。`,
  "no-start": () => "没有标出起点，边界上也没有入口。请给出起点。",
  "no-goals": () => "终点列表是空的。请给出一个格子，或写 border。",
  "loops-out-of-range": () => "回路的比例应在 0 到 1 之间。",
  "repeated-direction": ({ direction }) => `邻居顺序中 ${direction} 出现了两次。每个方向只写一次。`,
  "jps-over-costs": () => "jps 要求网格没有格子代价。请改用 auto 或 astar。",
  "too-many-loops": () => "这个迷宫的回路太多，无法数清全部路径。请加一些墙，或改数全部最短路径。",
  "no-room": ({ role, cell, size }) =>
    `${ROLES[role]} ${place(cell)} 容不下以它为左上角、大小为 ${size} 的单位。`,
  "avoided-goal": ({ cell }) =>
    `终点 ${place(cell)} 被要避开的格子挡住了。请去掉其中之一，或改用带 closest 的 route。`,
  "no-field-goals": () => "终点列表是空的。请至少给出一个格子。",
  "any-angle-over-costs": () => "任意角度的路线要求所有空地的代价相同。请改用斜向移动。",
};

const onGraphs: Catalogue<GraphSearchProblem> = {
  "no-start-node": () => "这个图没有起点。请指定一个。",
  "no-goal-node": () => "这个图没有终点。请至少指定一个。",
  "needs-grid": ({ algorithm }) => `${algorithm} 只适用于网格。在图上请改用 auto 或 astar。`,
  "free-edge": ({ from, to }) =>
    `从“${from}”到“${to}”的边代价为 0，因此无法列出全部最短路径。请给它一个代价。`,
  "ida-star-over-budget-on-graph": () => "IDA* 已进入 8,000,000 个节点，仍未结束。请改用 A*。",
  "too-many-lists": ({ count }) => `这个图有 ${count} 个节点，超过了 1,000,000 个的上限。`,
  "not-among-nodes": ({ count }) => `起点和终点必须在图的 ${count} 个节点之中。`,
  "bad-edge-in-list": ({ node }) => `从节点 ${node} 出发的每条边都必须通向图中的节点，且代价是有限的正数。`,
  "route-overflows": () => "路径的代价超出了双精度浮点数的范围。请按比例缩小代价。",
};

const anywhere: Catalogue<SearchProblem> = {
  "weight-out-of-range": () => "启发函数的权重应在 0 到 1,000,000 之间。",
  "no-paths-allowed": () => "路径上限至少为 1。",
  "wrong-algorithm": ({ algorithm, mode, accepted }) =>
    `${algorithm} 不适用于“${mode}”。可用的有：${accepted.join(", ")}。`,
  "cannot-list-cheapest": ({ algorithm }) =>
    `在这些设置下 ${algorithm} 可能漏掉最优路径，因此无法列出它们。请改用 auto 或 dijkstra。`,
  "one-end-only": ({ algorithm, mode }) =>
    `双向搜索只适用于 shortest 模式下的 bfs、dijkstra 和 astar，不适用于 ${mode} 模式下的 ${algorithm}。`,
  "ida-star-over-budget": () => "IDA* 已进入 8,000,000 个格子，仍未结束。请改用 A*。",
  "order-too-long": () => "访问顺序超过了 16,777,216 个格子。请不要记录顺序。",
  "conventions-out-of-place": ({ accepted }) =>
    `课程及其约定只适用于 shortest 模式下的单向搜索，算法须为：${accepted.join(", ")}。`,
  "dfs-order-out-of-place": ({ algorithm }) => `深度优先的顺序只适用于 dfs 和 iddfs，不适用于 ${algorithm}。`,
  "depth-limit-out-of-place": ({ algorithm }) => `深度限制只适用于 dfs，不适用于 ${algorithm}。`,
  "too-many-repeats": () =>
    "搜索不断回到走过的地方，重复 2,000,000 次后已停止。请改用会记住走过之处的搜索，例如 repeats 为 skip 的 bfs 或 astar。",
};

export const search = { ...onGrids, ...onGraphs, ...anywhere };
