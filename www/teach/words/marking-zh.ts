import type { Algorithm } from "#rust/Algorithm.ts";
import { figure, priority } from "./figure.ts";
import type { en } from "./marking-en.ts";

const STORES = { queue: "队列", stack: "栈", "priority-queue": "优先队列", path: "路径" };
const SEARCHES: Partial<Record<Algorithm, string>> = {
  bfs: "广度优先搜索",
  dfs: "深度优先搜索",
  dijkstra: " Dijkstra 算法",
  astar: " A* 搜索",
  greedy: "贪心搜索",
};
const HEURISTICS = {
  manhattan: "曼哈顿距离",
  octile: "对角距离",
  euclidean: "欧几里得距离",
  chebyshev: "切比雪夫距离",
  zero: "零",
};

export const zh: typeof en = (isGraph) => {
  const noun = isGraph ? "节点" : "格子";
  const number = (at: number) => `第 ${at} 个${noun}`;
  const example = isGraph ? "S -> A -> G" : "(0,0) (0,1) (1,1)";
  return {
    findings: {
      cheapest: () => "正确：路径合法，而且没有代价更小的",
      "cheapest-to-its-goal": () => "正确：路径合法，而且到这个终点没有代价更小的",
      "fewest-steps": () => "正确：路径合法，而且没有步数更少的",
      "legal-route": () => "正确：路径合法，而这种搜索本来就不保证代价最小",
      "right-order": () => "正确：搜索可以按这个顺序进行",
      "right-length": () => "正确",
      "rightly-no-route": () => "正确：搜索找不到路径",

      "wrong-start": ({ node, start }) => `路径应从起点 ${start} 开始，而不是 ${node}`,
      unfinished: ({ node }) => `路径停在了 ${node}，那里不是终点`,
      outside: ({ node }) => `${node} 在迷宫之外`,
      "unknown-node": ({ node }) => `图中没有“${node}”这个节点`,
      wall: ({ node }) => `${node} 是墙`,
      "through-wall": ({ from, to }) => `${from} 和 ${to} 之间隔着墙`,
      "not-adjacent": ({ from, to }) => `${to} 与 ${from} 不相邻`,
      "no-diagonals": ({ from, to }) => `从 ${from} 到 ${to} 是斜着走，这里不允许`,
      "cuts-corner": ({ from, to }) => `从 ${from} 到 ${to} 切过了墙角`,
      "no-edge": ({ from, to }) => `没有从 ${from} 到 ${to} 的边`,
      "past-depth-limit": ({ node, limit }) => `${node} 超出了深度限制 ${limit}`,
      detour: ({ node, given, right }) =>
        `路径合法，但代价是 ${figure(given)}，而最小代价是 ${figure(right)}：从 ${node} 起走偏了`,
      "costly-shortcut": ({ node, given, right }) =>
        `步数最少，但代价是 ${figure(given)}，而最小代价是 ${figure(right)}：从 ${node} 起走偏了，只数步数而不累加代价的搜索就会这样`,
      "too-many-steps": ({ node, given, right }) =>
        `路径合法，但走了 ${given} 步，而广度优先搜索找到的只要 ${right} 步：从 ${node} 起走偏了`,

      "wrong-length": ({ given, right }) => `长度是 ${figure(right)}，不是 ${figure(given)}`,
      "not-its-length": ({ given, right }) => `路径正确，但算下来是 ${figure(right)}，不是 ${figure(given)}`,
      "no-such-length": ({ given, least }) => `没有长度为 ${figure(given)} 的路径：最小是 ${figure(least)}`,
      "counts-start": ({ given, right }) =>
        `长度是 ${figure(right)}，不是 ${figure(given)}：你数的是${noun}，而起点不算一步`,
      "ignores-costs": ({ given, right }) =>
        `最小代价是 ${figure(right)}，不是 ${figure(given)}：只看步数而不看代价才会得到这个数`,
      "missed-route": () => "路径是存在的，搜索过早放弃或漏掉了某个邻居",
      "phantom-route": ({ given }) => `没有路径，所以长度不可能是 ${figure(given)}`,

      "not-waiting": ({ at, node, frontier }) =>
        `${number(at)}不可能是 ${node}，它还不在${STORES[frontier]}里`,
      "taken-already": ({ at, node }) => `${number(at)}不可能是 ${node}，它已经取出过了`,
      outranked: ({ at, node, first, reason, priorities: [its, own] }) => {
        const tie = `${first} 也是 ${priority(its)}，而且`;
        const why = {
          alone: `${first} 排在前面`,
          "front-of-queue": `${first} 比它先入队`,
          "top-of-stack": `${first} 在栈中位于它之上`,
          "lowest-priority": `它的 ${priority(own)}，而等待中的 ${first} 是 ${priority(its)}`,
          "tie-lower-estimate": `${tie} h 更小`,
          "tie-arrived-first": `${tie}先加入`,
          "tie-arrived-last": `${tie}后加入`,
          "tie-name": `${tie}按名称排在前面`,
        };
        return `${number(at)}不可能是 ${node}：${why[reason]}`;
      },
      "not-added-next": ({ at, node, expected, parent }) =>
        `${number(at)}不可能是 ${node}：先扩展的是 ${parent}，它会加入 ${expected}`,
      "no-such-place": ({ at, node }) =>
        `${number(at)}是 ${node}，${isGraph ? "图中没有这个节点" : "那不是迷宫里的空地"}`,
      "begins-elsewhere": ({ node, start }) => `搜索从 ${start} 开始，而不是 ${node}`,
      "stops-early": ({ node, next }) => `到 ${node} 为止都对，但搜索还会继续到 ${next}`,
      "runs-on": ({ node }) => `到 ${node} 为止都对，搜索应在那里停止`,

      "nothing-read": () => `其中没有找到路径、顺序或长度：请写成“路径：${example}”或“长度：2”`,
      crashed: () => "程序还没输出完整的答案就崩溃了",
      abridged: () => `列表的一部分被“...”省略了：请输出每一个${noun}`,
      "unclear-drawing": () => "无法从图中认出一条路径：请同时输出它的格子，或只标出路径",
      "unclear-list": () => "不清楚这个列表是什么：请在前面写上“路径：”或“顺序：”",
      "unclear-number": ({ given }) => `不清楚 ${figure(given)} 是什么：请在路径长度前写上“长度：”`,
      conflicting: () => "其中有几个不同的长度：请只留下作为答案的那个",
      "order-not-judged": () => "这种搜索的顺序因程序而异，无法评判：请给出路径",
      "too-many-runs": () => "搜索可能的走法太多，无法排除这个顺序：请给出路径",
      "too-long": () => "答案超过了 1 MiB 的上限",
    },
    hints: {
      "order-of": ({ algorithm }) => `这是${SEARCHES[algorithm]}的顺序`,
      "stack-for-queue": () => "这是深度优先的顺序，把队列写成栈就会这样",
      "other-neighbor-order": () => "换一种邻居顺序它就是对的，但这里规定了顺序",
      "other-tie-break": () => "换一种平局规则它就是对的，但这里规定了规则",
      "other-conventions": () => "换一套约定它就是对的，但这里规定了约定",
      "never-improves": () => `等待中的${noun}从不改用代价更小的走法，就会得到这个顺序`,
      "stops-when-added": () => "在终点加入时而不是取出时停止，就会得到这个顺序",
      "order-for-path": () => "这是访问顺序，路径要沿着父节点回溯得到",
      "leaves-out-start": () => "请把起点本身也写上",
      "negative-index": () => "请检查下标不小于 0，Python 会把 -1 当作最后一个",
      "against-edge": () => "它们之间的边是反方向的",
    },
    readings: {
      path: ({ count, isBackward }) => `${count} 个${noun}的${isBackward ? "倒序" : ""}路径`,
      moves: ({ count }) => `${count} 步移动的路径`,
      drawing: ({ count }) => `画出的 ${count} 个${noun}的路径`,
      order: ({ count, isAsAdded, heuristic }) =>
        `${count} 个${noun}的${isAsAdded ? "加入" : "取出"}顺序${heuristic ? `（以${HEURISTICS[heuristic]}为估计）` : ""}`,
      length: ({ value }) => `长度 ${figure(value)}`,
      "in-blocks": () => "细墙也各占一格",
      "no-route": () => "没有路径",
    },
    coordinates: ({ isXy, isFromOne, isYUp }) =>
      `${isXy ? "(x, y)" : "(行, 列)"}，从 ${Number(isFromOne)} 开始${isYUp ? "，自下而上" : ""}`,
    verdict: (finding, hint) => `${finding}${hint ? `；${hint}` : ""}。`,
    read: (parts, cells) => `读作：${parts.join("、")}${cells ? `；格子写作 ${cells}` : ""}。`,
  };
};
