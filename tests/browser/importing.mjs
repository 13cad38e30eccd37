import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { crc32, deflateSync } from "node:zlib";
import { FIRST_SCENE, PHONE, pageTest } from "./site.mjs";

const previewed = (tab) =>
  tab.page.locator("dialog maze-walk").evaluate(({ value }) => value.replace("version: 1\n", "").trim());
const problem = (tab) => tab.page.locator("dialog .problem").innerText();
const question = (tab) => tab.page.locator("dialog .question p").innerText();
const notes = (tab) => tab.page.locator("dialog .notes li").allInnerTexts();
const legend = (tab) =>
  tab.page
    .locator("dialog .symbols li")
    .evaluateAll((rows) =>
      rows.map((row) => `${row.firstElementChild.textContent} ${row.querySelector("select").value}`),
    );

async function type(tab, label, text) {
  await tab.page.getByLabel(label).fill(text);
  await tab.keys("Enter");
}

async function pointInPreview(tab, cell) {
  await tab.page.locator("dialog maze-walk").scrollIntoViewIfNeeded();
  return tab.page.locator("dialog maze-walk").evaluate((element, cell) => {
    const { x, y, width } = element.cellRect(cell);
    return [x + width / 2, y + width / 2];
  }, cell);
}

async function paste(tab, text) {
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await tab.keys("Control+v");
}

async function chooseFile(tab, name, mimeType, buffer) {
  await tab.press("Open…");
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("Choose a file…")]);
  await chooser.setFiles({ name, mimeType, buffer });
}

/** An RGB PNG. `pixels` may be far fewer than the size claims. */
function png(width, height, pixels) {
  const word = (number) => Buffer.from(Uint32Array.of(number).buffer).reverse();
  const chunk = (name, data) => {
    const body = Buffer.concat([Buffer.from(name), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  const header = Buffer.concat([word(width), word(height), Buffer.of(8, 2, 0, 0, 0)]);
  const parts = [
    chunk("IHDR", header),
    chunk("IDAT", deflateSync(Buffer.from(pixels))),
    chunk("IEND", Buffer.of()),
  ];
  return Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), ...parts]);
}

