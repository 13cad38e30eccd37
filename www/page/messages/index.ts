import { isChinese } from "../../element/messages/index.ts";
import { en } from "./en.ts";
import { zh } from "./zh.ts";

export type PageMessages = typeof en;

export const pageMessages = (): PageMessages => (isChinese(document.documentElement.lang) ? zh : en);
