// Errors and the readers' notes come from Rust, in English. A test finds any sentence there that is missing here.

/**
 * `{}` matches any text. In a translation `$1` is the first such text as it stands, and `%1` is it translated.
 * The first pattern that matches is used.
 */
const SENTENCES: Record<string, string> = {
  "Line {}, column {}: {}": "第 $1 行第 $2 列：%3",

  // What a reader skipped or assumed
  "Skipped the comments between the rows.": "已跳过各行之间的注释。",
  "Skipped blank lines between the rows.": "已跳过各行之间的空行。",
  "Skipped the column numbers above the rows.": "已跳过顶部的列号。",
  "Skipped the number at the start of each {}.": "已跳过每行开头的编号。",
  "Skipped what follows the last cell.": "已跳过最后一个格子之后的内容。",
  "Skipped line {}, {}.": "已跳过第 $1 行：$2。",
  "Skipped lines {} to {}, from {}.": "已跳过第 $1 至 $2 行，开头是 $3。",
  "Skipped another grid, at line {}.": "已跳过第 $1 行的另一个网格。",
  'Skipped "{}", and kept what the maze itself marks.': "已跳过“$1”，以迷宫中的标记为准。",
  'Skipped "{}": as row and column, counted from 0, it is not an open cell.':
    "已跳过“$1”：按从 0 起的行号和列号，它不是空地。",
  "Padded the short rows with floor.": "较短的行已用空地补齐。",
  "Read blank lines between the rows as floor.": "各行之间的空行按空地读取。",
  "Read as a Pacman layout: each dot is a goal, and ghosts and capsules are floor.":
    "按吃豆人地图读取：每个豆子是终点，幽灵和能量豆是空地。",
  "Read both dots and spaces as floor.": "点和空格都按空地读取。",
  "Read empty cells as {}.": "留空的格子读作：%1。",
  "Read 1 as a wall and 0 as floor.": "1 读作墙，0 读作空地。",
  "Read each number as the cost of entering its cell.": "每个数字读作进入该格子的代价。",
  "Read the array at line {}, and skipped the text around it.": "已读取第 $1 行的数组，并跳过其前后的文字。",
  "Read each line of the array as a row.": "数组的每一行文字读作迷宫的一行。",
  'Read "{}" as row and column, counted from 0.': "“$1”读作从 0 起的行号和列号。",
  "Read swamp (S) as floor and water (W) as a wall.": "沼泽（S）读作空地，水（W）读作墙。",
  "Read each two characters as one cell.": "每两个字符读作一个格子。",
  "Read line {} as the size, {} rows of {} cells.": "第 $1 行读作大小：$2 行 $3 列。",
  "Read the first line as a row. Remove it if it is the size.": "首行读作迷宫的一行。如果它是大小，请删去。",
  "Read {}.": "%1。",
  "Thin walls became cells of their own, so one cell of the drawing is two steps.":
    "细墙各自占一个格子，所以图中的一格是两步。",
  "The first column counts up, and was read as cells. Remove it if it numbers the rows.":
    "第一列的数字依次递增，已读作格子。如果它是行号，请删去。",
  "The array is declared with another size than its {} values.": "数组声明的大小与实际的 $1 个值不符。",
  "The array gives no size, so it became one row.": "数组没有给出大小，因此读作一行。",

  // Mazes that cannot be read
  "There is no maze here. Write a row on each line, with # for a wall and . for floor, or 1 and 0.":
    "这里没有迷宫。请逐行书写，用 # 表示墙、. 表示空地，或者用 1 和 0。",
  "The grid is empty. Give it at least one row and one column.": "网格是空的。至少要有一行一列。",
  "A blank line splits the rows evenly, as if into several mazes. Keep one, or remove the line.":
    "空行把各行均分，像是几个迷宫。请只留一个，或删去空行。",
  "The brackets are nested too deeply. A maze needs two levels.": "括号嵌套过深。迷宫只需要两层。",
  "The drawing ends without its bottom edge.": "图形缺少底边。",
  "This is out of line with the posts of the drawing.": "此处与图形的墙角没有对齐。",
  "A cell of a drawing holds S, G or nothing.": "图形的格子里只能写 S、G 或留空。",
  "This is a second start. Keep one.": "这是第二个起点。请只留一个。",
  "This cell is empty. Fill it in, or remove the extra separator.":
    "这个格子没有内容。请填上，或删去多余的分隔符。",
  "This row has fewer cells than another. Make all rows the same length.":
    "这一行比别的行短。请让各行一样长。",
  "This row has more cells than the others. Make all rows the same length.":
    "这一行比别的行长。请让各行一样长。",
  "This row has {} cells, but the first has {}.": "这一行有 $1 个格子，而第一行有 $2 个。",
  "Expected a row in quotes.": "此处应是带引号的一行。",
  "Expected another row or the closing bracket.": "此处应是下一行或右括号。",
  "A bracket is missing or out of place before this row.": "这一行之前缺少括号，或括号位置不对。",
  "A value is missing before this comma.": "这个逗号之前缺少一个值。",
  "The array is declared {}, but has {} values.": "数组声明为 $1，实际却有 $2 个值。",
  "The header promises {} rows of {} cells, but {} such rows follow it.":
    "文件头写的是 $1 行 $2 列，但其后符合的只有 $3 行。",
  "A Moving AI map has only . G S @ O T and W.": "Moving AI 地图只能包含 . G S @ O T 和 W。",
  "{} has no meaning under {}, where one 2 is the start and 3 a goal. If it is a cost, set numbers to costs.":
    "%1在 $2 下没有含义：唯一的 2 是起点，3 是终点。如果它是代价，请把 numbers 设为 costs。",
  "It is not clear what these numbers mean. Set numbers to one-is-wall, zero-is-wall or costs.":
    "无法确定这些数字的含义。请把 numbers 设为 one-is-wall（1 是墙）、zero-is-wall（0 是墙）或 costs（代价）。",
  "A {} grid has {} cells, not {}.": "$1 的网格应有 $2 个格子，而不是 $3 个。",
  "The size says {}, but {} cells follow it.": "大小写的是 $1，但其后有 $2 个格子。",
  "This line says {} rows of {} cells, but the lines below differ. Correct it or remove it.":
    "这一行写的是 $1 行 $2 列，与下面各行不符。请改正或删去。",
  "This is not plain text. Save it as UTF-8.": "这不是纯文本。请另存为 UTF-8。",
  "This character could not be decoded. Save the file as UTF-8.": "无法解码这个字符。请把文件另存为 UTF-8。",
  "{} is not a maze symbol. Write # for a wall, . for floor, S for the start and G for a goal, or use numbers.":
    "$1 不是迷宫符号。请用 # 表示墙、. 表示空地、S 表示起点、G 表示终点，或者用数字。",
  "{} is not a whole number from 0 to 65535. Among costs, write # for a wall.":
    "$1 不是 0 到 65535 的整数。在代价中请用 # 表示墙。",
  "{} is not one cell. Put the same separator between all cells.":
    "$1 不是一个格子。请在格子之间使用同一种分隔符。",
  "{} cannot stand here. With a version line, a maze has only # . G, costs from 2 and one S.":
    "$1 不能写在这里。有 version 行时，迷宫只能包含 # . G、从 2 起的代价和一个 S。",
  "Could not load {} ({}). Check the address. A page opened as a file cannot fetch: put the maze inside the element.":
    "无法加载 $1 ($2)。请检查地址。以文件方式打开的页面不能读取其他文件，请把迷宫写在元素里。",

  // Settings and cells
  'Unknown {} "{}". Use one of: {}.': "%1 不能是“$2”。可用的有：$3。",
  'Unknown scene key "{}". Did you mean "{}"?': "没有“$1”这个场景设置。是“$2”吗？",
  '"{}" is given twice. Keep one.': "“$1”写了两次。请只留一个。",
  '"{}" must be {}, not {}.': "“$1”应为%2，而不是 $3。",
  '"{}" belongs in the scene\'s text.': "“$1”应写在场景文本里。",
  "This scene has version {}, and this mazewalk reads version {}. Open it in a newer one.":
    "这个场景的版本是 $1，而当前的 mazewalk 只能读取版本 $2。请用新版打开。",
  "{} is not a list of cells. Write each as row,col.": "$1 不是格子列表。每个格子请写成“行,列”。",
  "Give one start, as row,col.": "请只给出一个起点，写成“行,列”。",
  "{} ({}) is outside the {} grid. {}": "%1 ($2) 在 $3 的网格之外。%4",
  "Cells are (row,col): are the two swapped?": "格子写作 (行,列)，是不是写反了？",
  "Count from 0.": "请从 0 开始数。",
  "{} ({}) is on a wall. Choose an open cell; cells are (row,col), from 0.":
    "%1 ($2) 在墙上。请选一块空地；格子写作 (行,列)，从 0 开始数。",
  "No start is marked and the border has no opening. Give a start.":
    "没有标出起点，边界上也没有入口。请给出起点。",
  'The list of goals is empty. Give a cell, or "border".': "终点列表是空的。请给出一个格子，或写 border。",
  "A cost is an integer from 1 to 65535, not 0.": "代价是 1 到 65535 的整数，不能是 0。",
  "The heuristic weight must be a number from 0 to 1,000,000.": "启发函数的权重应在 0 到 1,000,000 之间。",
  "The most paths to list must be at least 1.": "路径上限至少为 1。",
  "The neighbour order names {} twice. Name each direction once.":
    "邻居顺序中 $1 出现了两次。每个方向只写一次。",
  "The share of loops must be a number from 0 to 1.": "回路的比例应在 0 到 1 之间。",
  '{} cannot answer "{}". Use one of: {}.': "$1 不适用于“$2”。可用的有：$3。",
  "With these settings {} can miss the cheapest paths, so it cannot list them. Use auto or dijkstra.":
    "在这些设置下 $1 可能漏掉最优路径，因此无法列出它们。请改用 auto 或 dijkstra。",
  "jps needs a grid without cell costs. Use auto or astar.":
    "jps 要求网格没有格子代价。请改用 auto 或 astar。",
  'Bidirectional search is for bfs, dijkstra and astar in mode "shortest", not {} in "{}".':
    "双向搜索只适用于 shortest 模式下的 bfs、dijkstra 和 astar，不适用于 $2 模式下的 $1。",
  "No path was found in that. Write cells as (row,col), or moves as the letters U, D, L and R.":
    "其中没有找到路径。请把格子写成 (行,列)，或用“上下左右”写出每一步。",
  "That is a drawing. Write the path's cells as (row,col), or its moves as the letters U, D, L and R.":
    "这是一张图。请把路径的格子写成 (行,列)，或用“上下左右”写出每一步。",

  "WebAssembly is missing or blocked here. Under a Content Security Policy, add {} to script-src.":
    "这里没有 WebAssembly，或它已被禁用。如果设置了内容安全策略，请在 script-src 中加上 $1。",

  // Limits
  "A {} grid is past the limit of {} cells.": "$1 的网格超过了 $2 个格子的上限。",
  "The text is past the limit of {}.": "文本超过了 $1 的上限。",
  "The answer is past the limit of {}.": "答案超过了 $1 的上限。",
  "The text has more rows than the limit of {} cells allows.": "文本的行数超过了 $1 个格子的上限。",
  "The order has more than {} cells. Search without recording it.":
    "访问顺序超过了 $1 个格子。请不要记录顺序。",
  "Variants are for mazes of at most {} cells.": "只能为不超过 $1 个格子的迷宫生成变体。",
  "ida-star entered {} cells without finishing. Use astar.": "IDA* 已进入 $1 个格子，仍未结束。请改用 A*。",
  'This maze has too many loops to count all its paths. Add walls, or count "all-shortest" instead.':
    "这个迷宫的回路太多，无法数清全部路径。请加一些墙，或改数全部最短路径。",
  "There is not enough memory for {}": "内存不足。请改用较小的迷宫。",
};

