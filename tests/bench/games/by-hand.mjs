// The searches that a game's author would write, on typed arrays. A ground is { rows, cols, walls, costs? }, row-major.

/** Four directions and equal costs. -1 where there is no route. */
export function bfs({ rows, cols, walls }, source) {
  const steps = new Int32Array(rows * cols).fill(-1);
  const queue = new Int32Array(rows * cols);
  let tail = 0;
  steps[source] = 0;
  queue[tail++] = source;
  for (let head = 0; head < tail; head++) {
    const at = queue[head];
    const col = at % cols;
    const next = steps[at] + 1;
    if (col + 1 < cols && walls[at + 1] === 0 && steps[at + 1] < 0) {
      steps[at + 1] = next;
      queue[tail++] = at + 1;
    }
    if (col > 0 && walls[at - 1] === 0 && steps[at - 1] < 0) {
      steps[at - 1] = next;
      queue[tail++] = at - 1;
    }
    if (at + cols < steps.length && walls[at + cols] === 0 && steps[at + cols] < 0) {
      steps[at + cols] = next;
      queue[tail++] = at + cols;
    }
    if (at >= cols && walls[at - cols] === 0 && steps[at - cols] < 0) {
      steps[at - cols] = next;
      queue[tail++] = at - cols;
    }
  }
  return steps;
}

/** A binary heap. It is kept from one search to the next. */
const keys = new Float64Array(1 << 21);
const items = new Int32Array(1 << 21);
const heap = {
  size: 0,
  push(key, item) {
    let at = this.size++;
    while (at > 0 && keys[(at - 1) >> 1] > key) {
      keys[at] = keys[(at - 1) >> 1];
      items[at] = items[(at - 1) >> 1];
      at = (at - 1) >> 1;
    }
    keys[at] = key;
    items[at] = item;
  },
  pop() {
    const least = items[0];
    const size = --this.size;
    const key = keys[size];
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= key) break;
      keys[at] = keys[child];
      items[at] = items[child];
      at = child;
    }
    keys[at] = key;
    items[at] = items[size];
    return least;
  },
};

const DOWN = Int8Array.of(0, 1, 0, -1, 1, 1, -1, -1);
const RIGHT = Int8Array.of(1, 0, -1, 0, 1, -1, -1, 1);

/** The cell that a move leads to without cutting a corner, or -1. */
function neighbor({ rows, cols, walls }, row, col, way) {
  const toRow = row + DOWN[way];
  const toCol = col + RIGHT[way];
  if (toRow < 0 || toRow >= rows || toCol < 0 || toCol >= cols || walls[toRow * cols + toCol] !== 0)
    return -1;
  return way >= 4 && walls[row * cols + toCol] + walls[toRow * cols + col] !== 0 ? -1 : toRow * cols + toCol;
}

/** The cost from `source` to every cell or, with `isInward`, from every cell to it. */
export function dijkstra(ground, source, ways, isInward) {
  const { rows, cols, costs } = ground;
  const best = new Float64Array(rows * cols).fill(Number.POSITIVE_INFINITY);
  best[source] = 0;
  heap.size = 0;
  heap.push(0, source);
  while (heap.size > 0) {
    const cost = keys[0];
    const at = heap.pop();
    if (cost > best[at]) continue;
    const row = (at / cols) | 0;
    for (let way = 0; way < ways; way++) {
      const next = neighbor(ground, row, at - row * cols, way);
      if (next < 0) continue;
      const offer = cost + (way < 4 ? 1 : Math.SQRT2) * (costs ? costs[isInward ? at : next] : 1);
      if (offer < best[next]) {
        best[next] = offer;
        heap.push(offer, next);
      }
    }
  }
  return best;
}

/** Whether the line between two centres touches no wall, not even at a corner. */
export function sees({ cols, walls }, from, to) {
  const down = ((to / cols) | 0) - ((from / cols) | 0);
  const right = (to % cols) - (from % cols);
  const [high, wide] = [Math.abs(down), Math.abs(right)];
  const [rowStep, colStep] = [down < 0 ? -cols : cols, right < 0 ? -1 : 1];
  for (let at = from, lead = wide - high; walls[at] === 0; ) {
    if (at === to) return true;
    if (lead === 0 && walls[at + rowStep] + walls[at + colStep] !== 0) return false;
    at += (lead >= 0 ? colStep : 0) + (lead <= 0 ? rowStep : 0);
    lead += (lead <= 0 ? 2 * wide : 0) - (lead >= 0 ? 2 * high : 0);
  }
  return false;
}

/** Basic Theta* between cell centres. It returns a search, which gives the length alone and clears nothing. */
export function thetaStar(ground) {
  const { rows, cols } = ground;
  const lengths = new Float64Array(rows * cols);
  const [parents, seen, closed] = [0, 1, 2].map(() => new Int32Array(rows * cols));
  let stamp = 0;
  const distance = (one, other) =>
    Math.sqrt((((one / cols) | 0) - ((other / cols) | 0)) ** 2 + ((one % cols) - (other % cols)) ** 2);
  return (start, goal) => {
    seen[start] = ++stamp;
    lengths[start] = 0;
    parents[start] = start;
    heap.size = 0;
    heap.push(0, start);
    while (heap.size > 0) {
      const at = heap.pop();
      if (at === goal) return lengths[at];
      if (closed[at] === stamp) continue;
      closed[at] = stamp;
      const row = (at / cols) | 0;
      for (let way = 0; way < 8; way++) {
        const next = neighbor(ground, row, at - row * cols, way);
        if (next < 0 || closed[next] === stamp) continue;
        const parent = sees(ground, parents[at], next) ? parents[at] : at;
        const length = lengths[parent] + distance(parent, next);
        if (seen[next] === stamp && length >= lengths[next]) continue;
        seen[next] = stamp;
        lengths[next] = length;
        parents[next] = parent;
        heap.push(length + distance(next, goal), next);
      }
    }
    return Number.POSITIVE_INFINITY;
  };
}
