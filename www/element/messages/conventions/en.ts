// Courses, their conventions, backtracking, coordinates and the search tree.
import type { Course } from "#rust/Course.ts";
import type { DfsOrder } from "#rust/DfsOrder.ts";
import type { Fate } from "#rust/Fate.ts";
import type { GoalTest } from "#rust/GoalTest.ts";
import type { Repeats } from "#rust/Repeats.ts";

const COURSES: Record<Course, string> = { cs188: "CS188", cs50: "CS50", aima: "Russell and Norvig" };

export const conventions = {
  course: "Course",
  courses: { "": "none", cs188: "Berkeley CS188", cs50: "Harvard CS50 AI", aima: "Russell and Norvig" },
  named: (course?: Course) => (course ? `the conventions of ${COURSES[course]}` : "these conventions"),
  unset: (hasCourse: boolean): string => (hasCourse ? "as in the course" : "as usual"),

  repeats: "Met again",
  repeatRules: {
    drop: "drop it",
    replace: "replace if cheaper",
    reopen: "reopen if cheaper",
    skip: "add unless taken",
    path: "add unless on its path",
    tree: "always add it",
  } satisfies Record<Repeats, string>,
  goalTest: "Goal test",
  goalTests: { expansion: "when taken", generation: "when generated" } satisfies Record<GoalTest, string>,
  dfsOrder: "Goes on to",
  dfsOrders: { first: "the first neighbour", last: "the last neighbour" } satisfies Record<DfsOrder, string>,
  depthLimit: "Depth limit",
  backtracking: "Step back out of dead ends",
  unmarking: "Unmark on the way back",

  /** The rules in effect, each in a few words. */
  summary: {
    title: "Conventions in effect",
    repeats: {
      drop: "marked when added",
      replace: "a cheaper way replaces",
      reopen: "a cheaper way reopens",
      skip: "marked when taken",
      path: "avoids only its own path",
      tree: "nothing is marked",
    } satisfies Record<Repeats, string>,
    goalTests: { expansion: "goal tested when taken", generation: "goal tested when generated" },
    dfsOrders: { first: "first neighbour next", last: "last neighbour next" },
    depthLimit: (limit: string) => `depth limit ${limit}`,
    ties: (rule: string) => `ties to ${rule}`,
    requeued: "a replaced entry is newly in",
    order: (directions: string) => `order ${directions}`,
    goalUncounted: "goal not counted",
  },

  coordinates: {
    order: "Cells as",
    orders: { "row-col": "(row,col)", "x-y": "(x,y)" },
    origin: "Counted from",
    direction: (isXy: boolean): string => (isXy ? "y runs" : "Rows run"),
    directions: { "y-down": "down", "y-up": "up" },
  },

  newRound: (limit: string) => `A new round begins, with a depth limit of ${limit}.`,
  discarded: (nodes: string) => `Threw away ${nodes}, taken before.`,
  entries: (many: string) => `${many} entries`,
  atLimit: "stopped there, at the depth limit",
  reopened: (nodes: string) => `reopened ${nodes} by a cheaper way`,
  anotherWay: "another way to it",
  entered: {
    skip: (node: string) => `Stepped onto ${node}, the next neighbour that is not marked.`,
    path: (node: string) => `Stepped onto ${node}, the next neighbour that is not on the path.`,
    tree: (node: string) => `Stepped onto ${node}, the next neighbour.`,
  },
  left: (node: string, why: string, marking: string) => `Stepped back from ${node}, ${why}${marking}.`,
  whyLeft: {
    exhausted: "which has no way on left to try",
    atLimit: "which is at the depth limit",
    lastGoal: "as no other goal is left to reach",
  },
  markings: { skip: ", and left it marked", path: ", and unmarked it", tree: "" },

  goalCounted: (isCounted: boolean): string =>
    isCounted ? "The goal is counted among them." : "The goal is not counted among them.",
  expandedWithoutGoal: "Expanded, goal not counted",
  noneWithin: (limit: string) => `Found no route under the depth limit of ${limit}.`,
  noneFound: "None found",
  unfinished: "Stopped with no answer",
  stopped: (nodes: string) => `Stopped with no answer after expanding ${nodes}, counting repeats.`,
  whyStopped: {
    path: "It remembers only its own path, so it keeps coming back to where it has been.",
    tree: "It remembers nothing, so it keeps coming back to where it has been.",
    other: "It keeps coming back to where it has been.",
  },

  wholePaths: "Whole paths",
  tree: {
    title: "Search tree",
    limit: (limit: string) => `depth limit ${limit}`,
    bound: (bound: string) => `bound ${bound}`,
    cut: (many: string) => `only the first ${many} are drawn`,
    turn: "Step taken at",
    repeat: "Met before",
    metBefore: "not the first way to it",
    pruned: "Pruned",
    fates: {
      waiting: "waiting",
      expanded: "expanded",
      replaced: "replaced by another way",
      discarded: "thrown away, as it had been taken by another way",
      retreated: "stepped back from",
      goal: "a goal, found as it was generated",
      repeated: "not added, as it had been met before",
      cycle: "not added, as it is on its own path",
      "over-bound": "not entered, as it is past the bound",
    } satisfies Record<Fate, string>,
  },
};
