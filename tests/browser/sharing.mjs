import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { COLORS, FIRST_SCENE, HOSTILE, linkOf, pageTest, siteUrl } from "./site.mjs";

/** Written by a release, and never to be edited: whatever was stored must always open. */
const fixture = (name, version = 1) =>
  readFileSync(new URL(`../fixtures/version-${version}/${name}`, import.meta.url), "utf8");
const notice = (tab) => tab.page.locator(".notice").innerText();

pageTest("a link holds the scene and the step, over work that undo brings back", {}, async (tab, open) => {
  await tab.menu("Examples", "The swamp");
  await tab.set("step", 7);
  await tab.menu("Share", "Copy a link");
  const link = await tab.clipboard();
  assert.match(
    gunzipSync(Buffer.from(link.split("#v1.")[1], "base64url")).toString(),
    /^version: 1\n.*step: 7\n/s,
  );
  await tab.menu("Examples", "Every path");
  const work = await tab.get("value");

  const other = await open(link);
  assert.deepEqual(
    [await other.get("step"), await other.texts(".comparison tbody th")],
    [7, ["BFS", "Dijkstra"]],
  );
  await other.press("Undo");
  assert.equal(await other.get("value"), work);
  assert.equal(other.page.url(), siteUrl);
});

pageTest(
  "version 1's link, file and saved state open whole",
  { url: `${siteUrl}#${fixture("link.txt").trim()}` },
  async (tab, open) => {
    const scene = fixture("scene.txt");
    assert.equal(await tab.get("value"), scene);
    await tab.set("value", "SG");
    await tab.press("Open…");
    await tab.page
      .locator("[type=file]")
      .setInputFiles({ name: "maze.txt", mimeType: "text/plain", buffer: Buffer.from(scene) });
    await tab.press("Use this maze");
    assert.equal(await tab.get("value"), scene);

    await tab.page.evaluate(
      (saved) => {
        localStorage.clear();
        Object.assign(localStorage, saved);
      },
      JSON.parse(fixture("storage.json")),
    );
    const next = await open(siteUrl);
    assert.equal(await next.get("value"), scene);
    assert.deepEqual(
      await next.page.evaluate(() => [document.documentElement.lang, document.documentElement.dataset.theme]),
      ["zh-Hans", "dark"],
    );
  },
);

pageTest(
  "version 2's link, files and saved state open whole",
  { url: `${siteUrl}#${fixture("link.txt", 2).trim()}` },
  async (tab, open) => {
    const [maze, graph] = [fixture("maze.txt", 2), fixture("graph.txt", 2)];
    assert.deepEqual([await tab.get("value"), await tab.get("step"), await tab.lengths()], [maze, 3, [6]]);
    for (const [kind, scene] of Object.entries({ graph, maze })) {
      await tab.press("Open…");
      await tab.page
        .locator("[type=file]")
        .setInputFiles({ name: `${kind}.txt`, mimeType: "text/plain", buffer: Buffer.from(scene) });
      await tab.press(`Use this ${kind}`);
      assert.equal(await tab.get("value"), scene);
    }

    await tab.page.evaluate(
      (saved) => {
        localStorage.clear();
        Object.assign(localStorage, saved);
      },
      JSON.parse(fixture("storage.json", 2)),
    );
    const next = await open(siteUrl);
    assert.equal(await next.get("value"), graph);
    assert.deepEqual((await next.get("graphSolution")).paths[0], {
      nodes: ["S", "A", "终点", "G"],
      steps: 3,
      cost: 3.75,
    });
  },
);

pageTest(
  "a tab that the first release left open keeps its own scene",
  {
    before: `if (location.protocol === "file:") sessionStorage.setItem("mazewalk:tab", "${fixture("link.txt").trim()}")`,
  },
  async (tab) => assert.equal(await tab.get("value"), fixture("scene.txt")),
);

