// The words around the lessons. The lessons' own are in their Markdown.

const en = {
  tag: "en",
  name: "English",
  course: "Lessons",
  site: "Site",
  turning: "Previous and next",
  previous: "Previous",
  next: "Next",
  contents: "All lessons",
  editor: "Build a maze or a graph of your own",
  lesson: (/** @type {number} */ number) => `Lesson ${number}`,
  source: "Source",
  open: "Open in the editor",
  edited: "You have changed this figure, so the lesson’s words may no longer fit it.",
  needsScript: "The figures need JavaScript and WebAssembly. Without them, each is shown as text.",
  trace: {
    step: "Step",
    taken: "Taken",
    refused: "Skipped",
    waiting: "Frontier afterwards",
    empty: "empty",
    returns: (/** @type {string} */ paths) => `Returns ${paths}`,
    cost: (/** @type {number} */ cost) => `, cost ${cost}`,
    repeats: (/** @type {number} */ step) => `The queue is as it was after step ${step}, so this never ends.`,
  },
};

/** @type {typeof en} */
const zh = {
  tag: "zh-Hans",
  name: "中文",
  course: "课程",
  site: "网站",
  turning: "上一课与下一课",
  previous: "上一课",
  next: "下一课",
  contents: "全部课程",
  editor: "自己动手画迷宫或图",
  lesson: (number) => `第 ${number} 课`,
  source: "源码",
  open: "在编辑器中打开",
  edited: "你改动了这幅图，课文的描述可能不再适用。",
  needsScript: "插图需要 JavaScript 和 WebAssembly，否则只能以文字显示。",
  trace: {
    step: "步",
    taken: "取出",
    refused: "跳过",
    waiting: "此后待扩展",
    empty: "空",
    returns: (paths) => `返回 ${paths}`,
    cost: (cost) => `，代价 ${cost}`,
    repeats: (step) => `队列和第 ${step} 步之后一模一样，所以永远不会结束。`,
  },
};

/** @typedef {typeof en} Words */
export const WORDS = { en, zh };
