import type { Cell } from "#rust/Cell.ts";
import type { Doubt } from "#rust/Doubt.ts";
import type { Meaning } from "#rust/Meaning.ts";
import type { ReadNote } from "#rust/ReadNote.ts";
import type { ReadProblem } from "#rust/ReadProblem.ts";
import type { Catalogue } from "./catalogue.ts";

const ENDS = { start: "起点", goal: "终点" };
const TILES = { ...ENDS, wall: "墙" };
const MARKERS = "唯一的 2 是起点，3 是终点。如果它是代价，请把 numbers 设为 costs。";
const SET_TILES = "可以用 tiles 说明每个编号的含义。";

const place = ({ row, col }: Cell) => `(${row},${col})`;
const sides = (areOpenings: boolean) => (areOpenings ? "开口" : "墙");

function listed(meanings: Meaning[]): string {
  const phrase = ({ symbol, tile }: Meaning) =>
    `${symbol.trim() ? `${symbol} ` : "空白"}读作${typeof tile === "number" ? "空地" : TILES[tile]}`;
  return meanings.map(phrase).join("，");
}

const notes: Catalogue<ReadNote | Doubt> = {
  "skipped-line": ({ line, excerpt }) => `已跳过第 ${line} 行：“${excerpt}”。`,
  "skipped-lines": ({ from, to, excerpt }) => `已跳过第 ${from} 至 ${to} 行，开头是“${excerpt}”。`,
  "skipped-grid": ({ line }) => `已跳过第 ${line} 行的另一个网格。`,
  "skipped-comments": () => "已跳过各行之间的注释。",
  "skipped-blank-lines": () => "已跳过各行之间的空行。",
  "skipped-column-numbers": () => "已跳过顶部的列号。",
  "skipped-row-numbers": () => "已跳过每行开头的编号。",
  "skipped-line-numbers": () => "已跳过每行开头的行号。",
  "skipped-after-cells": () => "已跳过最后一个格子之后的内容。",
  "array-among-text": ({ line }) => `已读取第 ${line} 行的数组，并跳过其前后的文字。`,

  "size-line": ({ line, rows, cols }) => `第 ${line} 行读作大小：${rows} 行 ${cols} 列。`,
  "first-line-as-row": () => "首行读作迷宫的一行。如果它是大小，请删去。",
  "first-column-as-cells": () => "第一列的数字依次递增，已读作格子。如果它是行号，请删去。",
  "blank-lines-as-floor": () => "各行之间的空行按空地读取。",
  "two-characters-a-cell": () => "每两个字符读作一个格子。",
  "padded-rows": () => "较短的行已用空地补齐。",
  "declared-other-size": ({ rows, cols }) => `数组声明的大小与实际的 ${rows}×${cols} 个值不符。`,
  "array-as-one-row": () => "数组没有给出大小，因此读作一行。",
  "array-lines-as-rows": () => "数组的每一行文字读作迷宫的一行。",

  "two-steps": () => "细墙各自占一个格子，所以图中的一格是两步。",
  "wall-bits": ({ north, east, south, west, areOpenings }) =>
    `每个数字读作一个房间的${sides(areOpenings)}：北 ${north}，东 ${east}，南 ${south}，西 ${west}。`,
  "wall-flags": ({ areOpenings }) => `房间的四个标志读作它的${sides(areOpenings)}。`,
  "one-sided-walls": () => "相邻两个房间只有一个标了墙的地方，按有墙读取。",
  "pyamaze-ends": () => "按 pyamaze 的惯例，起点在最后一个房间，终点在第一个房间。",

  guessed: ({ meanings }) => `${listed(meanings)}。`,
  stated: ({ meanings }) => `按文中的说明，${listed(meanings)}。`,
  "one-as-wall": () => "1 读作墙，0 读作空地。",
  "numbers-as-costs": () => "每个数字读作进入该格子的代价。如果它们是图块编号，请设置 tiles。",
  "dots-and-spaces": () => "点和空格都按空地读取。",
  "empty-as-zero": () => "留空的格子读作 0。",
  "empty-as-floor": () => "留空的格子读作空地。",
  pacman: () => "按吃豆人地图读取：每个豆子是终点，幽灵和能量豆是空地。",
  "swamp-and-water": () => "沼泽（S）读作空地，水（W）读作墙。",
  "tiled-walls": ({ layers }) =>
    `Tiled 地图中“${layers.join("”“")}”图层的图块读作墙，其余读作空地。${SET_TILES}`,
  "tiled-ids-as-numbers": () => `Tiled 地图的图块编号按普通数字读取。${SET_TILES}`,

  "end-placed": ({ name, isColumnFirst, origin, countsRooms }) =>
    `“${name}”读作从 ${origin} 起的${countsRooms ? "房间" : ""}${isColumnFirst ? "列号和行号" : "行号和列号"}。`,
  "end-already-marked": ({ name }) => `已跳过“${name}”，以迷宫中的标记为准。`,
  "end-not-open": ({ name }) => `已跳过“${name}”：按从 0 起的行号和列号，它不是空地。`,
  arrows: () => "指向迷宫内的箭头读作起点，指向迷宫外的读作终点。",
  "end-unplaced": ({ end, written }) => `无法把${ENDS[end]}“${written}”放到空地上。请自己选择${ENDS[end]}。`,
  "end-fits-two-ways": ({ end, written, taken, other }) =>
    `${ENDS[end]}“${written}”有两种读法。已读作 ${place(taken)}，也可能是 ${place(other)}。`,
};

