import { inLanguage } from "../../teach/words/wording.ts";
import { en } from "./en.ts";
import { zh } from "./zh.ts";

export const testerWords = () => inLanguage(document.documentElement.lang, { en, zh });