pageTest("a long text can be corrected, and a slip in one is located", {}, async (tab) => {
  const rows = `1,${"0,".repeat(398)}1\n`.repeat(400);
  await chooseFile(tab, "maze.csv", "text/csv", Buffer.from(rows));
  assert.equal((await previewed(tab)).match(/^#\.{398}#$/gm).length, 400);
  await tab.page.locator("dialog .symbols li select").first().selectOption("cost");
  await tab.page.waitForFunction(() => /^2\.{398}2$/m.test(document.querySelector("dialog maze-walk").value));
  await tab.keys("Escape");
  await chooseFile(tab, "maze.csv", "text/csv", Buffer.from(`${rows}1,0,1\n${rows}`));
  assert.match(await problem(tab), /401/);
});

pageTest("a pasted array is previewed, corrected, accepted and undone", {}, async (tab) => {
  await paste(tab, "int maze[2][3] = {\r\n  {1, 0, 1},\r\n  {1, 1, 1},\r\n};");
  assert.equal(await previewed(tab), "#.#\n###");
  assert.ok((await tab.page.locator("dialog .notes li").count()) > 0);
  assert.equal(await tab.get("value"), FIRST_SCENE);
  await tab.press("Swap wall and floor");
  await tab.press("Goal in the opposite corner");
  await tab.press("Use this maze");
  assert.deepEqual(await tab.rows(), ["S#.", "..G"]);
  await tab.press("Undo");
  assert.equal(await tab.get("value"), FIRST_SCENE);
});

pageTest("an ambiguous maze is settled by a click, and a malformed one gives its place", {}, async (tab) => {
  await paste(tab, "1 5 0\n1 1 4");
  assert.match(await question(tab), /Choose a meaning for .*“5”/);
  await tab.press("Numbers are costs");
  assert.equal(await previewed(tab), ".5#\n..4");
  await tab.page.getByLabel("The maze or graph as text").fill("version: 1\nS.<b>");
  assert.match(await problem(tab), /^Line 2, column 3: "<"/);
  assert.ok(await tab.page.getByRole("button", { name: "Use this maze" }).isDisabled());
});

pageTest("an unknown symbol leads to the legend, where any symbol can change", {}, async (tab) => {
  await paste(tab, "S.§.\n#§.G");
  assert.match(await question(tab), /“§”/);
  assert.deepEqual(await legend(tab), ["S start", ". floor", "§ undecided", "# wall", "G goal"]);
  await tab.choose("Meaning of §", "Cost");
  await type(tab, "Cost of §", "7");
  assert.equal(await previewed(tab), "S.7.\n#7.G");
  await tab.choose("Meaning of #", "Start");
  assert.equal(await previewed(tab), "..7.\nS7.G");
  await tab.press("Undo my corrections");
  assert.ok(await tab.page.getByRole("button", { name: "Use this maze" }).isDisabled());
});

pageTest("a correction reads the text afresh, so a start that had no place gets one", {}, async (tab) => {
  await paste(tab, "maze = [[1, 1, 0], [0, 1, 0], [0, 1, 1]]\nstart = (0, 0)");
  await tab.choose("Meaning of 1", "Wall");
  await tab.choose("Meaning of 0", "Floor");
  assert.match(await question(tab), /start.*could not be placed/);
  await tab.press("Swap wall and floor");
  assert.equal(await previewed(tab), "S.#\n#.#\n#..");
  assert.equal(await tab.page.locator("dialog .question").count(), 0);
  assert.doesNotMatch((await notes(tab)).join(), /1 as a wall|could not be placed/);
});

pageTest("an end that fits in two ways is asked about", {}, async (tab) => {
  await paste(tab, "maze = [[0, 0, 0], [0, 1, 0], [0, 0, 0]]\nstart = (0, 0)\ngoal = (2, 1)  # (x, y)");
  const choices = tab.page.locator("dialog .question button");
  assert.deepEqual((await choices.allInnerTexts()).sort(), ["Use (1,2)", "Use (2,1)"]);
  await tab.press("Use (1,2)");
  assert.equal(await previewed(tab), "S..\n.#G\n...");
  assert.equal(await choices.count(), 0);
});

pageTest("the ends are set by typing, by clicking and by keyboard, and never on a wall", {}, async (tab) => {
  await paste(tab, "S..\n.#.\n..G");
  await type(tab, "The goals, each", "0，2; (2, 0)");
  assert.equal(await previewed(tab), "S.G\n.#.\nG..");
  await tab.page.mouse.click(...(await pointInPreview(tab, [1, 1])));
  assert.match(await tab.page.locator("dialog .refused").innerText(), /start \(1,1\) is on a wall/);
  assert.equal(await previewed(tab), "S.G\n.#.\nG..");
  await tab.page.mouse.click(...(await pointInPreview(tab, [1, 0])));
  assert.equal(await previewed(tab), "..G\nS#.\nG..");
  await tab.keys("ArrowUp", "Enter");
  await tab.press("Use this maze");
  assert.deepEqual(await tab.rows(), ["G..", "S#.", "..."]);
});

pageTest(
  "on a phone, in Chinese, the preview fits and keeps markup as text",
  { ...PHONE, locale: "zh-CN" },
  async (tab) => {
    await paste(tab, "S,<b>x</b>,0\n0,0,0\n0,1,1");
    await tab.choose("<b>x</b> 的含义", "墙");
    assert.equal(await tab.page.locator("dialog.importing > * b:text('x')").count(), 0);
    await tab.press("终点在对角");
    assert.ok((await notes(tab)).includes("角上的 (2,2) 是墙，因此终点取最近的空地 (1,2)。"));
    assert.doesNotMatch((await notes(tab)).join(), /[a-z]+ [a-z]+ [a-z]+/);
    await tab.page.touchscreen.tap(...(await pointInPreview(tab, [2, 0])));
    // The opposite corner is now another.
    assert.equal(await previewed(tab), ".#G\n...\nS##");
    const dialog = tab.page.locator("dialog.importing");
    assert.ok(await dialog.evaluate(({ scrollWidth, clientWidth }) => scrollWidth <= clientWidth));
  },
);

pageTest("a dropped file opens the preview", {}, async (tab) => {
  const dataTransfer = await tab.page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["\ufeff###\r\nA B\r\n###\r\n"], "maze.txt"));
    return transfer;
  });
  await tab.element.dispatchEvent("drop", { dataTransfer });
  assert.equal(await previewed(tab), "###\nS.G\n###");
});

