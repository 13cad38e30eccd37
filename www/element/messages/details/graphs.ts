import type { GraphNote } from "#rust/GraphNote.ts";
import type { GraphProblem } from "#rust/GraphProblem.ts";
import type { GraphTextProblem } from "#rust/GraphTextProblem.ts";
import type { Catalogue } from "./catalogue.ts";

export const graphs: Catalogue<GraphProblem | GraphTextProblem | GraphNote> = {
  "too-many-nodes": () => "图超过了 1,000,000 个节点的上限。",
  "too-many-edges": () => "图超过了 4,000,000 条边的上限。",
  "bad-edge-cost": ({ value }) => `代价和估计值应是不小于 0 的有限数，不能是 ${value}。`,
  "edge-cost-too-high": ({ value }) => `代价或估计值 ${value} 超过了 1e18 的上限。请按比例缩小。`,
  "bad-position": () => "位置是两个数，每个都在 -1e9 到 1e9 之间。",
  "unknown-node": ({ name }) => `图中没有节点“${name}”。`,
  "name-taken": ({ name }) => `图中已有节点“${name}”。请换一个名字。`,
  "too-large-to-draw": ({ nodes, edges }) =>
    `这张图有 ${nodes} 个节点、${edges} 条边，不作绘制：上限是 300 个节点、3,000 条边。`,

  "graph-not-maze": () => "这是由节点和边组成的图，不是迷宫。请用 Network 读取。",
  "no-graph": () => "这里没有图。请每行写一条边，例如 A -> B 3；双向的边写作 A -- B 3。",
  "graph-text-too-long": () => "文本超过了 128 MiB 的上限。",
  "graph-not-text": () => "这不是纯文本。请另存为 UTF-8。",
  "bad-graph-line": ({ found }) =>
    `这里不能写“${found}”。一行可以是 A -> B 3、A -- B 3、h(A) = 3、at(A) = 10, 20、start: A、goals: A B 或一个名字。含空格的名字请加双引号。`,
  "graph-line-cut-short": () =>
    "这一行没有写完。边写作 A -> B 3，估计值写作 h(A) = 3，位置写作 at(A) = 10, 20。",
  "bad-quoted-name": () => "这个名字的引号没有闭合，或含有 JSON 不允许的转义。",
  "given-twice-in-graph": ({ what }) => `“${what}”出现了两次。请只保留一个。`,
  "bad-graph-syntax": ({ syntax, found }) => `这里的“${found}”不符合 ${syntax} 的写法。`,
  "graph-bracket-open": () => "这个括号没有闭合。是不是漏了图的结尾？",
  "graph-too-deep": () => "括号嵌套超过了 64 层。",
  "bad-neighbour": ({ found }) => `“${found}”既不是节点，也不是节点加代价。是不是漏了逗号或引号？`,
  "bad-edge-row": ({ found }) => `“${found}”与其他的边写法不同。一条边是两个节点，可以再加一个代价。`,
  "several-costs": ({ found }) => `“${found}”中有几个值都可能是代价。请只保留一个，或把它命名为 cost。`,
  "comma-in-cost": ({ found }) =>
    `“${found}”中的逗号可能是千位分隔符，也可能是小数点。请去掉它，或改用小数点。`,
  "node-past-count": ({ node, count }) => `这张图声明有 ${count} 个节点，其中没有节点 ${node}。`,
  "matrix-not-square": ({ found, rows }) => `邻接矩阵共 ${rows} 行，这一行却有 ${found} 项。`,
  "matrix-row-unnamed": ({ name }) => `“${name}”这一行没有同名的列。是不是两处写法不同？`,

  "assumed-directed": () => "每条边都按有向边（单向）读取。如果是双向的，请把 directed 设为 false。",
  "listed-both-ways": () => "每条边的两个方向都已列出，按有向图或无向图读取结果相同。",
  "assumed-pair-order": ({ costFirst }) => `成对的数按 ${costFirst ? "(代价, 节点)" : "(节点, 代价)"} 读取。`,
  "square-as-edges": () => "这个方阵的对角线上有代价，因此每行按一条边读取，而不是按邻接矩阵读取。",
  "read-as-matrix": ({ noEdge }) => `按邻接矩阵读取，边由行指向列，${noEdge.join(" 或 ")} 表示没有边。`,
  "zero-is-free-edge": () => "对角线以外的 0 按代价为 0 的边读取。",
  "read-as-neighbour-lists": () => "每个内层列表按一个节点的邻居读取，节点从 0 开始编号。",
  "read-counts": ({ line, nodes, first }) =>
    `第 ${line} 行按数量读取，不是一条边。${nodes} 个节点从 ${first} 开始编号。`,
  "edge-count-differs": ({ stated, found }) =>
    `这张图声明有 ${stated} 条边，实际列出 ${found} 条。列出的边已全部读取。`,
  "costs-from": ({ field }) => `代价取自“${field}”。`,
  "costs-missing": ({ count }) => `有 ${count} 条边没有给出代价，按 1 计。`,
  "estimates-from": ({ line }) => `估计值取自第 ${line} 行。`,
  "value-for-no-node": ({ name }) => `“${name}”有估计值或位置，却不在图中。是不是两处写法不同？`,
  "named-but-unjoined": ({ name }) => `“${name}”没有任何边。是不是别处的写法不同？`,
  "end-from": ({ isStart, name, line }) => `${isStart ? "起点" : "终点"}是“${name}”，取自第 ${line} 行。`,
  "end-assumed": ({ isStart, name }) => `没有指定${isStart ? "起点" : "终点"}，因此取“${name}”。`,
  "labels-unused": () => "节点以 id 命名，没有使用标签。",
  "skipped-other-graph": ({ line }) => `已跳过第 ${line} 行的另一张图或估计值表。`,
  "skipped-beside-graph": ({ line, text }) => `已跳过从第 ${line} 行起不属于图的内容：“${text}”。`,
};
