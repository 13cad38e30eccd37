// The widget's own words for exercises. Verdicts on paths and orders are in www/teach/words.
import { figure } from "../format.ts";

/** A wrong guess at the next step. */
interface Miss {
  place: string;
  takenAt: number;
  store: string;
}

const en = {
  title: "Exercise",
  answer: "Your program’s output",
  example: (isGraph: boolean): string => (isGraph ? "S -> A -> G …" : "(0,1) (1,1) (1,2) …   or   DRRD…"),
  kind: "What the list is",
  kinds: { either: "Path or order", path: "A path", order: "An order of visits" },
  check: "Check",
  noRoute: "There is no route",
  reveal: "Show the answer",
  restart: "Start over",
  mistakes: (many: number) => `${figure(many)} mistake${many === 1 ? "" : "s"}`,
  panes: ["Yours", "A right one"],
  replayStep: "Step of the replay",
  waiting: (store: string) => `In the ${store} then, next first:`,
  tasks: {
    "next-cell": (algorithm: string, store: string, node: string) =>
      `Which ${node} does ${algorithm} take from the ${store} next? Click it.`,
    "next-move": (algorithm: string, _store: string, node: string) =>
      `Which ${node} does ${algorithm} move to next, forwards or back? Click it.`,
    "draw-path": () => "Draw a cheapest route from the start to a goal.",
    "click-path": () => "Click the nodes of a cheapest route in turn, from the start to a goal.",
    check: (algorithm: string, _store: string, node: string) =>
      `Paste your program’s path, or the order in which its ${algorithm} visits the ${node}s.`,
  },
  right: (place: string) => `Yes, ${place}.`,
  misses: {
    wall: ({ place }: Miss) => `${place} is a wall.`,
    "already-taken": ({ place, takenAt }: Miss) => `${place} was already taken, at step ${takenAt}.`,
    "not-reached": ({ place, store }: Miss) => `${place} is not in the ${store} yet.`,
    "other-side": ({ place }: Miss) => `${place} belongs to the other search, and it is not that one’s turn.`,
    "wrong-move": ({ place }: Miss) => `The path does not go to ${place} next.`,
  },
};

const zh: typeof en = {
  title: "练习",
  answer: "你的程序的输出",
  example: (isGraph) => (isGraph ? "S -> A -> G …" : "(0,1) (1,1) (1,2) …   或   DRRD…"),
  kind: "这个列表是什么",
  kinds: { either: "路径或顺序", path: "路径", order: "访问顺序" },
  check: "检查",
  noRoute: "无路可走",
  reveal: "显示答案",
  restart: "重新开始",
  mistakes: (many) => `错 ${many} 次`,
  panes: ["你的答案", "一个正确答案"],
  replayStep: "回放的步数",
  waiting: (store) => `当时${store}中（先取的在前）：`,
  tasks: {
    "next-cell": (algorithm, store, node) => `${algorithm} 接下来从${store}中取出哪个${node}？请点击它。`,
    "next-move": (algorithm, _store, node) => `${algorithm} 接下来前进或退回到哪个${node}？请点击它。`,
    "draw-path": () => "画一条从起点到终点、代价最小的路线。",
    "click-path": () => "从起点到终点，依次点击代价最小的路线上的节点。",
    check: (algorithm, _store, node) => `粘贴你的程序输出的路径，或它用 ${algorithm} 访问${node}的顺序。`,
  },
  right: (place) => `对，是 ${place}。`,
  misses: {
    wall: ({ place }) => `${place} 是墙。`,
    "already-taken": ({ place, takenAt }) => `${place} 在第 ${takenAt} 步就已经取出了。`,
    "not-reached": ({ place, store }) => `${place} 还不在${store}中。`,
    "other-side": ({ place }) => `${place} 属于另一侧的搜索，现在还没轮到那一侧。`,
    "wrong-move": ({ place }) => `路径的下一步不是 ${place}。`,
  },
};

export const exercises = { en, zh };
