import type { conventions as english } from "./en.ts";

const COURSES = { cs188: "CS188", cs50: "CS50", aima: "Russell 与 Norvig" };

export const conventions: typeof english = {
  course: "课程",
  courses: { "": "无", cs188: "伯克利 CS188", cs50: "哈佛 CS50 AI", aima: "Russell 与 Norvig" },
  named: (course) => (course ? `${COURSES[course]} 的约定` : "这些约定"),
  unset: (hasCourse) => (hasCourse ? "按课程" : "按惯例"),

  repeats: "再次遇到",
  repeatRules: {
    drop: "丢弃",
    replace: "更优则替换",
    reopen: "更优则重新打开",
    skip: "未取出过就加入",
    path: "不在自身路径上就加入",
    tree: "总是加入",
  },
  goalTest: "终点检测",
  goalTests: { expansion: "取出时", generation: "生成时" },
  dfsOrder: "接着走向",
  dfsOrders: { first: "第一个邻居", last: "最后一个邻居" },
  depthLimit: "深度上限",
  backtracking: "从死路逐步退回（回溯）",
  unmarking: "退回时撤销标记",

  summary: {
    title: "当前的约定",
    repeats: {
      drop: "加入时标记",
      replace: "更优则替换",
      reopen: "更优则重新打开",
      skip: "取出时标记",
      path: "只避开自身路径",
      tree: "不作标记",
    },
    goalTests: { expansion: "取出时检测终点", generation: "生成时检测终点" },
    dfsOrders: { first: "先走第一个邻居", last: "先走最后一个邻居" },
    depthLimit: (limit) => `深度上限 ${limit}`,
    ties: (rule) => `并列时取${rule.replace(/^\w/, " $&")}`,
    requeued: "被替换者算作新加入",
    order: (directions) => `顺序 ${directions}`,
    goalUncounted: "终点不计数",
  },

  coordinates: {
    order: "格子写作",
    orders: { "row-col": "(行,列)", "x-y": "(x,y)" },
    origin: "起始编号",
    direction: (isXy) => (isXy ? "y 的方向" : "行的方向"),
    directions: { "y-down": "向下", "y-up": "向上" },
  },

  newRound: (limit) => `新的一轮开始，深度上限为 ${limit}。`,
  discarded: (nodes) => `丢弃已取出过的 ${nodes}。`,
  entries: (many) => `${many} 项`,
  atLimit: "已到深度上限，不再继续",
  reopened: (nodes) => `以更优的走法重新打开 ${nodes}`,
  anotherWay: "到它的另一种走法",
  entered: {
    skip: (node) => `走到 ${node}，这是下一个没有标记的邻居。`,
    path: (node) => `走到 ${node}，这是下一个不在路径上的邻居。`,
    tree: (node) => `走到下一个邻居 ${node}。`,
  },
  left: (node, why, marking) => `从 ${node} 退回（${why}）${marking}。`,
  whyLeft: { exhausted: "那里已没有可试的方向", atLimit: "已到深度上限", lastGoal: "已没有别的终点可去" },
  markings: { skip: "，保留它的标记", path: "，撤销它的标记", tree: "" },

  goalCounted: (isCounted) => (isCounted ? "终点计算在内。" : "终点不计在内。"),
  expandedWithoutGoal: "扩展数（不含终点）",
  noneWithin: (limit) => `在深度上限 ${limit} 之下没有找到路线。`,
  noneFound: "没有找到",
  unfinished: "没有得出答案就停止了",
  stopped: (nodes) => `扩展了 ${nodes}（含重复）仍没有答案，已停止。`,
  whyStopped: {
    path: "它只记得自身的路径，所以不断回到走过的地方。",
    tree: "它什么也不记，所以不断回到走过的地方。",
    other: "它不断回到走过的地方。",
  },

  wholePaths: "完整路径",
  tree: {
    title: "搜索树",
    limit: (limit) => `深度上限 ${limit}`,
    bound: (bound) => `上限 ${bound}`,
    cut: (many) => `只画出前 ${many} 个`,
    turn: "在第几步取出",
    repeat: "重复",
    metBefore: "不是到它的第一种走法",
    pruned: "已剪去",
    fates: {
      waiting: "待扩展",
      expanded: "已扩展",
      replaced: "被另一种走法替换",
      discarded: "已经由别的走法取出过，被丢弃",
      retreated: "已从这里退回",
      goal: "生成时就发现是终点",
      repeated: "以前遇到过，没有加入",
      cycle: "在自身的路径上，没有加入",
      "over-bound": "超过上限，没有进入",
    },
  },
};
