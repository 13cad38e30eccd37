// The words of how a maze looks.
import type { CellLabels } from "#rust/CellLabels.ts";

const en = {
  show: "Show",
  labels: {
    auto: "what the search goes by",
    none: "nothing",
    distance: "distance",
    order: "order of visit",
    g: "g, the cost so far",
    h: "h, the estimate",
    f: "f = g + h",
    arrows: "arrows",
  } satisfies Record<CellLabels, string>,
  walls: "Walls",
  styles: { thin: "lines between rooms", blocks: "blocks" },
  sides: { N: "north", E: "east", S: "south", W: "west" } as Record<string, string>,
  walledOn: (sides: string) => `walled to the ${sides}`,
};

const zh: typeof en = {
  show: "显示",
  labels: {
    auto: "搜索所依据的数值",
    none: "不显示",
    distance: "距离",
    order: "访问顺序",
    g: "g（已付代价）",
    h: "h（估计值）",
    f: "f = g + h",
    arrows: "箭头",
  },
  walls: "墙",
  styles: { thin: "房间之间的细线", blocks: "方块" },
  sides: { N: "北", E: "东", S: "南", W: "西" },
  walledOn: (sides) => `${sides}面有墙`,
};

export const look = { en, zh };
