// Whatever takes the place of an edited maze keeps it first, and takes no caption along that has become false.
import assert from "node:assert/strict";
import { FIRST_SCENE, linkOf, PHONE, pageTest } from "./site.mjs";

const DRAWN = FIRST_SCENE.replace("#......#", "#...#..#");
const sizeMenu = (tab) => tab.element.locator(".menu summary").click();

async function generate(tab, button = "Generate") {
  await tab.menu("Generate", button);
  await tab.keys("Escape");
}

const REPLACEMENTS = {
  "an example": (tab) => tab.menu("Examples", "The swamp"),
  "a link": (tab) => tab.go(linkOf("S...\n...G")),
  "a generated maze": generate,
  async "an import"(tab) {
    await tab.press("Open…");
    await tab.page.locator("dialog textarea").fill("S...\n...G");
    await tab.press("Use this maze");
  },
  async clearing(tab) {
    await sizeMenu(tab);
    await tab.element.locator(".menu button").last().click();
  },
  async resizing(tab) {
    await sizeMenu(tab);
    await tab.element.locator("[name=rows]").fill("2");
    await tab.press("Resize");
  },
  async "redoing an example"(tab) {
    await tab.menu("Examples", "The swamp");
    await tab.press("Undo");
    await tab.press("Redo");
  },
};

for (const [name, replace] of Object.entries(REPLACEMENTS)) {
  pageTest(`a drawn maze outlives ${name}, an edit and a reload`, {}, async (tab) => {
    await tab.click([1, 4]);
    await replace(tab);
    await tab.click([1, 1]);
    const edited = await tab.get("value");
    await tab.page.reload();
    assert.equal(await tab.get("value"), edited);
    assert.deepEqual(await tab.shelf(), [edited, DRAWN]);
  });
}

pageTest(
  "a maze from an earlier visit is kept, even if other tabs pushed it off the shelf",
  {},
  async (tab) => {
    await tab.click([1, 4]);
    await tab.page.reload();
    await tab.page.evaluate(() => localStorage.clear());
    await tab.menu("Examples", "The swamp");
    assert.deepEqual(await tab.shelf(), [await tab.get("value"), DRAWN]);
  },
);

pageTest("edits, undoing and browsing the examples do not crowd the shelf", {}, async (tab) => {
  await tab.click([1, 4]);
  await tab.click([1, 5]);
  await tab.press("Undo");
  for (const example of ["The swamp", "Every path"]) await tab.menu("Examples", example);
  for (const button of ["Generate", "New seed"]) await generate(tab, button);
  assert.deepEqual(await tab.shelf(), [await tab.get("value"), DRAWN]);
});

const caption = async (tab) => (await tab.texts("figcaption"))[0];

pageTest("an example's caption goes with an edit or a setting, and undo brings it back", {}, async (tab) => {
  const point = "The fewest steps are not the cheapest.";
  await tab.menu("Examples", "The swamp");
  for (const change of [() => tab.click([0, 0]), () => tab.choose("Find", "every path")]) {
    await change();
    assert.equal(await caption(tab), undefined);
    await tab.press("Undo");
    assert.equal(await caption(tab), point);
  }
  await tab.element.locator(".transport select").selectOption({ index: 1 });
  await tab.press("中文");
  await tab.page.reload();
  assert.equal(await caption(tab), point);
  await tab.click([0, 0]);
  await tab.page.reload();
  assert.equal(await caption(tab), undefined);
});

pageTest(
  "a generated maze's caption goes with an edit only, and an author's label stays",
  {},
  async (tab) => {
    await generate(tab);
    await tab.menu("Generate");
    await tab.page.locator(".generator [name=rows]").fill("11");
    await tab.keys("Enter", "Escape");
    await tab.choose("Using", "DFS");
    assert.equal(await caption(tab), "Backtracker, seed 1");
    await tab.click([2, 2]);
    assert.equal(await caption(tab), undefined);

    await tab.go(linkOf("label: Homework 3\nS..\n..G"));
    await tab.click([0, 1]);
    assert.deepEqual([await caption(tab), await tab.rows()], ["Homework 3", ["S#.", "..G"]]);
  },
);

for (const [pointer, options] of Object.entries({ click: {}, tap: PHONE })) {
  pageTest(`the ${pointer} that dismisses a menu does not edit the board`, options, async (tab) => {
    const press = async () => {
      const point = await tab.point([7, 7]);
      await (pointer === "tap" ? tab.touch([point]) : tab.page.mouse.click(...point));
    };
    // Neither covers the board's corner, even on a phone.
    const openHeader = pointer === "tap" ? tab.openDrawer : () => tab.menu("Generate");
    for (const open of [openHeader, () => sizeMenu(tab)]) {
      await open();
      await press();
      assert.equal(await tab.page.locator("details[open]").count(), 0);
      assert.equal(await tab.get("value"), FIRST_SCENE);
    }
    await press();
    assert.notEqual(await tab.get("value"), FIRST_SCENE);
  });
}

pageTest("nor does the click that dismisses a select's list", {}, async (tab) => {
  await tab.page.getByRole("combobox", { name: "Using", exact: true }).click();
  await tab.element.locator("select:open").waitFor();
  await tab.click([1, 4]);
  assert.equal(await tab.get("value"), FIRST_SCENE);
  await tab.click([1, 4]);
  assert.equal(await tab.get("value"), DRAWN);
});
