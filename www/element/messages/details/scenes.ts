import type { Expected } from "#rust/Expected.ts";
import type { SceneProblem } from "#rust/SceneProblem.ts";
import type { Catalogue } from "./catalogue.ts";

const EXPECTED: Record<Expected, string> = {
  flag: " true 或 false",
  algorithms: "两到四种算法",
  weight: " 0 到 1,000,000 之间的数",
  "whole-number": "整数",
  step: "整数或 end",
  speed: "每秒的步数（大于 0）或 auto",
  language: "语言代码，如 en 或 zh",
  "short-label": "不超过 1,000 个字符的文字",
  coordinates: " row-col 或 x-y、from-0 或 from-1、y-down 或 y-up",
};

export const scenes: Catalogue<SceneProblem> = {
  "unknown-key": ({ name, nearest }) => `没有“${name}”这个场景设置。是“${nearest}”吗？`,
  "repeated-key": ({ key }) => `“${key}”写了两次。请只留一个。`,
  "bad-key-value": ({ key, expected, value }) => `“${key}”应为${EXPECTED[expected]}，而不是“${value}”。`,
  "key-outside-text": ({ key }) => `“${key}”应写在场景文本里。`,
  "bad-cell-list": ({ value }) => `“${value}”不是格子列表。每个格子请写成“行,列”。`,
  "several-start-cells": () => "请只给出一个起点，写成“行,列”。",
  "newer-scene": ({ version, newest }) =>
    `这个场景的版本是“${version}”，而当前的 mazewalk 最高只能读取版本 ${newest}。请用新版打开。`,
  "order-of-nodes-on-maze": () => "这种邻居顺序只适用于图。迷宫的邻居顺序是一串方向，如 N S E W。",
  "needs-maze": () => "这只适用于迷宫，而当前场景是图。",
  "needs-graph": () => "这只适用于图，而当前场景是迷宫。",
  "scene-too-long": () => "文本超过了 128 MiB 的上限。",
  "stray-scene-symbol": ({ symbol }) =>
    `“${symbol}”不能写在这里。有 version 行时，迷宫只能包含 # . G、从 2 起的代价和一个 S。`,
  "uneven-scene-row": ({ cells, first }) => `这一行有 ${cells} 个格子，而第一行有 ${first} 个。`,
};
