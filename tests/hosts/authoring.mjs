// What the widget makes of a scene as an author really types it.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { MAZE, open } from "./notes.mjs";

describe("a scene's author", () => {
  test("gets the exercise that was plainly meant, with its answer hidden", async (t) => {
    const page = await open(t, `<maze-walk>Exercise: next cell\nalgorithm = A*\n${MAZE}</maze-walk>`);
    await page.getByRole("group", { name: "Exercise" }).waitFor();
    assert.match(await page.locator(".sentence").innerText(), /A\*/);
  });

  test("is shown the line that an error counts to, in either language", async (t) => {
    const scene = `label: A\nsteps: 3\n${MAZE}`;
    const page = await open(
      t,
      `<maze-walk>\n${scene}\n</maze-walk><maze-walk lang="zh">\n\n${scene}</maze-walk>
      <pre><code class="language-maze">${scene}</code></pre>`,
    );
    const sentences = [/line 2\b.*Did you mean "step"/i, /第 3 行.*是“step”吗/, /line 2\b/i];
    for (const [at, sentence] of sentences.entries()) {
      const widget = page.locator("maze-walk").nth(at);
      const said = await widget.getByRole("alert").textContent();
      assert.match(said, sentence);
      const lines = (await widget.locator("pre").textContent()).split("\n");
      assert.equal(lines[Number(/\d+/.exec(said)) - 1], "steps: 3");
      assert.equal(await widget.locator("mark").textContent(), "steps: 3\n");
    }
  });
});
