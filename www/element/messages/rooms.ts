// A maze's words that one with thin walls says otherwise: it has rooms, and a path has moves.
import { figure } from "../format.ts";
import { type Messages, plural, thereAre } from "./en.ts";
import { counted } from "./zh.ts";

const inEnglish = (words: Messages): Messages => ({
  ...words,
  node: "room",
  cells: (many) => plural(many, "room"),
  steps: (many) => plural(many, "move"),
  searching: (expanded) => `Searching: ${plural(expanded, "room")} so far.`,
  frontier: { ...words.frontier, distance: "moves" },
  step: {
    ...words.step,
    aloneOnItsSide: "the only room waiting on its side",
    reasons: { ...words.step.reasons, alone: () => "the only room waiting" },
  },
  result: {
    ...words.result,
    everyPath: (many) => `${thereAre(many, "path")} that ${many.isOne ? "repeats" : "repeat"} no room.`,
  },
  shortcuts: {
    ...words.shortcuts,
    draw: "Build or remove the wall on that side, or drag the start or a goal",
  },
});

const inChinese = (words: Messages): Messages => ({
  ...words,
  node: "房间",
  cells: (many) => `${figure(many)} 个房间`,
  searching: (expanded) => `正在搜索：已扩展 ${figure(expanded)} 个房间。`,
  comparison: { ...words.comparison, expanded: "扩展房间数" },
  result: { ...words.result, everyPath: (many) => `不重复经过房间的路径有${counted(many)} 条。` },
  shortcuts: { ...words.shortcuts, draw: "在那一侧加墙或拆墙，或拖动起点、终点" },
});

export const amongRooms = (words: Messages) => (words.language === "en" ? inEnglish : inChinese)(words);
