import type { BatchProblem } from "#rust/BatchProblem.ts";
import type { Catalogue } from "./catalogue.ts";

export const testing: Catalogue<BatchProblem> = {
  "output-too-long": () => "输出超过了 4 MiB 的上限。",
  "output-unreadable": () => "其中没有找到答案。请为每个迷宫输出一行，例如“Case #1: 8”。",
  "output-miscounted": ({ answers, mazes }) =>
    `有 ${mazes} 个迷宫，却有 ${answers} 行数字，无法一一对应。请在每个答案前加上编号，例如“Case #1: 8”。`,
  "output-out-of-order": ({ found, expected }) =>
    `应是 Case #${expected} 的地方出现了 Case #${found}。请粘贴用本页的输入运行一次所得的完整输出。`,
  "output-for-other-input": ({ answers, mazes }) =>
    `其中有 ${answers} 个答案，而输入只有 ${mazes} 个迷宫。请用本页的输入重新运行。`,
};
