import type { graph as english } from "./en.ts";

const others = (many: number, things: string) => (many === 0 ? "" : `另有 ${many} ${things}也有此问题。`);

export const graph: typeof english = {
  board: (nodes, edges) => `${nodes} 个节点，${edges} 条边。用方向键在节点间移动，按 ? 查看全部按键。`,
  empty: "图是空的。双击或用“节点”工具添加节点。",
  stillSolved: "搜索照常进行。",
  route: (nodes) => `路径是 ${nodes}。`,
  chooseHead: (tail) => `请选择从 ${tail} 出发的边通向哪个节点。`,
  edge: (from, to, isBothWays) => (isBothWays ? `${from} 与 ${to} 之间的边` : `从 ${from} 到 ${to} 的边`),
  orders: { listed: "按边的列出顺序", name: "按名称" },

  editor: {
    node: (name) => `节点 ${name}`,
    name: "名称",
    estimate: "估计值",
    cost: "代价",
    newEdge: "从这里画一条边",
    reverse: "反转方向",
    bothWays: "双向",
    remove: "删除",
    done: "完成",
  },
  text: {
    title: "编辑文本",
    hint: "A -> B 3 是单向边，A -- B 3 是双向边，h(A) = 2 是估计值。也可以粘贴字典、边表或 DOT。",
    apply: "应用",
    clear: "清空图",
  },
  arrange: "重新布局",

  estimates: {
    sound: "估计值可采纳且一致。",
    admissible: "可采纳，但不一致：",
    inadmissible: "不可采纳：",
    inconsistent: "不一致：",
    overestimate: (node, estimate, trueCost, more) =>
      `h(${node}) = ${estimate}，而从那里出发的真实代价是 ${trueCost}。${others(more, "个节点")}`,
    inconsistency: (from, to, [high, low, cost], more) =>
      `从 ${from} 到 ${to}，h 由 ${high} 降到 ${low}，而这条边的代价只有 ${cost}。${others(more, "条边")}`,
  },

  shortcuts: {
    move: "移到该方向上的下一个节点",
    turn: "依次经过所有节点",
    edges: "依次选中节点的每条边",
    use: "使用工具，或作答",
    nudge: "移动节点",
    node: "添加节点",
    edge: "开始画边，再按一次结束",
    rename: "重命名节点",
    number: "输入估计值，或所选边的代价",
    markers: "起点、终点",
    remove: "删除节点，或所选的边",
    text: "编辑文本",
    inspect: "查看节点",
  },
};