pageTest("a picture opens, and one that only claims to be huge is refused", {}, async (tab) => {
  const rows = ["#######", "#S..#.#", "###.#.#", "#.....#", "#.###.#", "#...#G#", "#######"];
  const colors = { "#": [0, 0, 0], ".": [255, 255, 255], S: [0, 200, 0], G: [220, 0, 0] };
  const line = (row) => [0, ...[...row].flatMap((symbol) => Array(6).fill(colors[symbol]).flat())];
  await chooseFile(
    tab,
    "maze.png",
    "image/png",
    png(
      42,
      42,
      rows.flatMap((row) => Array(6).fill(line(row)).flat()),
    ),
  );
  assert.equal(await previewed(tab), rows.join("\n"));
  assert.deepEqual(await notes(tab), ["Read each block of about 6 pixels as a cell."]);
  await tab.keys("Escape");
  await chooseFile(tab, "huge.png", "image/png", png(20_000, 20_000, [0]));
  assert.match(await problem(tab), /20000×20000.*past the limit/);
});

pageTest("the maze copies out in each format, and reads back to the same walls", {}, async (tab) => {
  const copies = new Set();
  for (const format of ["Text", "CSV", "C", "Java", "Python", "JSON"]) {
    await tab.menu("Share");
    await tab.press(format);
    const text = await tab.clipboard();
    copies.add(text);
    const read = await tab.ask((_, text) => String(new mazewalk.Maze(text)), text);
    assert.equal(read.replace("S", "."), (await tab.rows()).join("\n").replace("S", "."), format);
  }
  assert.equal(copies.size, 6);
});

/** Returns a function that tells whether a frame has shown the sign of work since it was last asked. */
async function watchForSign(tab) {
  await tab.page.evaluate(() => {
    const look = () => {
      window.wasBusy ||= document.querySelector(".busy") !== null;
      requestAnimationFrame(look);
    };
    look();
  });
  return async () => {
    await tab.page.locator(".busy").waitFor({ state: "detached" });
    return tab.page.evaluate(() => {
      const { wasBusy } = window;
      window.wasBusy = false;
      return wasBusy;
    });
  };
}

pageTest("a long paste stays out of the text area, and the page says that it is working", {}, async (tab) => {
  const sawSign = await watchForSign(tab);
  await tab.press("Open…");
  await tab.page.getByLabel("The maze or graph as text").fill("S.G");
  assert.equal(await sawSign(), false);
  await paste(tab, `${Array(400).fill(0).join(",")}\n`.repeat(400));
  await tab.page.getByPlaceholder("too long to show").waitFor();
  assert.equal(await sawSign(), true);
  assert.equal(await tab.page.getByLabel("The maze or graph as text").inputValue(), "");
  await tab.press("Use this maze");
  assert.equal((await tab.rows()).length, 400);
});

pageTest("generating a large maze says that it is working, and a small one does not", {}, async (tab) => {
  const sawSign = await watchForSign(tab);
  await tab.menu("Generate");
  for (const [side, isSlow] of [
    [21, false],
    [251, true],
  ]) {
    for (const name of ["Rows", "Columns"])
      await tab.page.locator(".generator").getByLabel(name).fill(String(side));
    await tab.keys("Enter");
    assert.equal(await sawSign(), isSlow);
    assert.equal((await tab.rows()).length, 2 * side + 1);
  }
});

pageTest("a file that was mended can be chosen again", {}, async (tab) => {
  const folder = mkdtempSync(join(tmpdir(), "mazewalk-"));
  const file = join(folder, "maze.txt");
  await tab.press("Open…");
  try {
    for (const maze of ["S#G", "S.G"]) {
      writeFileSync(file, maze);
      await tab.page.locator("[type=file]").setInputFiles(file);
      await tab.page.waitForFunction(
        (maze) => document.querySelector("dialog textarea").value === maze,
        maze,
      );
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  assert.equal(await previewed(tab), "S.G");
});
