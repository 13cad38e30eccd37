// A maze's words that a graph says otherwise.
import { figure } from "../../format.ts";
import { type Messages, plural, thereAre } from "../en.ts";
import { counted } from "../zh.ts";

const inEnglish = (words: Messages): Messages => ({
  ...words,
  maze: "Graph",
  node: "node",
  cells: (many) => plural(many, "node"),
  searching: (expanded) => `Searching: ${plural(expanded, "node")} so far.`,
  states: { ...words.states, open: "not reached" },
  paths: { ...words.paths, copy: () => "Copy the nodes’ names" },
  errors: {
    ...words.errors,
    "invalid-grid": "This graph cannot be read",
    "ambiguous-input": "This graph can be read in several ways",
    "invalid-cell": "A node is not valid",
    internal: "Something went wrong, but your graph is safe below",
  },
  obstacles: { ...words.obstacles, "no-start": "There is no start. Select a node, and choose Start." },
  step: {
    ...words.step,
    aloneOnItsSide: "the only node waiting on its side",
    reasons: { ...words.step.reasons, alone: () => "the only node waiting" },
  },
  result: {
    ...words.result,
    everyPath: (many) => `${thereAre(many, "path")} that ${many.isOne ? "repeats" : "repeat"} no node.`,
  },
});

const inChinese = (words: Messages): Messages => ({
  ...words,
  maze: "图",
  node: "节点",
  cells: (many) => `${figure(many)} 个节点`,
  searching: (expanded) => `正在搜索：已扩展 ${figure(expanded)} 个节点。`,
  states: { ...words.states, open: "尚未到达" },
  paths: { ...words.paths, copy: () => "复制节点名称" },
  comparison: { ...words.comparison, expanded: "扩展节点数" },
  frontier: { ...words.frontier, hint: "搜索已结束。后退或播放，看节点如何进出。" },
  errors: {
    ...words.errors,
    "invalid-grid": "无法读取这张图",
    "ambiguous-input": "这张图有多种读法",
    "invalid-cell": "节点无效",
    internal: "出错了，你的图仍保留在下面",
  },
  obstacles: { ...words.obstacles, "no-start": "没有起点。请选中一个节点，再按“起点”。" },
  step: {
    ...words.step,
    begin: (node, store) => `起点 ${node} 已在${store}中，还没有取出任何节点。`,
    take: (take) =>
      words.step.take({ ...take, deeds: take.deeds?.length === 0 ? ["没有发现新节点"] : take.deeds }),
  },
  result: { ...words.result, everyPath: (many) => `不重复经过节点的路径有${counted(many)} 条。` },
});

export const onGraph = (words: Messages) => (words.language === "en" ? inEnglish : inChinese)(words);
