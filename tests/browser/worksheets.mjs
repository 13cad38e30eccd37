import assert from "node:assert/strict";
import { pageTest } from "./site.mjs";

const scene = "algorithm: astar\nS..\n.#G";
const GRAPH = "start: S\ngoals: G\nS -> B 4\nS -> A 1\nA -> B 2\nB -> G 3";

/** The rows of the first sheet of a kind, "question" or "key", once all are made. */
async function lines(tab, kind, part = "tbody") {
  await tab.page.locator(".worksheet .primary:enabled").waitFor();
  const rows = tab.page.locator(`.sheet.${kind}`).first().locator(`${part} tr`);
  return rows.evaluateAll((rows) =>
    rows.map((row) => [...row.cells].map((cell) => cell.textContent).join("|")),
  );
}
const headings = async (tab) => (await lines(tab, "question", "thead"))[0];

async function rules(tab) {
  await tab.page.locator(".worksheet .primary:enabled").waitFor();
  return (await tab.page.locator(".sheet").first().locator("li").allInnerTexts()).join(" ");
}

async function type(tab, name, value) {
  await tab.page.getByRole("spinbutton", { name, exact: true }).fill(String(value));
  await tab.keys("Enter");
}

const sheetTest = (name, options, use) =>
  pageTest(name, options, async (tab) => {
    await tab.menu("Practise", "Worksheet");
    await use(tab);
  });

