import type { CellInput, MazeError, NetworkSolution, Solution } from "../api/index.ts";

/** The events of `<maze-walk>`. All but `error` bubble. */
export interface MazeWalkEventMap {
  /** The user edited the scene. A whole stroke is one change. */
  change: Event;
  /** `solution` is current. It does not fire on a graph. */
  solve: CustomEvent<Solution>;
  /** `graphSolution` is current. */
  graphsolve: CustomEvent<NetworkSolution>;
  /** Another step is shown. */
  step: CustomEvent<{ step: number }>;
  /** Playback reached the end. */
  ended: Event;
  /** An answer to an exercise was marked. */
  answer: CustomEvent<{ correct: boolean; finished: boolean; mistakes: number }>;
  /** The scene could not be read or solved. The element shows the message too. */
  error: CustomEvent<MazeError>;
}

/** What a figure carries below its picture. By default, nothing. */
export interface FigureOptions {
  legend?: boolean;
  /** The text, or `true` for the scene's `label`, or failing that the sentence about the step. */
  caption?: boolean | string;
}

/**
 * `<maze-walk>`. Its text content, or the file at `src`, is a scene: optional `key: value` lines, then a maze
 * or a graph.
 * Attributes have the same names as the keys, and override them.
 */
export interface MazeWalkElement extends HTMLElement {
  /** The scene in effect. Setting it loads another and fits it to the view. */
  value: string;
  /** Current once `solve` has fired, also off screen and in an exercise. Null before that, after an error, and on a graph. */
  readonly solution: Solution | null;
  /** The same for a graph, current once `graphsolve` has fired. Null on a maze. */
  readonly graphSolution: NetworkSolution | null;
  /**
   * How many cells or nodes have left the frontier, 0 to `stepCount`. Setting it seeks. In "all-paths" and under ida-star
   * a step is one advance or one retreat of the current path.
   */
  step: number;
  readonly stepCount: number;
  readonly paused: boolean;
  /** Plays from the current step or, at the end, from the beginning. */
  play(): void;
  pause(): void;
  /** Back to the author's scene. */
  reset(): void;
  /** Where a cell is on screen, in client coordinates, for placing annotations. */
  cellRect(cell: CellInput): DOMRect;
  /** The same for a node of a graph. An unknown name is "invalid-cell". */
  nodeRect(name: string): DOMRect;
  /** The current step as a standalone figure. */
  toSVG(options?: FigureOptions): string;

  addEventListener: Listening & HTMLElement["addEventListener"];
  removeEventListener: Listening & HTMLElement["removeEventListener"];
}

type Listening = <Type extends keyof MazeWalkEventMap>(
  type: Type,
  listener: (this: MazeWalkElement, event: MazeWalkEventMap[Type]) => unknown,
  options?: boolean | AddEventListenerOptions,
) => void;

declare global {
  interface HTMLElementTagNameMap {
    "maze-walk": MazeWalkElement;
  }
}
