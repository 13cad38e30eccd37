// What the longer messages are given. Cells and numbers arrive already formatted.

export interface Take {
  cell: string;
  why: string;
  /** What it did to the neighbours. Nothing, if it did not look at them. */
  deeds?: string[];
  isGoal: boolean;
  isBackward: boolean;
}

/** How many there are: just so many, or more than that. */
export interface Count {
  digits: string;
  isOne: boolean;
  isExceeded: boolean;
}

/** What a line of pseudocode may name. */
export interface Terms {
  store: string;
  priority: "g" | "h" | "f";
  /** The variable that holds what is being expanded. */
  cell: "cell" | "node";
}

export interface Exits {
  many: Count;
  goal: string;
  length: string;
  onBorder: boolean;
}
