// Each library behind the two functions that `race` calls. A query's `cost` is the cheapest under the rule raced.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import EasyStar from "easystarjs";
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import createGraph from "ngraph.graph";
import ngraphPath from "ngraph.path";
import { Maze, solve } from "../../pkg/index.js";
import { fillIn, isOpen, isSameCost, moveCost, pathCost } from "./check.mjs";

const isCheapest = (map, query, cells, diagonal) =>
  isSameCost(pathCost(map, query, cells, diagonal), query.cost);

/** A wrong answer of ours ends the run. */
function checkOurs(map, diagonal) {
  return ({ paths: [path] }, query) => {
    const isRight = path && isCheapest(map, query, path.cells, diagonal) && isSameCost(path.cost, query.cost);
    if (!isRight)
      assert.fail(`${map.name}: ${query.start} to ${query.goal} costs ${query.cost}, not ${path?.cost}`);
    return true;
  };
}

const ruleFor = (hasDiagonals) => (hasDiagonals ? "no-corner-cutting" : "never");

function gridOf({ walls, costs }) {
  return costs
    ? { rows: walls.length, cols: walls[0].length, walls: walls.flat(), costs: costs.flat() }
    : walls;
}

/** `build` is the package, or another version of it. */
export function mazewalk(map, hasDiagonals, algorithm = "auto", build = { Maze }) {
  const maze = new build.Maze(gridOf(map));
  const diagonal = ruleFor(hasDiagonals);
  return {
    maze,
    solve: ({ start, goal, goals = [goal] }) => maze.solve(start, "shortest", { goals, diagonal, algorithm }),
    check: checkOurs(map, hasDiagonals),
  };
}

export function mazewalkRoute(map, hasDiagonals) {
  const maze = new Maze(gridOf(map));
  const options = { diagonal: ruleFor(hasDiagonals) };
  const check = checkOurs(map, hasDiagonals);
  return {
    prepare: () => maze.prepare(options),
    solve: ({ start, goal }) => maze.route(start, goal, options),
    check: ({ waypoints, cost }, query) => check({ paths: [{ cells: fillIn(waypoints), cost }] }, query),
  };
}

export function mazewalkOneShot(map) {
  return {
    solve: ({ start, goal }) =>
      solve(map.walls, start, "shortest", { goals: [goal], diagonal: "no-corner-cutting" }),
    check: checkOurs(map, true),
  };
}

/** A copy of its own for each use, so that the shapes of one use's nodes do not slow the other's code. */
function loadPathFinding() {
  const require = createRequire(import.meta.url);
  for (const file of Object.keys(require.cache)) delete require.cache[file];
  const { AStarFinder, DiagonalMovement, Grid, Heuristic } = require("pathfinding");
  const options = { diagonalMovement: DiagonalMovement.OnlyWhenNoObstacles, heuristic: Heuristic.octile };
  return { Grid, finder: new AStarFinder(options) };
}
const [kept, fresh] = [loadPathFinding(), loadPathFinding()];
const fromPairs = (path) => path.map(([col, row]) => ({ row, col }));

/** One grid serves every query: the nodes that a search touched are reset outside the timing. */
export function pathFinding(map) {
  const grid = new kept.Grid(map.walls);
  const reset = (node) =>
    Object.assign(node, { g: 0, f: 0, h: 0, opened: false, closed: false, parent: null });
  grid.nodes.flat().forEach(reset);
  return {
    solve: ({ start, goal }) => kept.finder.findPath(start[1], start[0], goal[1], goal[0], grid),
    check(path, query) {
      const touched = [reset(grid.getNodeAt(query.start[1], query.start[0]))];
      for (const { x, y } of touched) {
        for (let way = 0; way < 9; way++) {
          const node = grid.nodes[y + Math.floor(way / 3) - 1]?.[x + (way % 3) - 1];
          if (node?.opened) touched.push(reset(node));
        }
      }
      return isCheapest(map, query, fromPairs(path), true);
    },
  };
}

export function pathFindingOneShot(map) {
  return {
    solve: ({ start, goal }) =>
      fresh.finder.findPath(start[1], start[0], goal[1], goal[0], new fresh.Grid(map.walls)),
    check: (path, query) => isCheapest(map, query, fromPairs(path), true),
  };
}

/** It returns only the turning points. The cells between them are filled in outside the timing. */
export function l1PathFinder(map) {
  const planner = createPlanner(ndarray(map.walls.flat(), [map.walls.length, map.walls[0].length]));
  return {
    solve({ start, goal }) {
      const turns = [];
      planner.search(start[0], start[1], goal[0], goal[1], turns);
      return turns;
    },
    check(turns, query) {
      const cells = Array.from({ length: turns.length / 2 }, (_, at) => ({
        row: turns[2 * at],
        col: turns[2 * at + 1],
      }));
      return isCheapest(map, query, fillIn(cells), false);
    },
  };
}

export function easyStar(map) {
  const finder = new EasyStar.js();
  finder.setGrid(map.walls);
  finder.setAcceptableTiles([0]);
  finder.enableSync();
  finder.enableDiagonals();
  finder.disableCornerCutting();
  return {
    solve({ start, goal }) {
      let answer;
      finder.findPath(start[1], start[0], goal[1], goal[0], (path) => {
        answer = path;
      });
      finder.calculate();
      return answer;
    },
    // From a cell to itself its path is empty.
    check: (path, query) =>
      path.length === 0
        ? query.cost === 0
        : isCheapest(
            map,
            query,
            path.map(({ x, y }) => ({ row: y, col: x })),
            true,
          ),
  };
}

/** Its A* and its bidirectional NBA*, on one graph built outside the timing. */
export function ngraph(map) {
  const graph = createGraph();
  const id = (row, col) => row * map.walls[0].length + col;
  const cells = map.walls.flatMap((walls, row) => walls.map((_, col) => ({ row, col })));
  const open = cells.filter(({ row, col }) => isOpen(map, row, col));
  for (const cell of open) graph.addNode(id(cell.row, cell.col), cell);
  for (const { row, col } of open) {
    for (const [down, right] of [
      [0, 1],
      [1, -1],
      [1, 0],
      [1, 1],
    ]) {
      const cost = moveCost(map, row, col, down, right, true);
      if (cost) graph.addLink(id(row, col), id(row + down, col + right), cost);
    }
  }
  const options = {
    distance: (_from, _to, link) => link.data,
    heuristic({ data: from }, { data: to }) {
      const rows = Math.abs(from.row - to.row);
      const cols = Math.abs(from.col - to.col);
      return Math.max(rows, cols) + (Math.SQRT2 - 1) * Math.min(rows, cols);
    },
  };
  return [ngraphPath.aStar(graph, options), ngraphPath.nba(graph, options)].map((finder) => ({
    solve: ({ start, goal }) => finder.find(id(...start), id(...goal)),
    check: (nodes, query) => isCheapest(map, query, nodes.map((node) => node.data).reverse(), true),
  }));
}
