// Programs to start from, with their comments in the reader's language.
import type { TesterWords } from "./messages/en.ts";
import type { Runnable } from "./running/sandbox.ts";
import type { Language, Rules } from "./work.ts";

type Comments = TesterWords["comments"];
export type Template = keyof TesterWords["templates"];

const javascriptSearch = (head: string, isWall: string, take: string, add: string) => `${head}
function solve(grid, start, goal) {
  const rows = grid.length, cols = grid[0].length;
  const queue = [[start]];
  const seen = new Set([String(start)]);
  while (queue.length > 0) {
    const path = ${take};
    const [row, col] = path.at(-1);
    if (row === goal[0] && col === goal[1]) return path;
    for (const [dr, dc] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
      const r = row + dr, c = col + dc;
      if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
      if (grid[r][c] === ${isWall}) continue;
      ${add}
    }
  }
  return -1;
}
`;

const pythonSearch = (head: string, wall: string, take: string, add: string) => `${head}
from collections import deque

def solve(grid, start, goal):
    rows, cols = len(grid), len(grid[0])
    queue = deque([[start]])
    seen = {start}
    while queue:
        path = ${take}
        row, col = path[-1]
        if (row, col) == goal:
            return path
        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            r, c = row + dr, col + dc
            if 0 <= r < rows and 0 <= c < cols and grid[r][c] != ${wall}:
                ${add}
    return -1
`;

export function template(language: Runnable, name: Template, { costs }: Rules, say: Comments): string {
  const wall = costs ? "0" : "1";
  const programs = {
    javascript: {
      empty: `function solve(grid, start, goal) {\n  // ${say.yours}\n  return -1;\n}\n`,
      outline: javascriptSearch(`// ${say.outline}`, wall, "queue.shift()", `// ${say.gap}`),
      bug: javascriptSearch(
        `// ${say.bug}`,
        wall,
        "queue.pop()",
        "if (seen.has(String([r, c]))) continue;\n      seen.add(String([r, c]));\n      queue.push([...path, [r, c]]);",
      ),
    },
    python: {
      empty: `def solve(grid, start, goal):\n    # ${say.yours}\n    return -1\n`,
      outline: pythonSearch(
        `# ${say.outline}`,
        wall,
        "queue.popleft()",
        `# ${say.gap}\n                pass`,
      ),
      bug: pythonSearch(
        `# ${say.bug}`,
        wall,
        "queue.pop()",
        "if (r, c) not in seen:\n                    seen.add((r, c))\n                    queue.append(path + [(r, c)])",
      ),
    },
  };
  return programs[language][name];
}

/** Each prints its answers as it goes, so that a crash shows which maze it was on. */
export const readingLoop = (language: Exclude<Language, Runnable>, say: Comments): string =>
  ({
    c: `#include <stdio.h>

int rows, cols, grid[50][50];

double solve(int sr, int sc, int gr, int gc) {
    /* ${say.cost} */
    return -1;
}

int main(void) {
    int mazes, sr, sc, gr, gc;
    scanf("%d", &mazes);
    for (int k = 1; k <= mazes; k++) {
        scanf("%d %d %d %d %d %d", &rows, &cols, &sr, &sc, &gr, &gc);
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) scanf("%d", &grid[r][c]);
        printf("Case #%d: %g\\n", k, solve(sr, sc, gr, gc));
        fflush(stdout);
    }
    return 0;
}
`,
    cpp: `#include <iostream>
#include <vector>
using namespace std;

double solve(vector<vector<int>>& grid, int sr, int sc, int gr, int gc) {
    // ${say.cost}
    return -1;
}

int main() {
    int mazes, rows, cols, sr, sc, gr, gc;
    cin >> mazes;
    for (int k = 1; k <= mazes; k++) {
        cin >> rows >> cols >> sr >> sc >> gr >> gc;
        vector<vector<int>> grid(rows, vector<int>(cols));
        for (auto& row : grid)
            for (int& cell : row) cin >> cell;
        double cost = solve(grid, sr, sc, gr, gc);
        cout << "Case #" << k << ": " << cost << endl;
    }
}
`,
    java: `import java.util.*;

public class Main {
    static double solve(int[][] grid, int sr, int sc, int gr, int gc) {
        // ${say.cost}
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int mazes = in.nextInt();
        for (int k = 1; k <= mazes; k++) {
            int rows = in.nextInt(), cols = in.nextInt();
            int sr = in.nextInt(), sc = in.nextInt();
            int gr = in.nextInt(), gc = in.nextInt();
            int[][] grid = new int[rows][cols];
            for (int[] row : grid)
                for (int c = 0; c < cols; c++) row[c] = in.nextInt();
            double cost = solve(grid, sr, sc, gr, gc);
            System.out.println("Case #" + k + ": " + cost);
        }
    }
}
`,
  })[language];
