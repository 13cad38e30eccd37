//! What the words round an answer say about it, in English and in Chinese.

use mazewalk_grid::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    Path,
    Order,
    /// A set of visited nodes, which may or may not be printed in order.
    Visited,
    /// A search's working lists.
    Working,
    /// The start or a goal.
    End,
    Length,
    Steps,
    Cost,
    Nodes,
    Best,
    /// It introduces a result of any kind.
    Result,
    /// A figure about the run or the input, and not about the route.
    Statistic,
    /// The word "search": its steps and its cost are not the route's.
    Search,
    /// A number right after it only numbers it.
    Numbered,
    /// A node after it is being talked about.
    Toward,
    /// It may stand between the items of a list.
    Link,
    /// It works as a colon does.
    Is,
    /// What it is part of only explains the output: "-1 if there is no path".
    If,
    Not,
    Reach,
    Impossible,
    /// A value that stands for no route.
    Nothing,
    Row,
    Column,
}

use Sense::*;

const SENSES: &[(Sense, &str)] = &[
    (Path, "path paths route routes solution solutions way 路径 路线 通路 路 解 走法"),
    (
        Order,
        "order traversal visit visits visiting visited explore exploring explored exploration expand expanding \
         expanded expansion expansions pop popped popping dequeue dequeued enqueue enqueued push pushed pushing \
         add added adding closed seen 顺序 次序 访问 遍历 扩展 探索 出队 入队 出栈 入栈",
    ),
    (Visited, "visited explored expanded closed seen 已访问 已扩展 已探索"),
    (
        Working,
        "queue stack heap frontier fringe open neighbor neighbors neighbour neighbours successors children \
         parent parents prev previous predecessor predecessors came wall walls obstacles blocked maze grid graph \
         edges adjacency backtrack backtracking dead skip skipping skipped directions \
         队列 栈 邻居 父节点 前驱 墙 障碍 迷宫 地图 回溯",
    ),
    (
        End,
        "start starting source goal goals end target destination exit exits entrance 起点 终点 入口 出口 目标",
    ),
    (Length, "length len distance dist 长度 距离 路程 长"),
    (Steps, "steps moves hops 步数 步"),
    (Cost, "cost costs weight 代价 花费 成本 权值 权重 费用 耗费"),
    (Nodes, "cell cells node nodes vertex vertices squares states tiles points 格子 格 节点 结点 顶点"),
    (Best, "shortest cheapest optimal best minimum minimal min fewest least lowest 最短 最少 最小 最优"),
    (Result, "answer ans output result res case bfs dfs ucs dijkstra astar 答案 输出 结果"),
    (
        Statistic,
        "time elapsed runtime seconds second secs sec ms milliseconds microseconds ns code status pid \
         process iterations iteration generated checked processed calls memory size rows cols columns width \
         height seed max maximum limit bound threshold line version manhattan euclidean heuristic estimate \
         estimated paths routes solutions ways tests \
         时间 耗时 用时 秒 毫秒 代码 进程 迭代 次数 内存 大小 条 种 启发",
    ),
    (Search, "search 搜索"),
    (Numbered, "case test step path route solution round level depth 第 路径 路线 方案 步骤"),
    (Toward, "from to at between via 从 到 至"),
    (Link, "to then 到 至 向 往 走 移动 然后"),
    (Is, "is are was 为 是"),
    (If, "if means otherwise 如果 若 表示"),
    (Not, "no not cannot can't couldn't doesn't isn't unable failed 没有 没 无法 不能 不 未 无"),
    (
        Reach,
        "found find reach reached reachable exist exists solved solvable possible 到达 找到 存在 可达 走出",
    ),
    (Impossible, "impossible unreachable unsolvable trapped 找不到 走不通 走不出 到不了"),
    (Nothing, "none null nil nullptr undefined false inf infinity ∞"),
    (Row, "row r i y"),
    (Column, "col column c j x"),
];

/// These hold a character that would otherwise be a move.
const CHINESE_FILLERS: &str = "如下 以下 以上 下面 上面 下一 上一 一下 左上角 左下角 右上角 右下角";

/// A set of senses: those of a word, or of all the words of a label.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Senses(u32);

impl Senses {
    /// `word` is in lower case.
    pub fn of(word: &str) -> Self {
        let lists = SENSES.iter().filter(|(_, words)| words.split(' ').any(|known| known == word));
        lists.fold(Self::default(), |senses, &(sense, _)| senses.with(sense))
    }

    pub fn with(self, sense: Sense) -> Self {
        Self(self.0 | 1 << sense as u32)
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn has(self, sense: Sense) -> bool {
        self.with(sense) == self
    }

    pub fn has_any(self, senses: &[Sense]) -> bool {
        senses.iter().any(|&sense| self.has(sense))
    }
}

/// Chinese has no spaces, so a word is the longest known one that `text` begins with.
pub fn chinese_word(text: &str) -> Option<&'static str> {
    let lists = SENSES.iter().map(|&(_, words)| words).chain([CHINESE_FILLERS]);
    let words = lists.flat_map(|words| words.split(' '));
    words.filter(|word| text.starts_with(word)).max_by_key(|word| word.len())
}

pub fn direction_of_symbol(symbol: char) -> Option<Direction> {
    use Direction::{E, N, NE, NW, S, SE, SW, W};
    Some(match symbol.to_ascii_lowercase() {
        'u' | 'n' | '^' | '↑' | '上' | '北' => N,
        'd' | 's' | 'v' | '↓' | '下' | '南' => S,
        'l' | 'w' | '<' | '←' | '左' | '西' => W,
        'r' | 'e' | '>' | '→' | '右' | '东' => E,
        '↗' => NE,
        '↘' => SE,
        '↙' => SW,
        '↖' => NW,
        _ => return None,
    })
}

/// "up", "south", "down-left" or "northeast", in lower case.
pub fn direction_of_word(word: &str) -> Option<Direction> {
    let name = ["up", "down", "left", "right", "north", "south", "west", "east"]
        .into_iter()
        .find(|name| word.starts_with(name))?;
    let first = direction_of_symbol(name.chars().next()?)?;
    match word[name.len()..].trim_start_matches(['-', '_']) {
        "" => Some(first),
        rest if rest.len() <= "right".len() => diagonal(first, direction_of_word(rest)?),
        _ => None,
    }
}

/// The move that two at a right angle make together.
pub fn diagonal(one: Direction, other: Direction) -> Option<Direction> {
    let sum = (one.offset().0 + other.offset().0, one.offset().1 + other.offset().1);
    Direction::ALL.iter().copied().find(|both| both.is_diagonal() && both.offset() == sum)
}
