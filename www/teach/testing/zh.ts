import type { TestWords } from "./en.ts";
import { cell, figure } from "./format.ts";

const onLine = (line?: number) => (line ? `在第 ${line} 行` : "");

const EDGES = { "top-left": "第一行或第一列", "bottom-right": "最后一行或最后一列", all: "最外圈的行和列" };

const DIRECTIONS = { E: "右", S: "下", W: "左", N: "上", SE: "右下", SW: "左下", NW: "左上", NE: "右上" };

const MOVES = {
  never: "不能斜走",
  "no-corner-cutting": "斜走时两侧都不能有墙",
  "one-corner": "斜走时可以擦过一面墙",
  always: "斜走时可以从两面墙之间挤过去",
};

export const zh: TestWords = {
  folder: "zh",
  findings: {
    "wrong-start": ({ at }) => `路径从 ${cell(at)} 开始，那不是起点。`,
    unfinished: ({ at }) => `路径在 ${cell(at)} 结束，那不是终点。`,
    "leaves-grid": ({ from, to }) => `路径从 ${cell(from)} 走到 ${cell(to)}，出了网格。`,
    "enters-wall": ({ from, to }) => `路径从 ${cell(from)} 走进了 ${cell(to)} 的墙。`,
    jumps: ({ from, to }) =>
      cell(from) === cell(to)
        ? `路径把 ${cell(to)} 连着写了两次。`
        : `路径从 ${cell(from)} 跳到 ${cell(to)}，两格并不相邻。`,
    "moves-diagonally": ({ from, to }) => `路径从 ${cell(from)} 斜着走到 ${cell(to)}，而当前规则不允许斜走。`,
    "cuts-corner": ({ from, to }) => `路径在 ${cell(from)} 和 ${cell(to)} 之间切过了墙角。`,
    costlier: ({ given, right }) => `这条路径的代价是 ${figure(given)}，而最小代价是 ${figure(right)}。`,
    "wrong-length": ({ given, right }) => `程序的答案是 ${figure(given)}，而最小代价是 ${figure(right)}。`,
    "missed-route": ({ right }) =>
      right === 0
        ? "程序说没有路，可起点就是终点，代价为 0。"
        : `程序说没有路，其实有一条代价为 ${figure(right)} 的路。`,
    "phantom-route": ({ given }) => `程序的答案是 ${figure(given)}，其实没有路。`,
    unreadable: ({ value }) => `程序的答案是 ${value}，既不是路径，也不是代价。`,
    threw: ({ error, line }) => `程序${onLine(line)}抛出了异常“${error}”。`,
    "timed-out": ({ line }) => `到了时间限制程序仍在运行，已${onLine(line)}被中止。`,
    missing: () => "输出在这个迷宫的答案之前就结束了，程序可能在这里崩溃或卡住。",
  },
  mistakes: {
    "never-marks": () =>
      "终点走不到时，程序陷入了死循环。常见原因是没有把格子标记为已访问，它们一再回到队列；或者循环只等终点出现，队列空了也不结束。",
    "endless-loop": () =>
      "迷宫这么小，这是死循环。请检查：每一轮是否从队列取走一格，格子是否标记为已访问，起点是否被设了父节点（那样回溯永远走不完）。",
    "too-slow": () => "程序陷入了死循环，或者在反复取出同样的格子。请把格子标记为已访问，并跳过访问过的。",
    "keeps-state": () =>
      "第一个迷宫答对了，后来再遇到同一个却答错了。常见原因是上一次的数据留了下来，比如全局的 visited、队列或默认参数。每个迷宫都要重新初始化。",
    "never-finds": () =>
      "程序从未找到过路。请检查：答案是否返回了而不只是打印，格子是否按值比较（JavaScript 里 [0,1] === [0,1] 为 false），以及哪个数字表示墙。",
    "start-is-goal": () =>
      "只有起点就是终点时才出错。常见原因是只对邻居判断是不是终点。请在每个格子取出时判断，起点也不例外。",
    unreachable: () =>
      "只有终点走不到时才出错。常见原因是队列空了之后仍照常拼出答案。请先确认到达了终点，否则回答 -1。",
    backward: () => "每条路径都对，只是方向反了。顺着父节点是从终点走回起点，最后要把列表反转。",
    "omits-ends": () => "每条路径都对，只是少了起点或终点。常见原因是顺着父节点回溯时早停了一格。",
    "counts-from-one": () => "如果行列从 1 数起，每条路径都对。这里是从 0 数起的。",
    "lists-visits": () =>
      "程序似乎列出了访问过的所有格子，连死胡同也在内。请记下每格的父节点，再从终点顺着走回去。",
    "counts-cells": () => "答案总是多 1：数的是格子，而不是步数。起点算一格，但不算一步，它的距离是 0。",
    "one-too-few": () => "答案总是少 1。常见原因是漏算了走进终点的最后一步。",
    "charges-start": () => "答案总是多算了起点的代价。代价在走进格子时才付，起点不用付。",
    "charges-cell-left": () => "程序付的是离开的那一格的代价。每一步应按走进的格子计算。",
    "rough-diagonal": () => "答案最多只差 1% 左右。常见原因是把斜走的代价写成了 1.4 或 1.41，而不是 √2。",
    "counts-visits": () =>
      "即使只有一条路，答案也偏大。常见原因是每取出一格就把同一个计数器加一。请给每格单独记距离：父节点的距离加一。",
    swapped: () =>
      "从出错的情形看，行和列写反了。格子是 (行, 列)，也就是 (y, x)：取值用 grid[row][col]，row 要和行数比较。",
    "fixed-ends": () => "程序总是走向右下角。请从传入的起点搜索到传入的终点。",
    "ignores-walls": () => "程序走起来就像没有墙。请检查对墙的判断，以及哪个数字表示墙。",
    "cuts-corners": ({ diagonal }) =>
      `程序会切过墙角：如果${MOVES[diagonal]}，它的答案就全对。斜走时除了落脚的格子，还要检查两侧的格子。`,
    "other-diagonals": ({ diagonal }) =>
      `如果${MOVES[diagonal]}，程序的答案就全对。请修改它的走法，或改用那条规则测试。`,
    "missing-direction": ({ direction }) =>
      `凡是必须向${DIRECTIONS[direction]}走的地方都出错。请检查方向数组有没有写错。`,
    "tight-bound": ({ edges }) =>
      `程序从不走进${EDGES[edges]}，边界差了一。格子在网格内的条件是 0 <= row < rows 且 0 <= col < cols。`,
    "loose-bound": ({ edges }) =>
      ({
        "top-left":
          "只有上边或左边没有墙时才出错。常见原因是下标成了负数：在 Python 里，-1 会绕到另一头。请判断 row >= 0 且 col >= 0。",
        "bottom-right":
          "只有下边或右边没有墙时才出错。常见原因是边界差了一：应判断 row < rows 且 col < cols，而不是 <=。",
        all: "只有迷宫四周没有围墙时才出错。取格子之前请先判断边界：0 <= row < rows 且 0 <= col < cols。",
      })[edges],
    "ignores-costs": () =>
      "程序总是走步数最少的路，不管代价。普通队列是按步数排队的。请像 Dijkstra 算法那样，每次取总代价最小的格子。",
    "stack-for-queue": () =>
      "即使在空房间里，程序也会绕路。常见原因是把队列用成了栈：pop() 和递归取的是最新的格子，而应该取最早的或代价最小的。",
    "stops-when-added": () =>
      "从出错的情形看，程序在终点入队时就停了。之后还可能有更便宜的路通向终点，所以要等终点取出时再停。",
    "never-improves": () =>
      "从出错的情形看，程序从不更新正在等待的格子。发现更便宜的路时，即使那一格已经见过，也要降低它的代价并改掉父节点。",
    overestimates: () =>
      "从出错的情形看，估价函数高估了。请按 g + h 排序，并让 h 不超过真实代价：不加权，不平方，能斜走时不用曼哈顿距离。",
  },
  causes: {
    "illegal-move": "请检查方向数组，以及每格的父节点是不是把它入队的那一格、之后有没有被改掉。",
    "wrong-ends": "请检查对终点的判断（行和列都要比较），以及从终点往回走的部分。",
    "missed-route":
      "请检查是什么让程序跳过了格子。可能是两个格子共用了一个标记（比如用 row + col 作键），也可能是路径长度的上限太小。",
    "not-cheapest":
      "程序找到的路不总是代价最小的。请检查：是否先取代价最小的格子，更便宜的路是否会替换更贵的，估价是否高估。",
    unreadable: "答案应是从起点到终点的 [行, 列] 列表，或者一个数；没有路时回答 -1。",
  },
  sections: {
    queue: "队列",
    wayBack: "找回来路",
    notShort: "有路，但未必短",
    bfsFails: "BFS 为什么不灵了",
    cheapestFirst: "代价小的先走",
    estimates: "g、h 和 f",
    notVisited: "“不在队列里”不等于“没访问过”",
    squeezing: "从墙缝里挤过去",
    swapped: "x 和 y 写反了",
  },
};
