// What the longer messages are given. Cells and numbers arrive already formatted.

export interface Take {
  cell: string;
  why: string;
  deeds: string[];
  isGoal: boolean;
  isBackward: boolean;
}

export interface Exits {
  many: string;
  goal: string;
  length: string;
  onBorder: boolean;
}

/** A wrong answer: the cell at fault, the one before it, the one that belongs there, and the two figures. */
export interface Slip {
  cell: string;
  before: string;
  expected: string;
  at: number;
  given: string;
  right: string;
  store: string;
}