pageTest("a damaged, oversized or newer link says so and changes nothing", {}, async (tab) => {
  const good = linkOf("version: 1\nS..#....G\n");
  const links = [
    [good.slice(0, -6), /damaged/],
    [`${good.slice(0, -9)}${good.at(-9) === "A" ? "B" : "A"}${good.slice(-8)}`, /damaged/],
    [`${siteUrl}#nonsense`, /damaged/],
    [linkOf(Buffer.alloc(100 * 2 ** 20, ".")), /too large/],
    [good.replace("#v1.", "#v2."), /newer/],
    [linkOf("version: 3\nSG"), /newer/],
  ];
  for (const [link, message] of links) {
    await tab.page.goto(link);
    assert.match(await notice(tab), message);
    assert.equal(await tab.get("value"), FIRST_SCENE);
    await tab.press("Close");
  }
});

pageTest("a saved file is the scene at its step", { scene: "algorithm: dfs\nS..G" }, async (tab) => {
  await tab.set("step", 2);
  const file = await tab.download(() => tab.menu("Share", "Save as a file"));
  assert.equal(String(file), "version: 1\nalgorithm: dfs\nstep: 2\nS..G\n");
});

pageTest(
  "a link too long for Firefox is not made, but one from the first release still opens",
  {},
  async (tab) => {
    // Digits from a hash do not compress, so the link's length is known.
    const digits = createHash("shake256", { outputLength: 2_000_000 })
      .digest()
      .map((byte) => 50 + (byte % 8));
    const rows = Buffer.from(digits)
      .toString()
      .match(/.{2000}/g)
      .join("\n");
    const link = linkOf(`version: 1\nS${rows.slice(1, -1)}G\n`);
    assert.ok(link.length > 1_048_576 && link.length <= 2_000_000, `${link.length} characters`);
    await tab.page.goto(link);
    assert.ok((await tab.get("value")).includes(rows.slice(1, -1)));
    await tab.menu("Share", "Copy a link");
    assert.match(await notice(tab), /too large for a link/);
  },
);

pageTest("figures export as SVG, PNG and GIF", { scene: `${HOSTILE}\n.#.` }, async (tab) => {
  const save = (name) => tab.download(() => tab.menu("Share", name));
  const [svg, png, gif] = [await save("SVG"), await save("PNG"), await save("GIF")];
  const seen = await tab.page.evaluate(
    async ([svg, png, gif]) => {
      const load = async (type, base64) => {
        const image = Object.assign(new Image(), { src: `data:image/${type};base64,${base64}` });
        await image.decode();
        return image;
      };
      const images = [await load("svg+xml", svg), await load("png", png)];
      const [vector, raster] = images.map((image) => {
        const context = new OffscreenCanvas(images[0].width, images[0].height).getContext("2d");
        context.drawImage(image, 0, 0, images[0].width, images[0].height);
        return context.getImageData(0, 0, images[0].width, images[0].height).data;
      });
      const decoder = new ImageDecoder({
        type: "image/gif",
        data: Uint8Array.from(atob(gif), (byte) => byte.charCodeAt(0)),
      });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const { image } = await decoder.decode({ frameIndex: decoder.tracks.selectedTrack.frameCount - 1 });
      const last = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
      last.drawImage(image, 0, 0);
      const pixels = new Uint8Array(last.getImageData(0, 0, image.displayWidth, image.displayHeight).data)
        .toHex()
        .match(/.{8}/g);
      return {
        gifColors: [...new Set(pixels.map((rgba) => `#${rgba.slice(0, 6)}`))],
        title: new DOMParser().parseFromString(atob(svg), "image/svg+xml").querySelector("title").textContent,
        differing: vector.filter((byte, at) => Math.abs(byte - raster[at]) > 80).length / vector.length,
        inked: vector.filter((byte) => byte < 128).length / vector.length,
        frames: decoder.tracks.selectedTrack.frameCount,
      };
    },
    [svg, png, gif].map((file) => file.toString("base64")),
  );
  assert.equal(`label: ${seen.title}`, HOSTILE.split("\n")[0]);
  assert.ok(seen.inked > 0.04 && seen.differing < 0.01, `${seen.inked} inked, ${seen.differing} differing`);
  for (const color of [COLORS.wall, COLORS.floor, COLORS.firstPath])
    assert.ok(seen.gifColors.includes(color), color);
  assert.equal(seen.frames, (await tab.get("stepCount")) + 1);
});
