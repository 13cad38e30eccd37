// The words of presenting.

const en = {
  ask: "Ask the room",
  reveal: "Reveal",
  nextQuestion: "Next question",
  question: (algorithm: string, store: string) => `Which does ${algorithm} take from the ${store} next?`,
  questionOfMove: (algorithm: string) => `Where does ${algorithm} move next, forwards or back?`,
  guess: (place: string) => `The room says ${place}.`,
  right: "Yes.",
  wrong: (place: string) => `Not ${place}.`,
  unordered: "order hidden",
  setUp: "Tools and settings",
  notesBelow: "Put the notes below the board",
  notesBeside: "Put the notes beside the board",
  step: (step: string) => `Step ${step}`,
  finished: (algorithm: string, expanded: string, cost?: string) =>
    `${algorithm}: ${expanded} expanded, ${cost === undefined ? "no route" : `cost ${cost}`}`,
  keys: { clicker: "Step, while presenting", ask: "Ask the room, while presenting" },
};

const zh: typeof en = {
  ask: "提问",
  reveal: "揭晓",
  nextQuestion: "下一问",
  question: (algorithm, store) => `${algorithm} 接下来从${store}中取出哪一个？`,
  questionOfMove: (algorithm) => `${algorithm} 下一步走到哪里？前进还是后退？`,
  guess: (place) => `大家选 ${place}。`,
  right: "答对了。",
  wrong: (place) => `不是 ${place}。`,
  unordered: "顺序已隐藏",
  setUp: "工具与设置",
  notesBelow: "把说明放到下方",
  notesBeside: "把说明放到侧边",
  step: (step) => `第 ${step} 步`,
  finished: (algorithm, expanded, cost) =>
    `${algorithm}：扩展 ${expanded} 个，${cost === undefined ? "无路可走" : `代价 ${cost}`}`,
  keys: { clicker: "演示时：上一步、下一步", ask: "演示时：提问" },
};

export const lecture = { en, zh };
