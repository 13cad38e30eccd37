import { isChinese } from "../../element/messages/index.ts";

const number = (count: number) => count.toLocaleString("en");

const en = {
  title: "Open a maze or a graph",
  text: "The maze or graph as text",
  invitation: "Paste or type a maze or a graph here, or drop a file.",
  formats: [
    "A maze: symbols such as # and S, numbers, an array from a program, a +--+ drawing, a spreadsheet, a Moving AI map, a saved scene or a picture.",
    "A graph: lines such as A -> B 3, a dict from a program, JSON, a list of edges, an adjacency matrix, DOT or Mermaid.",
  ],
  recent: "Your recent work",
  chooseFile: "Choose a file…",
  accept: { maze: "Use this maze", graph: "Use this graph" },
  readAs: "Read as",
  kinds: { maze: "A maze", graph: "A graph" },
  hugeFile: "The file is past the limit of 128 MiB.",
  hugePicture: (width: number, height: number) =>
    `At ${width}×${height}, the picture is past the limit of 16,777,216 pixels.`,
  notAPicture: "The browser cannot decode this picture.",
  notes: "How it was read",
  startOver: "Undo my corrections",

  legend: {
    title: "Symbols",
    ask: (symbols: string[], hasMore: boolean) =>
      `Choose a meaning for ${symbols.join(", ")}${hasMore ? " and the rest" : ""} under Symbols.`,
    blank: "space",
    count: (count: number) => `×${number(count)}`,
    more: (count: number) => `${number(count)} more not shown.`,
    meaningOf: (symbol: string) => `Meaning of ${symbol}`,
    costOf: (symbol: string) => `Cost of ${symbol}`,
    meanings: {
      undecided: "Choose…",
      wall: "Wall",
      floor: "Floor",
      cost: "Cost",
      start: "Start",
      goal: "Goal",
    },
    swap: "Swap wall and floor",
    numbers: { "one-is-wall": "1 is a wall", "zero-is-wall": "0 is a wall", costs: "Numbers are costs" },
  },

  ends: {
    title: "Start and goal",
    names: { start: "Start", goal: "Goal" },
    cells: { start: "The start, as row, column", goal: "The goals, each as row, column" },
    place: { start: "Place the start on the preview", goal: "Place the goal on the preview" },
    hints: {
      start: "Type row, column, or pick the start on the preview.",
      goal: "Type row, column, or pick the goal on the preview.",
    },
    none: "none",
    anyExit: "any exit",
    goalCount: (count: number) => `${number(count)} goals`,
    use: (cell: string) => `Use ${cell}`,
    border: "Exits on the border",
    corner: "Goal in the opposite corner",
  },

  graph: {
    size: (nodes: number, edges: number) =>
      `${number(nodes)} ${nodes === 1 ? "node" : "nodes"} and ${number(edges)} ${edges === 1 ? "edge" : "edges"}.`,
    assumptions: {
      directed: { question: "The text does not say how its edges run", yes: "One way", no: "Both ways" },
      costFirst: { question: "A pair of numbers is", yes: "(cost, node)", no: "(node, cost)" },
      matrix: { question: "The square of numbers is", yes: "An adjacency matrix", no: "A list of edges" },
    },
    names: { start: "The start, by name", goal: "The goals, by name" },
    hints: {
      start: "Type a name, or pick the start on the preview.",
      goal: "Type one name or several, or pick the goal on the preview.",
    },
  },
};

const zh: typeof en = {
  title: "打开迷宫或图",
  text: "迷宫或图的文本",
  invitation: "在这里粘贴或输入迷宫或图，也可以拖入文件。",
  formats: [
    "迷宫：# 和 S 等符号、数字、程序里的数组、+--+ 线框图、电子表格、Moving AI 地图、保存的场景和图片。",
    "图：A -> B 3 这样的行、程序里的字典、JSON、边表、邻接矩阵、DOT 和 Mermaid。",
  ],
  recent: "最近的记录",
  chooseFile: "选择文件…",
  accept: { maze: "使用这个迷宫", graph: "使用这张图" },
  readAs: "读作",
  kinds: { maze: "迷宫", graph: "图" },
  hugeFile: "文件超过了 128 MiB 的上限。",
  hugePicture: (width, height) => `图片为 ${width}×${height}，超过了 16,777,216 像素的上限。`,
  notAPicture: "浏览器无法解码这张图片。",
  notes: "读取说明",
  startOver: "撤销我的修正",

  legend: {
    title: "符号",
    ask: (symbols, hasMore) => `请在“符号”中选择 ${symbols.join("、")} ${hasMore ? "等" : ""}的含义。`,
    blank: "空格",
    count: en.legend.count,
    more: (count) => `另有 ${number(count)} 个未列出。`,
    meaningOf: (symbol) => `${symbol} 的含义`,
    costOf: (symbol) => `${symbol} 的代价`,
    meanings: { undecided: "请选择…", wall: "墙", floor: "空地", cost: "代价", start: "起点", goal: "终点" },
    swap: "对调墙和空地",
    numbers: { "one-is-wall": "1 是墙", "zero-is-wall": "0 是墙", costs: "数字是代价" },
  },

  ends: {
    title: "起点和终点",
    names: { start: "起点", goal: "终点" },
    cells: { start: "起点（行, 列）", goal: "终点（行, 列），可以有多个" },
    place: { start: "在预览图上选起点", goal: "在预览图上选终点" },
    hints: { start: "输入“行, 列”，或在预览图上点选起点。", goal: "输入“行, 列”，或在预览图上点选终点。" },
    none: "无",
    anyExit: "任一出口",
    goalCount: (count) => `${number(count)} 个终点`,
    use: (cell) => `用 ${cell}`,
    border: "出口在边界上",
    corner: "终点在对角",
  },

  graph: {
    size: (nodes, edges) => `${number(nodes)} 个节点，${number(edges)} 条边。`,
    assumptions: {
      directed: { question: "文本没有说明边的方向", yes: "单向", no: "双向" },
      costFirst: { question: "一对数字表示", yes: "(代价, 节点)", no: "(节点, 代价)" },
      matrix: { question: "这个数字方阵是", yes: "邻接矩阵", no: "边表" },
    },
    names: { start: "起点的名称", goal: "终点的名称，可以有多个" },
    hints: { start: "输入名称，或在预览图上点选起点。", goal: "输入一个或多个名称，或在预览图上点选终点。" },
  },
};

export const importWords = () => (isChinese(document.documentElement.lang) ? zh : en);
