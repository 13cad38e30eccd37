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
    field: "the way to the goal (a field)",
  } satisfies Record<CellLabels, string>,
  anyAngle: {
    choice: "Add an any-angle route",
    unfit: "An any-angle route needs equal costs, and walls that are blocks.",
    legend: (length: string) => `Any angle, length ${length}`,
  },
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
    field: "通往终点的方向（流场）",
  },
  anyAngle: {
    choice: "同时显示任意角度的路线",
    unfit: "任意角度的路线要求代价相同，且墙为方块。",
    legend: (length) => `任意角度，长 ${length}`,
  },
  walls: "墙",
  styles: { thin: "房间之间的细线", blocks: "方块" },
  sides: { N: "北", E: "东", S: "南", W: "西" },
  walledOn: (sides) => `${sides}面有墙`,
};

export const look = { en, zh };