sheetTest("a worksheet is blank, and its key is filled in", { scene }, async (tab) => {
  assert.deepEqual((await lines(tab, "question")).slice(0, 3), ["0|||||(0,0)[3]", "1|||||", "2|||||"]);
  assert.doesNotMatch(await tab.page.locator(".question > .brief").innerHTML(), /#d55e00|Reached/);
  assert.deepEqual((await lines(tab, "key")).slice(1), [
    "1|(0,0)|0|3|3|(0,1)[3], (1,0)[3]",
    "2|(0,1)|1|2|3|(0,2)[3], (1,0)[3]",
    "3|(0,2)|2|1|3|(1,2)[3], (1,0)[3]",
    "4|(1,2)|3|0|3|(1,0)[3]",
  ]);
  await tab.press("Copy table as CSV");
  await tab.page.getByText("Copied").waitFor();
  assert.equal((await tab.clipboard()).split(/\r?\n/)[2], '1,"(0,0)",0,3,3,"(0,1)[3], (1,0)[3]"');
  await tab.press("Copy table as Markdown");
  await tab.page.waitForFunction(async () => (await navigator.clipboard.readText()).startsWith("| Step |"));
  assert.equal((await tab.clipboard()).split("\n")[3], "| 1 | (0,0) | 0 | 3 | 3 | (0,1)[3], (1,0)[3] |");
});

sheetTest(
  "the teacher picks the columns, the rows and the examples",
  { scene: `S${".".repeat(60)}G` },
  async (tab) => {
    assert.equal(await headings(tab), "Step|Cell taken|g|Frontier after it");
    assert.equal((await lines(tab, "key")).at(-1), "62|(0,61)|61|");
    assert.equal((await lines(tab, "question")).at(-1), "65|||");
    await tab.page.getByRole("checkbox", { name: "g", exact: true }).click();
    for (const name of ["Parent", "Added", "Taken so far"])
      await tab.page.getByRole("checkbox", { name }).click();
    await type(tab, "Rows", 3);
    await type(tab, "Rows filled in", 2);
    assert.equal(await headings(tab), "Step|Cell taken|Parent|Added|Frontier after it|Taken so far");
    assert.deepEqual((await lines(tab, "question")).slice(2), [
      "2|(0,1)|(0,0)|(0,2)|(0,2)|(0,0) (0,1)",
      "3|||||",
    ]);
    assert.equal(await tab.page.getByText("Only the first 3 steps are asked for.").count(), 2);
  },
);

for (const [subject, options] of Object.entries({
  maze: {},
  graph: { scene: `algorithm: dijkstra\n${GRAPH}` },
})) {
  sheetTest(`a class set prints in one go, a ${subject} and a key for each student`, options, async (tab) => {
    await type(tab, "Students", 3);
    await tab.page.getByRole("heading", { name: `Answer key · ${subject} 3` }).waitFor();
    assert.deepEqual(
      await tab.page.locator(".sheet h2").allInnerTexts(),
      ["Worksheet", "Answer key"].flatMap((title) =>
        [1, 2, 3].map((seed) => `${title} · ${subject} ${seed}`),
      ),
    );
    const figures = await tab.page
      .locator(".question svg[role=img]")
      .evaluateAll((all) => all.map((one) => one.innerHTML));
    assert.equal(new Set(figures).size, 3);
    const pages = async () => String(await tab.page.pdf({ format: "A4" })).match(/\/Type \/Page\b/g).length;
    assert.equal(await pages(), 6);
    await tab.choose("What to print", "Answer keys only");
    await lines(tab, "key");
    assert.equal(await pages(), 3);
  });
}

sheetTest("a maze with no room to vary says so", { scene }, async (tab) => {
  await type(tab, "Students", 4);
  await tab.page.getByText("the 4 sheets have only 1 different answer.").waitFor();
});

sheetTest(
  "a comparison gives a sheet for each search, with its own rules",
  { scene: "compare: dfs astar\nS..\n.#G" },
  async (tab) => {
    assert.match(
      await rules(tab),
      /^Use DFS to find a path\..*Go on to the first.*already on the stack moves/,
    );
    await tab.choose("Algorithm to trace", "A*");
    assert.match(
      await rules(tab),
      /^Use A\* to find the shortest path\..*f\s=\sg\s\+\sh\..*Ties go to the lower h, then/,
    );
    await tab.press("中文");
    assert.match(await rules(tab), /^用 A\* 寻找最短路径/);
  },
);

sheetTest(
  "under BFS a sheet says that g counts moves, as its key does",
  { scene: "algorithm: bfs\nS5G" },
  async (tab) => {
    assert.match(await rules(tab), /g is the number of moves so far\./);
    assert.equal((await lines(tab, "key")).at(-1), "3|(0,2)|2|");
  },
);

sheetTest(
  "a sheet follows and states the scene's conventions and coordinates",
  { scene: "course: aima\nalgorithm: bfs\ncoordinates: x-y from-1 y-up\nS.G\n.##" },
  async (tab) => {
    assert.match(
      await rules(tab),
      /Russell and Norvig.*as \(x,y\).*Stop as soon as a goal is about to be added\./,
    );
    assert.deepEqual(await lines(tab, "key"), ["0|||(1,2)", "1|(1,2)|0|(2,2) (1,1)", "2|(2,2)|1|(1,1)"]);
  },
);

sheetTest(
  "a graph's key lists whole paths, as CS188 has them",
  { scene: `course: cs188\nalgorithm: dijkstra\n${GRAPH}` },
  async (tab) => {
    assert.match(
      await rules(tab),
      /CS188.*in this order\. S: B, A\..*Ties go to the first in\..*even if it is already waiting/,
    );
    await tab.choose("Frontier as", "whole paths");
    assert.deepEqual(await lines(tab, "key"), [
      "0|||S[0]",
      "1|S|0|S–A[1], S–B[4]",
      "2|A|1|S–A–B[3], S–B[4]",
      "3|B|3|S–B[4], S–A–B–G[6]",
      "4|G|6|",
    ]);
  },
);

sheetTest(
  "backtracking is traced as the current path",
  { scene: "algorithm: dfs\nbacktracking: true\nS -> A\nS -> G" },
  async (tab) => {
    assert.equal(await headings(tab), "Step|Now at|g|Current path");
    assert.deepEqual((await lines(tab, "key")).slice(1), ["1|S|0|S", "2|A|1|S, A", "3|S|0|S", "4|G|1|S, G"]);
  },
);

sheetTest("a name stays text in a copied table", { scene: 'start: "=1|<b>"\n"=1|<b>" -> G' }, async (tab) => {
  await lines(tab, "key");
  await tab.press("Copy table as CSV");
  await tab.page.getByText("Copied").waitFor();
  assert.equal((await tab.clipboard()).split(/\r?\n/)[2], "1,'=1|<b>,0,G");
  await tab.press("Copy table as Markdown");
  await tab.page.waitForFunction(async () => (await navigator.clipboard.readText()).startsWith("| Step |"));
  assert.equal((await tab.clipboard()).split("\n")[3], String.raw`| 1 | =1\|\<b> | 0 | G |`);
});

sheetTest("a worksheet makes way for a new maze", {}, async (tab) => {
  await lines(tab, "key");
  await tab.menu("Generate", "New seed");
  assert.equal(await tab.page.locator(".sheet").count(), 0);
  assert.ok(await tab.element.isVisible());
});