const problems: Catalogue<ReadProblem> = {
  "no-maze": () => "这里没有迷宫。请逐行书写，用 # 表示墙、. 表示空地，或者用 1 和 0。",
  "not-plain-text": () => "这不是纯文本。请另存为 UTF-8。",
  undecoded: () => "无法解码这个字符。请把文件另存为 UTF-8。",
  "too-many-rows": () => "文本的行数超过了 16,777,216 个格子的上限。",
  "several-mazes": () => "空行把各行均分，像是几个迷宫。请只留一个，或删去空行。",

  "short-row": () => "这一行比别的行短。请让各行一样长。",
  "long-row": () => "这一行比别的行长。请让各行一样长。",
  "uneven-row": ({ count, cols }) => `这一行有 ${count} 个格子，而第一行有 ${cols} 个。`,
  "empty-cell": () => "这个格子没有内容。请填上，或删去多余的分隔符。",
  "wrong-cell-count": ({ rows, cols, count }) =>
    `${rows}×${cols} 的网格应有 ${rows * cols} 个格子，而不是 ${count} 个。`,
  "cells-differ-from-size": ({ rows, cols, count }) =>
    `大小写的是 ${rows}×${cols}，但其后有 ${count} 个格子。`,
  "rows-differ-from-size": ({ rows, cols }) =>
    `这一行写的是 ${rows} 行 ${cols} 列，与下面各行不符。请改正或删去。`,
  "rows-differ-from-header": ({ rows, cols, found }) =>
    `文件头写的是 ${rows} 行 ${cols} 列，但其后符合的只有 ${found} 行。`,

  "brackets-too-deep": () => "括号嵌套过深。迷宫只需要两层。",
  "row-not-quoted": () => "此处应是带引号的一行。",
  "array-breaks-off": () => "此处应是下一行或右括号。",
  "bracket-missing": () => "这一行之前缺少括号，或括号位置不对。",
  "value-missing": () => "这个逗号之前缺少一个值。",
  "values-differ-from-declaration": ({ rows, cols, count }) =>
    `数组声明为 ${rows}×${cols}，实际却有 ${count} 个值。`,

  "no-bottom-edge": () => "图形缺少底边。",
  "out-of-line": () => "此处与图形的墙角没有对齐。",
  "strange-mark": () => "图形的格子里只能写 S、G 或留空。",
  "walls-disagree": () => "这里的每个数字像是一个房间的墙，但这一个与相邻的房间不一致。",
  "malformed-room": () => "此处应是房间的行号和列号，然后是四个方向各自的 0 或 1。",
  "rooms-not-rectangular": ({ count }) =>
    `这 ${count} 个房间拼不成矩形。每个房间请只写一次，按行排列，或写明行号和列号。`,

  "strange-terrain": () => "Moving AI 地图只能包含 . G S @ O T 和 W。",
  "tiled-encoding": () => "这个 Tiled 图层是压缩的或无限的。请把图块层格式设为 CSV，并使用固定大小。",

  "unknown-symbol": ({ symbol }) =>
    `“${symbol}”不是迷宫符号。请用 # 表示墙、. 表示空地、S 表示起点、G 表示终点，或者用数字。`,
  "not-whole-number": ({ symbol }) =>
    `“${symbol}”不是 0 到 65535 的整数。在代价中请用 # 表示墙。如果是图块编号，请设置 tiles。`,
  "not-one-cell": ({ symbol }) => `“${symbol}”不是一个格子。请在格子之间使用同一种分隔符。`,
  "not-in-tiles": ({ symbol }) => `tiles 中没有“${symbol}”。请列出迷宫用到的每个符号或数字。`,
  "too-many-symbols": () => "迷宫中不同的符号超过了 66,000 个。",
  "second-start": () => "这是第二个起点。请只留一个。",
  "ambiguous-numbers": () =>
    "无法确定这些数字的含义。请把 numbers 设为 one-is-wall（1 是墙）、zero-is-wall（0 是墙）或 costs（代价）；如果是图块编号，请设置 tiles。",
  "meaningless-number": ({ numbers }) => `这个数字在 ${numbers} 下没有含义：${MARKERS}`,
  "meaningless-entry": ({ value, cell, numbers }) =>
    `${place(cell)} 处的 ${value} 在 ${numbers} 下没有含义：${MARKERS}`,
  "in-cell": ({ cell, problem }) => `格子 ${place(cell)}：${problems[problem.kind](problem as never)}`,
};

export const reading = { ...notes, ...problems };