const PARTS: Record<string, string> = {
  Cell: "格子",
  "diagonal rule": "diagonal",
  "move cost": "move-cost",
  "meaning of numbers": "numbers",
  "The start": "起点",
  "The goal": "终点",
  "This number": "这个数字",
  "The {} at ({})": "($2) 处的 $1 ",
  "true or false": " true 或 false",
  "two to four algorithms": "两到四个算法",
  "a number from 0 to 1,000,000": " 0 到 1,000,000 的数",
  "a whole number": "整数",
  "a whole number or end": "整数或 end",
  "steps a second, above 0, or auto": "大于 0 的每秒步数或 auto",
  "a language, such as en or zh": "语言代码，如 en 或 zh",
  "at most 1,000 characters": "不超过 1,000 个字符的文字",
  "{} as {}, {}": "$1 读作%2，%3",
  "{} as {}": "$1 读作%2",
  floor: "空地",
  "a wall": "墙",
  "the start": "起点",
  "a goal": "终点",
};

/** A sentence that is not known stays as it is. */
export const byPattern = (english: string) => translate(english, SENTENCES);

function translate(english: string, patterns: Record<string, string>): string {
  for (const [pattern, translation] of Object.entries(patterns)) {
    const source = pattern.replace(/[.?()]/g, "\\$&").replaceAll("{}", "(.+?)");
    const parts = RegExp(`^${source}$`, "s").exec(english);
    if (parts) {
      return translation.replace(/([$%])(\d)/g, (_, sign, at) => {
        const part = parts[at] ?? "";
        return sign === "%" ? translate(part, { ...SENTENCES, ...PARTS }) : part;
      });
    }
  }
  return english;
}
