import { isChinese } from "../../element/messages/index.ts";
import { en, type PageMessages } from "./en.ts";
import { zh } from "./zh.ts";

export const LANGUAGES = [en, zh];

export const pageMessages = (): PageMessages => (isChinese(document.documentElement.lang) ? zh : en);
