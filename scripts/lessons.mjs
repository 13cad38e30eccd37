import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES } from "../www/lessons/build/course.mjs";
import { renderPages } from "../www/lessons/build/pages.mjs";
import { bundle } from "./bundle.mjs";
import { notices } from "./notices.mjs";

/**
 * Writes `<site>/lessons/`, with a folder for each language.
 * @param {string} site
 */
export async function buildLessons(site) {
  const folder = join(site, "lessons");
  for (const language of LANGUAGES) {
    mkdirSync(join(folder, language), { recursive: true });
    for (const [file, html] of renderPages(language)) writeFileSync(join(folder, language, file), html);
  }
  await Promise.all([
    bundle("lessons/main.ts", join(folder, "lessons.js"), {
      banner: { js: notices({ packages: ["fflate"] }) },
    }),
    bundle("lessons/lessons.css", join(folder, "lessons.css")),
  ]);
}
